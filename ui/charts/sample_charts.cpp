#include "ui/charts/sample_charts.h"

#include "core/analyse/publishable.h"
#include "core/report/wording.h"

#include <QCoreApplication>

namespace contend::ui {

Chart chartOf(const RunHead& head, const QString& title, Axis x, Axis y) {
    Chart chart{.title = title, .x = std::move(x), .y = std::move(y)};
    if (const Result<> allowed = requirePublishable(head); !allowed) {
        chart.withheld = allowed.error();
    }
    return chart;
}

Axis axisOf(const Metric& metric, Axis::Kind kind) {
    return {kind, qt(metricTitle(metric)), metric.unit};
}

void addSampleRow(Chart& chart, Series look, const Distribution& distribution, bool dotsLeadToSamples) {
    const auto row = static_cast<double>(chart.y.names.size());
    chart.y.names.append(look.name);
    for (const SamplePoint& point : distribution.points) {
        // Steps of the golden ratio spread the dots evenly over the row, and the same way every time.
        const double jitter = std::fmod(0.5 + static_cast<double>(look.marks.size()) * 0.618034, 1) - 0.5;
        look.marks.push_back({.x = point.value,
                              .y = row + jitter * 0.45,
                              .detail = QCoreApplication::translate("Chart", "Round %1").arg(point.repetition),
                              .key = dotsLeadToSamples ? point.sample : Mark::noKey});
    }
    const CellSummary& summary = distribution.summary;
    const auto addOne = [&](Series::Style style, const QString& name, const Mark& mark) {
        const bool first = std::ranges::count(chart.series, style, &Series::style) == 0;
        chart.series.push_back({.style = style, .name = name, .inLegend = first, .marks = {mark}});
    };
    chart.series.push_back(std::move(look));
    if (summary.median.known()) {
        addOne(
            Series::Style::Ticks, QCoreApplication::translate("Chart", "median, with its interval"),
            {summary.median.value, row, summary.median.low, summary.median.high, chart.x.text(summary.median.value)});
    }
    if (!std::isnan(summary.cold)) {
        addOne(Series::Style::Rings, QCoreApplication::translate("Chart", "cold"), {summary.cold, row});
    }
    if (summary.counts.passed == 0) {
        chart.note = QCoreApplication::translate("Chart", "A row is empty where no sample passed.");
    } else if (distribution.points.size() < summary.counts.passed && !distribution.points.empty()) {
        chart.note = QCoreApplication::translate("Chart", "The dots are thinned evenly; the extremes stay.");
    }
}

} // namespace contend::ui
