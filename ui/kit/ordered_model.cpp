#include "ui/kit/ordered_model.h"

#include "ui/kit/widgets.h"

#include <cmath>

namespace contend::ui {

OrderedModel::OrderedModel() {
    connect(this, &QAbstractItemModel::modelAboutToBeReset, this, [this] {
        m_sorting.cancel();
        m_sortedRows = 0;
    });
}

int OrderedModel::rowOf(std::size_t item) const {
    const auto found = std::ranges::find(m_items, item);
    return found == m_items.end() ? -1 : static_cast<int>(found - m_items.begin());
}

int OrderedModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_items.size());
}

void OrderedModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column < columnCount() ? column : -1;
    m_sortOrder = order;
    m_sortedRows = 0;
    startSorting();
}

void OrderedModel::sortNewRows() {
    if (m_sortColumn >= 0 && m_sortedRows < m_items.size() && !m_sorting.isBusy()) {
        startSorting();
    }
}

void OrderedModel::startSorting() {
    constexpr std::size_t sortedAtOnce = 5000;
    auto work = [items = m_items, sortedRows = m_sortedRows,
                 before = m_sortColumn < 0 ? Before(std::less()) : orderBy(m_sortColumn, m_sortOrder)]() mutable {
        const auto middle = items.begin() + static_cast<std::ptrdiff_t>(sortedRows);
        const auto compare = [&](std::size_t a, std::size_t b) { return before(a, b); };
        std::sort(middle, items.end());
        std::stable_sort(middle, items.end(), compare);
        std::inplace_merge(items.begin(), middle, items.end(), compare);
        return std::move(items);
    };
    if (m_items.size() <= sortedAtOnce) {
        m_sorting.cancel();
        return takeOrder(work());
    }
    m_sorting.start(std::move(work), [this](const std::vector<std::size_t>& sorted) {
        takeOrder(sorted);
        sortNewRows();
    });
}

void OrderedModel::takeOrder(const std::vector<std::size_t>& sorted) {
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList from = persistentIndexList();
    std::vector<std::size_t> held;
    for (const QModelIndex& index : from) {
        held.push_back(itemAt(index.row()));
    }
    std::ranges::copy(sorted, m_items.begin());
    m_sortedRows = sorted.size();
    std::vector<int> rows(held.empty() ? 0 : *std::ranges::max_element(held) + 1);
    for (std::size_t row = 0; !held.empty() && row < m_items.size(); ++row) {
        if (m_items[row] < rows.size()) {
            rows[m_items[row]] = static_cast<int>(row);
        }
    }
    QModelIndexList to;
    for (const std::size_t item : held) {
        to.append(index(rows[item], from[to.size()].column()));
    }
    changePersistentIndexList(from, to);
    emit layoutChanged({}, VerticalSortHint);
}

bool sortsBefore(double a, double b, Qt::SortOrder order) {
    if (std::isnan(a) || std::isnan(b)) {
        return !std::isnan(a);
    }
    return order == Qt::AscendingOrder ? a < b : b < a;
}

QVariant alignmentFor(bool numeric) {
    return (Qt::AlignVCenter | (numeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

QVariant columnHeader(const QString& title, bool numeric, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return title;
    case Qt::ToolTipRole:
        return plainToolTip(title);
    case Qt::TextAlignmentRole:
        return alignmentFor(numeric);
    default:
        return {};
    }
}

} // namespace contend::ui
