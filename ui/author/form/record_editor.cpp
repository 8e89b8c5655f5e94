#include "ui/author/form/record_editor.h"

#include "core/schema/completion.h"
#include "ui/author/model/restructure.h"
#include "ui/kit/widgets.h"

#include <QMenu>

namespace contend::ui {
namespace {

constexpr int cardHeadingWidth = 88;

} // namespace

RecordEditor::RecordEditor(FormLink& link, const Shape& shape, PathSource path, Look look)
    : ValueEditor(link, shape, std::move(path)), m_look(look), m_layout(column({}, 0, look == Look::Page ? 14 : 4)),
      m_add(formButton(icon(Icon::Add, Tone::Accent), tr("Add a setting"), look == Look::Page)),
      m_rows(shape.fields.size()) {
    setLayout(m_layout);
    if (look == Look::Page) {
        m_layout->addWidget(m_add, 0, Qt::AlignLeft);
    }
    attachMenu(m_add, [this](QMenu* menu) {
        offerUnsetKeys(menu, [this](const Field& field) {
            const NodePath added = this->path() / field.key;
            const bool showDefault = !field.fallback.empty() && !field.fallback.is_boolean();
            this->link().editAndFocus({setting(added, showDefault ? field.fallback : freshValue(field.shape))}, added);
        });
    });
}

void RecordEditor::offerUnsetKeys(QMenu* menu, const std::function<void(const Field&)>& choose) {
    for (std::size_t at = 0; at < m_rows.size(); ++at) {
        const Field& field = shape().fields[at];
        if (m_rows[at] == nullptr || m_rows[at]->isHidden()) {
            QAction* action = menu->addAction(qt(field.key), this, [choose, &field] { choose(field); });
            action->setObjectName(qt(field.key));
            action->setWhatsThis(helpOf(field));
        }
    }
}

/// The value stays if the new key can take it: `equals: 5` becomes `atLeast: 5`.
void RecordEditor::replaceKey(const Field& old, const Field& chosen) {
    const NodePath from = path() / old.key;
    const NodePath to = path() / chosen.key;
    const Change retype = [&](SourceText text) -> Result<TextEdit> {
        const Node root = TRY(parseDocument(text.text, text.syntax));
        const bool fits = formOf(*nodeAt(root, to), chosen.shape) != nullptr;
        return fits ? TextEdit{} : setValue(text, to, freshValue(chosen.shape));
    };
    link().editAndFocus({renaming(from, chosen.key), retype}, to);
}

QWidget* RecordEditor::makeHeading(const Field& field) {
    if (m_look == Look::Page) {
        return plainLabel(qt(field.key), "heading");
    }
    QWidget* heading = nullptr;
    if (field.required || field.shape.kind == Shape::Kind::Map) {
        heading = plainLabel(qt(field.key));
        heading->setContentsMargins(4, 0, 4, 0);
    } else {
        auto* button = new QPushButton(qt(field.key) + " ▾");
        button->setStyleSheet("QPushButton { text-align: left; padding: 4px 3px; background: transparent; }"
                              "QPushButton:!focus:!hover { border-color: transparent; }");
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleName(tr("Replace %1").arg(qt(field.key)));
        attachMenu(button, [this, &field](QMenu* menu) {
            offerUnsetKeys(menu, [this, &field](const Field& chosen) { replaceKey(field, chosen); });
        });
        heading = button;
    }
    heading->setMinimumWidth(cardHeadingWidth);
    heading->setToolTip(plainToolTip(helpOf(field)));
    return heading;
}

EntryRow* RecordEditor::makeRow(const Field& field) {
    const auto before = std::count_if(m_rows.begin(), m_rows.begin() + (&field - shape().fields.data()),
                                      [](const EntryRow* entry) { return entry != nullptr; });
    auto* entry = new EntryRow(link(), [this] { return path(); },
                               {&field.shape, &field, makeHeading(field), m_look == Look::Page});
    m_layout->insertWidget(static_cast<int>(before), entry);
    for (int at = 0; at < m_layout->count(); ++at) {
        m_layout->itemAt(at)->widget()->raise();
    }
    return entry;
}

void RecordEditor::fill(const Node* node) {
    bool anyUnset = false;
    for (std::size_t at = 0; at < m_rows.size(); ++at) {
        const Field& field = shape().fields[at];
        const Node* member = node != nullptr ? node->find(field.key) : nullptr;
        const bool shown = member != nullptr || field.hashed == Field::Hashed::Always;
        anyUnset = anyUnset || !shown;
        if (shown && m_rows[at] == nullptr) {
            m_rows[at] = makeRow(field);
        }
        if (m_rows[at] != nullptr) {
            m_rows[at]->setVisible(shown);
        }
        if (shown) {
            m_rows[at]->fill(field.key, member);
        }
    }
    m_add->setObjectName("add:" + fieldName(path()));
    m_add->setVisible(anyUnset);
}

} // namespace contend::ui
