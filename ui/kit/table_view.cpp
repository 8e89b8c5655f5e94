#include "ui/kit/table_view.h"

#include "ui/kit/ruled_cell.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QRegularExpression>

namespace contend::ui {

TableView::TableView() {
    setItemDelegate(new RuledCell(this));
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setTextElideMode(Qt::ElideMiddle);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Copy as TSV"), QKeySequence::Copy, this, [this] {
        QApplication::clipboard()->setText(asTsv());
    })->setShortcutContext(Qt::WidgetShortcut);
    addAction(tr("Copy as Markdown"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, [this] {
        QApplication::clipboard()->setText(asMarkdown());
    })->setShortcutContext(Qt::WidgetShortcut);
}

QList<QStringList> TableView::copiedRows() const {
    std::vector<bool> chosen(static_cast<std::size_t>(model()->rowCount()));
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        std::fill(chosen.begin() + range.top(), chosen.begin() + range.bottom() + 1, true);
    }
    const bool all = std::count(chosen.begin(), chosen.end(), true) < 2;
    QList<QStringList> rows;
    for (int row = -1; row < model()->rowCount(); ++row) {
        if (row >= 0 && !all && !chosen[static_cast<std::size_t>(row)]) {
            continue;
        }
        QStringList& cells = rows.emplace_back();
        for (int column = 0; column < model()->columnCount(); ++column) {
            const QVariant cell =
                row < 0 ? model()->headerData(column, Qt::Horizontal) : model()->index(row, column).data();
            if (!isColumnHidden(column)) {
                cells.append(cell.toString().simplified());
            }
        }
    }
    return rows;
}

QString TableView::asTsv() const {
    // A spreadsheet would run such a cell as a formula, or take its quote for the start of a longer cell.
    static const QRegularExpression active(R"(^(?=[=@"]|[+-](?![\d.]+$)))");
    QString text;
    for (QStringList& cells : copiedRows()) {
        text += cells.replaceInStrings(active, "'").join('\t') + '\n';
    }
    return text;
}

QString TableView::asMarkdown() const {
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|&~$]))");
    QString text;
    for (QStringList& cells : copiedRows()) {
        const QString rule = text.isEmpty() ? QString("|---").repeated(cells.size()) + "|\n" : QString();
        text += "| " + cells.replaceInStrings(markup, R"(\\1)").join(" | ") + " |\n" + rule;
    }
    return text;
}

void TableView::fitColumns(int stretched) {
    const int widest = fontMetrics().averageCharWidth() * 44;
    for (int column = 0; column < model()->columnCount(); ++column) {
        const int header = std::min(horizontalHeader()->sectionSizeHint(column), widest / 2);
        setColumnWidth(column, std::min(std::max(sizeHintForColumn(column), header), widest));
    }
    m_stretched = stretched;
    m_leastStretchedWidth = std::min(columnWidth(stretched), widest * 2 / 3);
    stretchColumn();
}

void TableView::widenColumn(int column, const QString& text) {
    setColumnWidth(column, std::max(columnWidth(column), fontMetrics().horizontalAdvance(text) + 20));
    stretchColumn();
}

void TableView::allowSorting() {
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void TableView::stretchColumn() {
    if (m_stretched >= 0) {
        const int others = horizontalHeader()->length() - columnWidth(m_stretched);
        setColumnWidth(m_stretched, std::max(m_leastStretchedWidth, viewport()->width() - others));
    }
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    stretchColumn();
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.row() != previous.row()) {
        emit currentRowChanged(current.row());
    }
}

} // namespace contend::ui
