#include "ui/author/editor/completion_popup.h"

#include "ui/kit/widgets.h"

#include <QStyledItemDelegate>
#include <QTreeView>

namespace contend::ui {

CompletionPopup::CompletionPopup(QWidget* editor) : QCompleter(editor) {
    auto* view = named(new QTreeView, "completions", tr("Completions"));
    view->setRootIsDecorated(false);
    view->setHeaderHidden(true);
    view->setAllColumnsShowFocus(true);
    view->setStyleSheet("QTreeView { border: 1px solid palette(mid); }");
    setModel(&m_rows);
    setPopup(view);
    view->setItemDelegate(new QStyledItemDelegate(view));
    setWidget(editor);
    setCompletionMode(UnfilteredPopupCompletion);
    setMaxVisibleItems(10);
    connect(this, qOverload<const QModelIndex&>(&QCompleter::activated), this, [this](const QModelIndex& index) {
        if (index.isValid()) {
            emit chosen(Completion(m_completions[static_cast<std::size_t>(index.row())]));
        }
    });
}

bool CompletionPopup::isOpen() const {
    return popup()->isVisible();
}

void CompletionPopup::offer(std::vector<Completion> completions, QRect caret) {
    if (completions.empty()) {
        popup()->hide();
        return;
    }
    m_completions = std::move(completions);
    m_rows.setRowCount(0);
    for (const Completion& completion : m_completions) {
        auto* label = new QStandardItem(qt(completion.label));
        label->setFont(monospaceFont());
        auto* help = new QStandardItem(completion.field != nullptr ? helpOf(*completion.field) : QString());
        help->setForeground(colors().muted);
        help->setToolTip(plainToolTip(help->text()));
        m_rows.appendRow({label, help});
    }
    caret.setWidth(620);
    complete(caret);
    auto* view = static_cast<QTreeView*>(popup());
    view->setColumnWidth(0, QFontMetrics(monospaceFont()).horizontalAdvance('m') * 16);
    view->setCurrentIndex(completionModel()->index(0, 0));
}

} // namespace contend::ui
