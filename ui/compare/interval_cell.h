#pragma once

#include "core/analyse/comparison.h"
#include "ui/kit/report_view.h"
#include "ui/kit/ruled_cell.h"

namespace contend::ui {

/// Draws a row's ratio as a dot with its interval, on a logarithmic scale that all rows share, with a line at 1×.
/// Better is to the right, whichever way the metric points.
class IntervalCell : public RuledCell {
public:
    explicit IntervalCell(ReportView* view) : RuledCell(view), m_view(view) {}

    /// It must outlive its use.
    void setComparison(const Comparison* comparison);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    ReportView* m_view;
    const Comparison* m_comparison = nullptr;
    double m_reach = 1; ///< The logarithm of the ratio at either edge.
};

} // namespace contend::ui
