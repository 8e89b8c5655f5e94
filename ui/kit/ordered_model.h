#pragma once

#include <QAbstractTableModel>
#include <functional>
#include <vector>

namespace contend::ui {

/// A table that shows its items through a list of their places, which it sorts itself: a proxy model takes seconds
/// over 100,000 rows.
class OrderedModel : public QAbstractTableModel {
public:
    [[nodiscard]] std::size_t itemAt(int row) const { return m_items.at(static_cast<std::size_t>(row)); }

    /// -1 where no row shows the item.
    [[nodiscard]] int rowOf(std::size_t item) const;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;

protected:
    /// Lets `change` put `m_items` in another order, and keeps the selection on its items.
    void reorder(const std::function<void()>& change);

    std::vector<std::size_t> m_items;
};

/// A missing value comes last in either order.
bool sortsBefore(double a, double b, Qt::SortOrder order);

QVariant alignmentFor(bool numeric);
/// What `headerData` answers for a column.
QVariant columnHeader(const QString& title, bool numeric, int role);

} // namespace contend::ui
