#include "ui/compare/history_chart.h"

#include "core/base/units.h"
#include "ui/charts/sample_charts.h"
#include "ui/compare/history_tab.h"

namespace contend::ui {
namespace {

void addTrend(Chart& chart, const Trend& trend, const History& history) {
    Series changes{.style = Series::Style::Rules,
                   .name = HistoryTab::tr("%1 changed").arg(qt(trend.contender)),
                   .contender = trend.contender};
    for (const HistoryPoint& point : trend.points) {
        const bool first = &point == trend.points.data();
        if (first || point.startsSegment) {
            chart.series.push_back({.style = Series::Style::Line,
                                    .name = qt(trend.contender),
                                    .contender = trend.contender,
                                    .inLegend = first});
        }
        const auto x = static_cast<double>(point.run);
        const QString detail = qt(point.revision.empty() ? history.runs[point.run].runId : point.revision);
        chart.series.back().marks.push_back(
            {x, point.median.value, point.median.low, point.median.high, {}, detail, point.run});
        if (point.shift) {
            changes.marks.push_back({.x = x,
                                     .label = qt(formatRatio(*point.shift)),
                                     .detail = qt(formatRatio(*point.shift)) + " · " + detail,
                                     .key = point.run});
        }
    }
    chart.series.push_back(std::move(changes));
}

} // namespace

Chart historyChart(const History& history, std::span<const RunMedians> runs) {
    const auto secret = std::ranges::find_if(runs, [](const RunMedians& run) { return !run.head.publishable(); });
    Chart chart =
        chartOf(secret == runs.end() ? RunHead() : secret->head, HistoryTab::tr("When did it change?"),
                {Axis::Kind::Names, HistoryTab::tr("Runs, oldest first")}, axisOf(history.metric, Axis::Kind::Spread));
    Series breaks{.style = Series::Style::Rules, .name = HistoryTab::tr("not comparable across")};
    for (const HistoryRun& run : history.runs) {
        if (!run.changedParts.empty()) {
            breaks.marks.push_back(
                {.x = static_cast<double>(chart.x.names.size()) - 0.5, .detail = qt(join(run.changedParts))});
        }
        chart.x.names.append(localTime(run.startedAt, false));
    }
    for (const Trend& trend : std::span(history.trends).first(std::min(history.trends.size(), mostRows))) {
        addTrend(chart, trend, history);
    }
    breaks.inLegend = !breaks.marks.empty();
    chart.series.push_back(std::move(breaks));
    chart.note =
        HistoryTab::tr("Click two points to compare their runs. A dashed line with a ratio marks a lasting change.");
    return chart;
}

} // namespace contend::ui
