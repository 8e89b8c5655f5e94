#include "ui/author/form/items_editor.h"

#include "ui/author/form/text_field.h"
#include "ui/author/model/restructure.h"
#include "ui/kit/widgets.h"

namespace contend::ui {
namespace {

// An input may hold thousands of values, and a widget for each would stall the window.
constexpr std::size_t mostItems = 40;
constexpr std::size_t mostNestedItems = 8;
constexpr std::size_t nestedDepth = 4;
constexpr std::size_t deepestItems = 7;
constexpr int widestName = 104;

} // namespace

ItemsEditor::ItemsEditor(FormLink& link, const Shape& shape, PathSource path)
    : ValueEditor(link, shape, std::move(path)), m_rest(paragraph({}, "muted")),
      m_add(formButton(icon(Icon::Add, Tone::Accent), {}, true)) {
    m_layout = column({m_rest}, 0, shape.item().kind == Shape::Kind::Record ? 6 : 4);
    m_layout->addWidget(m_add, 0, Qt::AlignLeft);
    setLayout(m_layout);
    connect(m_add, &QToolButton::clicked, this, &ItemsEditor::add);
}

void ItemsEditor::add() {
    if (link().isOutlined(path())) {
        emit link().memberRequested();
    } else if (isMap()) {
        m_keys.push_back(freeName("name", [this](const std::string& key) { return contains(m_keys, key); }));
        link().editAndFocus({setting(path() / m_keys.back(), freshValue(shape().item()))}, path() / m_keys.back());
    } else {
        link().editAndFocus({appending(path(), freshValue(shape().item()))}, path() / m_count);
    }
}

/// A name that another member has stays in the field alone, until it is typed on or left.
void ItemsEditor::bindName(const Item& item) {
    connect(item.name, &TextField::textEdited, this, [this, item] {
        const NodePath from = item.row->path();
        const std::string key = item.name->text().toStdString();
        if (!contains(m_keys, key) && link().edit({renaming(from, key)}, item.name)) {
            std::ranges::replace(m_keys, from.back().key, key);
            item.row->setStep(key);
        }
    });
    connect(item.name, &TextField::left, this, [this, item] {
        const NodePath from = item.row->path();
        if (const std::string key = item.name->text().toStdString(); key != from.back().key) {
            link().edit({renaming(from, key)});
            item.name->setText(qt(from.back().key));
        }
    });
}

ItemsEditor::Item ItemsEditor::makeItem() {
    Item item{};
    if (isMap()) {
        item.name = makeLinkedField(link(), [this, at = m_items.size()] { return m_items[at].row->path(); });
        item.name->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        item.name->setFixedWidth(widestName);
        item.name->setAccessibleName(tr("Name"));
    } else {
        item.number = plainLabel({}, "muted");
        item.number->setMinimumWidth(14);
    }
    QHBoxLayout* heading = row({isMap() ? static_cast<QWidget*>(item.name) : item.number});
    heading->setContentsMargins(isMap() ? 0 : 4, 0, 4, 0);
    item.row = new EntryRow(link(), [this] { return path(); }, {.shape = &shape().item(), .heading = framed(heading)});
    m_layout->insertWidget(static_cast<int>(m_items.size()), item.row);
    m_add->raise();
    item.row->show();
    if (isMap()) {
        bindName(item);
    }
    return item;
}

void ItemsEditor::fill(const Node* node) {
    const NodePath here = path();
    const bool fits = node != nullptr && node->kind == (isMap() ? Node::Kind::Map : Node::Kind::List);
    const bool outlined = link().isOutlined(here);
    m_count = fits ? node->children.size() : 0;
    const std::size_t most = here.size() > nestedDepth ? mostNestedItems : mostItems;
    const std::size_t shown = outlined || here.size() > deepestItems ? 0 : std::min(m_count, most);
    m_keys.clear();
    for (std::size_t at = 0; isMap() && at < m_count; ++at) {
        m_keys.push_back(node->children[at].key);
    }
    while (m_items.size() > shown) {
        const Item gone = m_items.back();
        if (gone.name != nullptr) {
            gone.name->blockSignals(true);
        }
        delete gone.row;
        m_items.pop_back();
    }
    for (std::size_t at = 0; at < shown; ++at) {
        if (at == m_items.size()) {
            m_items.push_back(makeItem());
        }
        const Item& item = m_items[at];
        const Node& child = node->children[at];
        if (!isMap()) {
            item.number->setText(QString::number(at + 1));
        } else if (!item.name->hasFocus() || item.row->path().back().key != child.key) {
            item.name->setText(qt(child.key));
        }
        if (isMap()) {
            item.name->setObjectName("name:" + fieldName(here / at));
        }
        item.row->fill(isMap() ? PathStep(child.key) : PathStep(at), &child);
    }
    const auto rest = static_cast<int>(m_count - shown);
    m_rest->setText(outlined ? tr("%n in the outline", nullptr, rest) : tr("%n more in the text", nullptr, rest));
    m_rest->setVisible(rest > 0);
    m_add->setObjectName("add:" + fieldName(here));
    const QString name = here.back().index ? QString::number(*here.back().index + 1) : qt(here.back().key);
    m_add->setText(withoutMnemonic(tr("Add to %1").arg(fontMetrics().elidedText(name, Qt::ElideRight, widestName))));
    m_add->setAccessibleName(tr("Add to %1").arg(fieldName(here)));
}

} // namespace contend::ui
