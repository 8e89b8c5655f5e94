#pragma once

#include "core/analyse/series.h"
#include "ui/charts/chart.h"

namespace contend::ui {

/// Qt Charts makes an item of every dot. Beyond about this many in a chart, the window would stall.
inline constexpr std::size_t mostDots = 600;
/// More rows or lines than this cannot be told apart; the tables have them all.
inline constexpr std::size_t mostRows = 24;

/// A chart that may be saved only if the run may be published.
Chart chartOf(const RunHead& head, const QString& title, Axis x, Axis y);
Axis axisOf(const Metric& metric, Axis::Kind kind);

/// Adds a row of dots with their median and the cold figure. `look` gives its name and colour.
void addSampleRow(Chart& chart, Series look, const Distribution& distribution, bool dotsLeadToSamples);

} // namespace contend::ui
