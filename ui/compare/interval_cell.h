#pragma once

#include "core/analyse/comparison.h"
#include "ui/kit/report_view.h"
#include "ui/kit/ruled_cell.h"

namespace contend::ui {

/// Draws a row's ratio as a dot with its interval, on a logarithmic scale that all rows share, with a line at 1×.
class IntervalCell : public RuledCell {
public:
    explicit IntervalCell(ReportView* view) : RuledCell(view), m_view(view) {}

    /// `rows` must outlive their use.
    void setRows(const std::vector<ComparisonRow>* rows);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    ReportView* m_view;
    const std::vector<ComparisonRow>* m_rows = nullptr;
    double m_reach = 1; ///< The logarithm of the ratio at either edge.
};

} // namespace contend::ui
