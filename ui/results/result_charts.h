#pragma once

#include "core/analyse/series.h"
#include "core/analyse/standing.h"
#include "ui/charts/chart.h"

#include <QCoreApplication>

namespace contend::ui {

/// The charts of one run. In those of the standing a mark's key is its contender.
class ResultCharts {
    Q_DECLARE_TR_FUNCTIONS(ResultCharts)

public:
    ResultCharts(const Run& run, const Standing& standing);

    [[nodiscard]] Chart correctness() const;
    [[nodiscard]] Chart amounts(const RunSummary& summary) const;
    [[nodiscard]] Chart speedups() const;
    /// A mark's key is its place in `Run::samples`, here and in `drift`.
    [[nodiscard]] Chart distribution(const std::vector<Distribution>& distributions) const;
    [[nodiscard]] Chart drift(const std::vector<Distribution>& distributions) const;
    /// A mark's key is its case.
    [[nodiscard]] Chart scaling(const Scaling& scaling) const;

private:
    /// With a row for each of the first contenders of the ranking.
    [[nodiscard]] Chart ranked(const QString& title, Axis x) const;

    const Run& m_run;
    const Standing& m_standing;
    const Metric& m_metric;
    std::span<const ContenderIndex> m_shown;
};

} // namespace contend::ui
