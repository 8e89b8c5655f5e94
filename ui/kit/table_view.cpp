#include "ui/kit/table_view.h"

#include "core/report/table.h"
#include "ui/kit/ruled_cell.h"
#include "ui/kit/wrapped_header.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QScopedValueRollback>

namespace contend::ui {

TableView::TableView() : m_header(new WrappedHeader(this)) {
    setItemDelegate(new RuledCell(this));
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalHeader(m_header);
    connect(m_header, &QHeaderView::sectionResized, this, [this] {
        if (!m_sharing && m_header->underMouse() && QApplication::mouseButtons() != Qt::NoButton) {
            m_widths.clear();
        }
    });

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

void TableView::fitColumns(const QMap<int, QString>& toCome) {
    const int shortName = fontMetrics().horizontalAdvance('n') * 18;
    m_widths.clear();
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (isColumnHidden(column)) {
            continue;
        }
        const int cells =
            std::max(sizeHintForColumn(column), fontMetrics().horizontalAdvance(toCome.value(column)) + 18);
        const int alignment = model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
        // A name may be cut short, but never a number.
        const int least = (alignment & Qt::AlignRight) != 0 ? cells : std::min(cells, shortName);
        const int title = m_header->widthFor(column, true);
        m_widths[column] = {std::max(least, std::min(title, shortName)), std::max(cells, title),
                            std::max(cells, m_header->widthFor(column, false))};
    }
    shareWidth();
}

void TableView::shareWidth() {
    if (m_widths.isEmpty() || m_sharing) {
        return;
    }
    const QScopedValueRollback sharing(m_sharing, true);
    int spare = viewport()->width();
    QList<int> columns = m_widths.keys();
    QMap<int, int> widths;
    for (const int column : columns) {
        spare -= widths[column] = m_widths[column].least;
    }
    for (const auto goal : {&Widths::whole, &Widths::onOneLine}) {
        // Those that lack little get all of it, and the others equal shares of what is left.
        const auto lack = [&](int column) { return m_widths[column].*goal - widths[column]; };
        std::ranges::stable_sort(columns, {}, lack);
        for (qsizetype left = columns.size(); const int column : columns) {
            const int given = std::clamp(spare / static_cast<int>(left--), 0, lack(column));
            widths[column] += given;
            spare -= given;
        }
    }
    for (qsizetype left = columns.size(); const int column : columns) {
        const int given = std::max(0, spare) / static_cast<int>(left--);
        setColumnWidth(column, widths[column] + given);
        spare -= given;
    }
    updateGeometries();
}

void TableView::allowSorting() {
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    shareWidth();
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.row() != previous.row()) {
        emit currentRowChanged(current.row());
    }
}

} // namespace contend::ui
