#include "ui/compare/history_chart.h"

#include "core/base/units.h"
#include "core/report/tables.h"
#include "ui/charts/sample_charts.h"
#include "ui/compare/history_tab.h"

namespace contend::ui {
namespace {

void addTrend(Chart& chart, const Trend& trend, const History& history, std::size_t firstRun) {
    Series changes{.style = Series::Style::Rules,
                   .name = HistoryTab::tr("%1 changed").arg(qt(trend.contender)),
                   .contender = trend.contender};
    const std::span shown(std::ranges::lower_bound(trend.points, firstRun, {}, &HistoryPoint::run), trend.points.end());
    for (const HistoryPoint& point : shown) {
        const bool first = &point == shown.data();
        if (first || point.startsSegment) {
            chart.series.push_back({.style = Series::Style::Line,
                                    .name = qt(trend.contender),
                                    .contender = trend.contender,
                                    .inLegend = first});
        }
        const auto x = static_cast<double>(point.run - firstRun);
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

/// Qt Charts needs several items for each unbroken stretch, so of very many only the newest are drawn.
std::size_t firstRunToDraw(const History& history) {
    std::size_t breaksLeft = std::max<std::size_t>(4, 48 / std::max<std::size_t>(1, history.trends.size()));
    for (std::size_t run = history.runs.size(); run-- > 0;) {
        if (!history.runs[run].changedParts.empty() && breaksLeft-- == 0) {
            return run;
        }
    }
    return 0;
}

} // namespace

Chart historyChart(const History& history, std::span<const RunMedians> runs) {
    const auto secret = std::ranges::find_if(runs, [](const RunMedians& run) { return !run.head.publishable(); });
    Chart chart =
        chartOf(secret == runs.end() ? RunHead() : secret->head, HistoryTab::tr("When did it change?"),
                {Axis::Kind::Names, HistoryTab::tr("Runs, oldest first")}, axisOf(history.metric, Axis::Kind::Spread));
    Series breaks{.style = Series::Style::Rules, .name = HistoryTab::tr("not comparable across")};
    const std::size_t firstRun = firstRunToDraw(history);
    for (const HistoryRun& run : std::span(history.runs).subspan(firstRun)) {
        if (!run.changedParts.empty() && !chart.x.names.isEmpty()) {
            breaks.marks.push_back(
                {.x = static_cast<double>(chart.x.names.size()) - 0.5, .detail = qt(join(run.changedParts))});
        }
        chart.x.names.append(localTime(run.startedAt, false));
    }
    for (const Trend& trend : std::span(history.trends).first(std::min(history.trends.size(), mostRows))) {
        addTrend(chart, trend, history, firstRun);
    }
    breaks.inLegend = !breaks.marks.empty();
    chart.series.push_back(std::move(breaks));
    chart.note =
        HistoryTab::tr("Click two points to compare their runs. A dashed line with a ratio marks a lasting change.");
    if (firstRun > 0) {
        chart.note +=
            ' ' + HistoryTab::tr("The trend breaks too often to draw it all; contend history lists every run.");
    }
    chart.note = (chart.note + ' ' + qt(historyCoverage(history))).trimmed();
    return chart;
}

} // namespace contend::ui
