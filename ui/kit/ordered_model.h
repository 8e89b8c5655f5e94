#pragma once

#include "ui/kit/newest_job.h"

#include <QAbstractTableModel>
#include <vector>

namespace contend::ui {

/// A table that shows its items through a list of their places, which it sorts itself: a proxy model takes seconds
/// over 100,000 rows. A long list is sorted on another thread, and keeps its order until then.
class OrderedModel : public QAbstractTableModel {
public:
    OrderedModel();

    [[nodiscard]] std::size_t itemAt(int row) const { return m_items.at(static_cast<std::size_t>(row)); }

    /// -1 where no row shows the item.
    [[nodiscard]] int rowOf(std::size_t item) const;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    void sort(int column, Qt::SortOrder order) override;

protected:
    /// Whether one item comes before another. It must own what it reads.
    using Before = std::function<bool(std::size_t, std::size_t)>;

    [[nodiscard]] virtual Before orderBy(int column, Qt::SortOrder order) const = 0;

    /// Takes the rows that were added, or all after a reset, to their places.
    void sortNewRows();

    std::vector<std::size_t> m_items;
    int m_sortColumn = -1;

private:
    void startSorting();
    /// The selection stays on its items.
    void takeOrder(const std::vector<std::size_t>& sorted);

    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::size_t m_sortedRows = 0;
    NewestJob m_sorting;
};

/// A missing value comes last in either order.
bool sortsBefore(double a, double b, Qt::SortOrder order);

QVariant alignmentFor(bool numeric);
/// What `headerData` answers for a column.
QVariant columnHeader(const QString& title, bool numeric, int role);

} // namespace contend::ui
