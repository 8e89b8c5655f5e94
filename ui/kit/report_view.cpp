#include "ui/kit/report_view.h"

#include "ui/kit/widgets.h"

#include <QHeaderView>
#include <QScrollBar>
#include <numeric>

namespace contend::ui {
namespace {

QVariant dotAt(const Strings& contenders, std::size_t place) {
    return place < contenders.size() && !contenders[place].empty() ? contenderIcon(contenders[place]) : QVariant();
}

} // namespace

Tone toneOf(contend::Tone tone) {
    return std::array{Tone::Neutral, Tone::Good, Tone::Bad, Tone::Warning, Tone::Neutral}.at(
        static_cast<std::size_t>(tone));
}

QMap<int, QString> longestFigures(const Table& table) {
    std::vector<std::string_view> longest(table.columns.size());
    for (const Table::Row& row : table.rows) {
        for (std::size_t column = 0; column < std::min(row.size(), longest.size()); ++column) {
            if (table.columns[column].numeric && row[column].text.size() > longest[column].size()) {
                longest[column] = row[column].text;
            }
        }
    }
    QMap<int, QString> figures;
    for (const std::string_view text : longest) {
        figures.insert(static_cast<int>(figures.size()), qt(text));
    }
    return figures;
}

void ReportModel::setTable(Table table, TableLook look) {
    for (Table::Row& cells : table.rows) {
        cells.resize(table.columns.size());
    }
    beginResetModel();
    m_table = sharedBulk(new const Table(std::move(table)));
    m_look = std::move(look);
    m_sortColumn = -1;
    m_items.resize(m_table->rows.size());
    std::iota(m_items.begin(), m_items.end(), 0);
    endResetModel();
}

int ReportModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table->columns.size());
}

QVariant ReportModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto column = static_cast<std::size_t>(index.column());
    const Table::Cell& cell = m_table->rows[itemAt(index.row())][column];
    const bool tinted = m_look.tinted && toneOf(cell.tone) != Tone::Neutral;
    switch (role) {
    case Qt::DisplayRole:
        return qt(cell.text);
    case Qt::ToolTipRole:
        return plainToolTip(qt(cell.text));
    case Qt::TextAlignmentRole:
        return alignmentFor(m_table->columns[column].numeric);
    case Qt::ForegroundRole:
        return cell.tone == contend::Tone::Plain ? QVariant() : colors().of(toneOf(cell.tone));
    case Qt::BackgroundRole:
        return tinted ? colors().tint(toneOf(cell.tone), 0.1F) : QVariant();
    case Qt::DecorationRole:
        return index.column() == m_look.contenderColumn ? dotAt(m_look.rowContenders, itemAt(index.row())) : QVariant();
    default:
        return {};
    }
}

QVariant ReportModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const auto column = static_cast<std::size_t>(section);
    if (section == m_look.drawnColumn && role == Qt::TextAlignmentRole) {
        return Qt::Alignment(Qt::AlignCenter).toInt();
    }
    if (orientation != Qt::Horizontal || column >= m_table->columns.size()) {
        return {};
    }
    return role == Qt::DecorationRole
               ? dotAt(m_look.columnContenders, column)
               : columnHeader(qt(m_table->columns[column].title), m_table->columns[column].numeric, role);
}

OrderedModel::Before ReportModel::orderBy(int column, Qt::SortOrder order) const {
    return [table = m_table, column = static_cast<std::size_t>(column), order](std::size_t first, std::size_t second) {
        const Table::Cell& a = table->rows[first][column];
        const Table::Cell& b = table->rows[second][column];
        if (std::isnan(a.value) && std::isnan(b.value)) {
            return order == Qt::AscendingOrder ? a.text < b.text : b.text < a.text;
        }
        return sortsBefore(a.value, b.value, order);
    };
}

ReportView::ReportView() {
    setModel(&m_model);
    allowSorting();
    connect(this, &TableView::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            emit rowChosen(sourceRow(row));
        }
    });
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit cellActivated(sourceRow(index.row()), index.column()); });
}

void ReportView::setTable(Table table, TableLook look) {
    const QMap<int, QString> longest = look.figures ? *look.figures : longestFigures(table);
    m_model.setTable(std::move(table), std::move(look));
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    fitColumns(longest);
    updateGeometries();
}

void ReportView::fitHeight(int mostRows) {
    m_mostRows = mostRows;
    updateGeometries();
}

void ReportView::selectSourceRow(std::size_t row) {
    setCurrentIndex(m_model.index(m_model.rowOf(row), 0));
}

void ReportView::updateGeometries() {
    TableView::updateGeometries();
    if (m_mostRows > 0) {
        const int bar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
        setFixedHeight(horizontalHeader()->sizeHint().height() + bar +
                       std::min(m_model.rowCount(), m_mostRows) * verticalHeader()->defaultSectionSize());
    }
}

} // namespace contend::ui
