#include "ui/kit/table_view.h"

#include "core/report/table.h"
#include "ui/kit/ruled_cell.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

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
        QApplication::clipboard()->setText(qt(tableTsv(copied())));
    })->setShortcutContext(Qt::WidgetShortcut);
    addAction(tr("Copy as Markdown"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, [this] {
        QApplication::clipboard()->setText(qt(tableMarkdown(copied())));
    })->setShortcutContext(Qt::WidgetShortcut);
}

Table TableView::copied() const {
    std::vector<bool> chosen(static_cast<std::size_t>(model()->rowCount()));
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        std::fill(chosen.begin() + range.top(), chosen.begin() + range.bottom() + 1, true);
    }
    const bool all = std::count(chosen.begin(), chosen.end(), true) < 2;
    Table table;
    QList<int> columns;
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (!isColumnHidden(column)) {
            columns.append(column);
            const int alignment = model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
            table.columns.push_back({model()->headerData(column, Qt::Horizontal).toString().toStdString(),
                                     (alignment & Qt::AlignRight) != 0});
        }
    }
    for (int row = 0; row < model()->rowCount(); ++row) {
        if (all || chosen[static_cast<std::size_t>(row)]) {
            Table::Row& cells = table.rows.emplace_back();
            for (const int column : columns) {
                cells.push_back({model()->index(row, column).data().toString().toStdString()});
            }
        }
    }
    return table;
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
