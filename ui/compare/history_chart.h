#pragma once

#include "core/analyse/history.h"
#include "ui/charts/chart.h"

namespace contend::ui {

/// A trend for each contender, broken where the runs cannot be compared. A mark's key is its place in `history.runs`.
Chart historyChart(const History& history, std::span<const RunMedians> runs);

} // namespace contend::ui
