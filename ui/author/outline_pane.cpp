#include "ui/author/outline_pane.h"

#include "ui/author/pane_bar.h"

#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace contend::ui {
namespace {

/// Sets files in bold, and puts a note and the count of problems at the right of a row.
class OutlineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int refusals = index.data(OutlineModel::RefusalsRole).toInt();
        const int count = refusals > 0 ? refusals : index.data(OutlineModel::WarningsRole).toInt();
        const Tone tone = refusals > 0 ? Tone::Bad : Tone::Warning;
        const QString badge = count > 0 ? glyphOf(tone) + ' ' + QString::number(count) : QString();
        const QString note = index.data(OutlineModel::NoteRole).toString();
        const auto roomFor = [&](const QString& text) {
            return text.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(text) + 14;
        };
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colors().selection);
        }
        QStyleOptionViewItem name = option;
        name.font.setBold(!index.parent().isValid());
        name.rect.setWidth(option.rect.width() - roomFor(badge) - roomFor(note) - 4);
        name.state &= ~(QStyle::State_HasFocus | QStyle::State_Selected | QStyle::State_Open);
        QStyledItemDelegate::paint(painter, name, index);

        const QRect noteRect(name.rect.right(), option.rect.top(), roomFor(note), option.rect.height());
        const QRect badgeRect(noteRect.right() + 1, option.rect.top() + 3, roomFor(badge), option.rect.height() - 6);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->fillRect(option.rect.adjusted(option.rect.width() - 2, 0, 0, 0), colors().accent);
        }
        painter->setPen(Qt::NoPen);
        painter->setBrush(colors().tint(tone, 0.18F));
        painter->drawRoundedRect(badgeRect, 8, 8);
        painter->setPen(colors().of(tone));
        painter->drawText(badgeRect, Qt::AlignCenter, badge);
        painter->setPen(colors().muted);
        painter->drawText(noteRect, Qt::AlignCenter, note);
        painter->restore();
    }
};

} // namespace

OutlinePane::OutlinePane(Workspace& workspace, const std::function<void(const Result<Location>&)>& restructured)
    : m_model(new OutlineModel(workspace)) {
    m_model->setParent(this);
    m_filtered->setSourceModel(m_model);
    m_filtered->setRecursiveFilteringEnabled(true);
    m_filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_add->setObjectName("outlineAdd");
    m_add->setPopupMode(QToolButton::InstantPopup);
    m_tree->setModel(m_filtered);
    m_tree->setItemDelegate(new OutlineDelegate(this));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);

    m_duplicate = makeAction(
        m_tree, "duplicate", tr("&Duplicate"), QKeySequence("Ctrl+D"),
        [this, &workspace, restructured] { restructured(duplicateEntry(workspace, current())); },
        icon(Icon::Duplicate));
    m_rename = makeAction(
        m_tree, "rename", tr("Re&name"), Qt::Key_F2, [this] { m_tree->edit(m_tree->currentIndex()); },
        icon(Icon::Rename));
    m_remove = makeAction(
        m_tree, "remove", tr("Re&move"), QKeySequence::Delete,
        [this, &workspace, restructured] { restructured(removeEntry(workspace, current())); }, icon(Icon::Remove));
    QHBoxLayout* tools = row({buttonFor(m_duplicate), buttonFor(m_rename), buttonFor(m_remove), nullptr}, 4, 2);
    setLayout(column({paneBar({m_filter, m_add}), m_tree, m_noSuite, framed(tools)}));
    withRole(m_noSuite, "")->hide();
    connect(m_noSuite, &EmptyState::triggered, this, &OutlinePane::suiteRequested);
    connect(&workspace, &Workspace::reviewed, this,
            [this, &workspace] { m_noSuite->setVisible(workspace.files().size() == 1); });
    setMinimumWidth(160);
    enableActions();

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QScopedValueRollback following(m_following, true);
        m_filtered->setFilterFixedString(text);
        m_tree->expandAll();
    });
    connect(m_filtered, &QAbstractItemModel::modelReset, m_tree, [this] { m_tree->expand(m_filtered->index(0, 0)); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        enableActions();
        if (!m_following && current().file != nullptr && !m_model->isUpdating()) {
            emit chosen(current());
        }
    });
    connect(m_model, &OutlineModel::renameRequested, this,
            [&workspace, restructured](const Location& entry, const QString& id) {
                restructured(renameEntry(workspace, entry, id.toStdString()));
            });
}

void OutlinePane::setAddActions(const QList<QAction*>& actions) {
    m_add->setMenu(new QMenu(m_add));
    m_add->menu()->addActions(actions);
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    m_tree->addAction(separator);
    m_tree->addActions(actions);
}

Location OutlinePane::current() const {
    return m_model->locationOf(m_filtered->mapToSource(m_tree->currentIndex()));
}

void OutlinePane::enableActions() {
    for (QAction* action : entryActions()) {
        action->setEnabled(m_tree->currentIndex().flags().testFlag(Qt::ItemIsEditable));
    }
}

void OutlinePane::select(const Location& location) {
    const QScopedValueRollback following(m_following, true);
    const QModelIndex index = m_filtered->mapFromSource(m_model->indexOf(location));
    if (index != m_tree->currentIndex()) {
        m_tree->setCurrentIndex(index);
        m_tree->expand(index);
    }
    enableActions();
}

} // namespace contend::ui
