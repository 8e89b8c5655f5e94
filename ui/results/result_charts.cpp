#include "ui/results/result_charts.h"

#include "core/base/units.h"
#include "core/report/wording.h"
#include "ui/charts/sample_charts.h"
#include "ui/charts/thinning.h"
#include "ui/samples/sample_log.h"

namespace contend::ui {

namespace {

constexpr std::array countedEndings{
    std::pair{Ending::Passed, &Counts::passed}, std::pair{Ending::Wrong, &Counts::wrong},
    std::pair{Ending::Failed, &Counts::failed}, std::pair{Ending::Broken, &Counts::broken}};

/// `✓ 38  ✗ 2`, so that the bar beside it need not be read by its colours.
QString tallyOf(const Counts& counts) {
    QStringList parts;
    for (const auto& [ending, member] : countedEndings) {
        if (counts.*member > 0) {
            parts.append(QString("%1 %L2").arg(glyphOf(toneOf(ending))).arg(counts.*member));
        }
    }
    return parts.join("  ");
}

} // namespace

ResultCharts::ResultCharts(const Run& run, const Standing& standing)
    : m_run(run), m_standing(standing), m_metric(run.metrics[standing.metric]),
      m_shown(standing.ranking.data(), std::min(standing.ranking.size(), mostRows)) {}

Chart ResultCharts::ranked(const QString& title, Axis x) const {
    Chart chart = chartOf(m_run, title, std::move(x), {Axis::Kind::Names, tr("Contender")});
    for (const ContenderIndex contender : m_shown) {
        chart.y.names.append(qt(m_run.contenders[contender].id));
    }
    if (m_shown.size() < m_standing.ranking.size()) {
        chart.note = tr("The first %1 of %2 contenders.").arg(m_shown.size()).arg(m_standing.ranking.size());
    }
    return chart;
}

Chart ResultCharts::correctness() const {
    Chart chart = ranked(tr("Who is correct?"), {Axis::Kind::Amount, tr("Share of samples"), "%"});
    for (const auto& [ending, member] : countedEndings) {
        Series series{.style = Series::Style::Bars, .name = wordFor(ending), .tone = toneOf(ending), .inLegend = true};
        for (std::size_t row = 0; row < m_shown.size(); ++row) {
            const Counts& counts = m_standing.summary.contenders[m_shown[row]].counts;
            if (counts.attempts == 0) {
                continue;
            }
            series.marks.push_back(
                {.x = 100 * static_cast<double>(counts.*member) / static_cast<double>(counts.attempts),
                 .y = static_cast<double>(row),
                 .label = ending == Ending::Broken ? tallyOf(counts) : QString(),
                 .detail = tr("%L1 of %L2").arg(counts.*member).arg(counts.attempts),
                 .key = m_shown[row]});
        }
        chart.series.push_back(std::move(series));
    }
    if (!m_run.paired()) {
        chart.note = tr("Imported samples count as passed, but their answers were never checked.");
    }
    return chart;
}

Chart ResultCharts::amounts(const RunSummary& summary) const {
    const Metric& metric = m_run.metrics[summary.metric];
    Chart chart =
        ranked(qt(metricTitle(metric)), {Axis::Kind::Amount, tr("Geometric mean of the medians"), metric.unit});
    if (m_standing.cases.size() == 1) {
        chart.x.title = tr("Median");
    }
    for (std::size_t row = 0; row < m_shown.size(); ++row) {
        const ContenderSummary& each = summary.contenders[m_shown[row]];
        if (std::isnan(each.typical)) {
            continue;
        }
        const QString value = chart.x.text(each.typical);
        const std::string& id = m_run.contenders[m_shown[row]].id;
        const bool coldDiffers = !std::isnan(each.cold) && !metric.exact;
        chart.series.push_back(
            {.style = Series::Style::Bars,
             .name = qt(id),
             .contender = id,
             .marks = {{.x = each.typical,
                        .y = static_cast<double>(row),
                        .label = coldDiffers ? tr("%1, cold %2").arg(value, chart.x.text(each.cold)) : value,
                        .detail = tr("Cases: %L1").arg(each.cases),
                        .key = m_shown[row]}}});
    }
    if (!summary.sameCases) {
        chart.note = tr("No case was passed by all, so each bar covers other cases and they cannot be compared.");
    }
    return chart;
}

Chart ResultCharts::speedups() const {
    Chart chart = chartOf(m_run, tr("How much better is %1, and how surely?").arg(qt(m_run.ours)),
                          {Axis::Kind::Ratio, tr("%1: right of 1×, ours is better").arg(qt(metricTitle(m_metric)))},
                          {Axis::Kind::Names, tr("Rival")});
    for (const ContenderIndex rival : m_shown) {
        const Overall* overall = m_standing.against(rival);
        if (overall == nullptr || !overall->speedup.known()) {
            continue;
        }
        const Estimate& speedup = overall->speedup;
        const std::string& id = m_run.contenders[rival].id;
        chart.series.push_back({.style = Series::Style::Intervals,
                                .name = qt(id),
                                .contender = id,
                                .marks = {{speedup.value, static_cast<double>(chart.y.names.size()), speedup.low,
                                           speedup.high, (speedup.rough ? "≈ " : "") + qt(formatRatio(speedup.value)),
                                           tr("Cases: %L1").arg(speedup.count), rival}}});
        chart.y.names.append(qt(id));
    }
    return chart;
}

Chart ResultCharts::distribution(const std::vector<Distribution>& distributions) const {
    Chart chart = chartOf(m_run, tr("How noisy is this case?"), axisOf(m_metric, Axis::Kind::Spread),
                          {Axis::Kind::Names, tr("Contender")});
    for (const Distribution& each : distributions) {
        const std::string& id = m_run.contenders[each.summary.contender].id;
        addSampleRow(chart, {.name = qt(id), .contender = id}, each, true);
    }
    return chart;
}

Chart ResultCharts::drift(const std::vector<Distribution>& distributions) const {
    Chart chart = chartOf(m_run, tr("Is there drift?"), {Axis::Kind::Count, tr("Order of execution")},
                          axisOf(m_metric, Axis::Kind::Spread));
    for (const Distribution& each : distributions) {
        const std::string& id = m_run.contenders[each.summary.contender].id;
        Series& series = chart.series.emplace_back(Series{
            .style = Series::Style::Line, .name = qt(id), .contender = id, .inLegend = distributions.size() <= 6});
        for (const SamplePoint& point : each.points) {
            series.marks.push_back({.x = static_cast<double>(point.sample + 1),
                                    .y = point.value,
                                    .detail = tr("Round %1").arg(point.repetition),
                                    .key = point.sample});
        }
    }
    return chart;
}

Chart ResultCharts::scaling(const Scaling& scaling) const {
    Chart chart = chartOf(m_run, tr("How does %1 scale with %2?").arg(qt(scaling.title), qt(scaling.parameter)),
                          {Axis::Kind::Spread, qt(scaling.parameter)}, axisOf(m_metric, Axis::Kind::Spread));
    for (const ScalingLine& line : std::span(scaling.lines).first(std::min(scaling.lines.size(), mostRows))) {
        Series& series = chart.series.emplace_back(Series{.style = Series::Style::Line,
                                                          .name = qt(line.name),
                                                          .contender = m_run.contenders[line.contender].id,
                                                          .inLegend = true});
        for (const ScalingPoint* point :
             thinned(line.points, 140, [](const ScalingPoint& each) { return each.median.value; })) {
            const Estimate& median = point->median;
            series.marks.push_back({point->x,
                                    median.value,
                                    median.low,
                                    median.high,
                                    {},
                                    qt(m_run.cases[point->caseIndex].id),
                                    point->caseIndex});
        }
        if (series.marks.size() < line.points.size()) {
            chart.note = QCoreApplication::translate("Chart", "The dots are thinned evenly; the extremes stay.");
        }
    }
    if (scaling.lines.size() > mostRows) {
        chart.note = tr("The first %1 of %2 lines.").arg(mostRows).arg(scaling.lines.size());
    }
    return chart;
}

} // namespace contend::ui
