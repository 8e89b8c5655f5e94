#include "ui/kit/ordered_model.h"

#include "ui/kit/widgets.h"

#include <cmath>

namespace contend::ui {

int OrderedModel::rowOf(std::size_t item) const {
    const auto found = std::ranges::find(m_items, item);
    return found == m_items.end() ? -1 : static_cast<int>(found - m_items.begin());
}

int OrderedModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_items.size());
}

void OrderedModel::reorder(const std::function<void()>& change) {
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const std::vector<std::size_t> before = m_items;
    change();
    std::vector<int> rows(m_items.empty() ? 0 : *std::ranges::max_element(m_items) + 1);
    for (int row = 0; row < rowCount(); ++row) {
        rows[itemAt(row)] = row;
    }
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& held : from) {
        to.append(index(rows[before[static_cast<std::size_t>(held.row())]], held.column()));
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
