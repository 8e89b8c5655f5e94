#pragma once

#include "ui/charts/chart_frame.h"

class QChart;

namespace contend::ui {

/// Draws the marks as series of Qt Charts, on the axes that the chart has.
void addSeriesItems(QChart& target, const ChartFrame& frame);

} // namespace contend::ui
