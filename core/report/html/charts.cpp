#include "core/analyse/series.h"
#include "core/base/units.h"
#include "core/report/html/markup.h"

#include <ranges>

namespace contend::html {
namespace {

constexpr std::size_t mostBars = 24;
constexpr std::size_t mostSampleCharts = 12;
constexpr std::size_t mostDots = 100;

/// A contender keeps its colour in every chart. The style sheet has the set.
std::string colourOf(ContenderIndex contender) {
    return fmt::format("color:var(--c{})", contender % 12);
}

std::string chartRow(const std::string& name, const std::string& track, const std::string& value) {
    return fmt::format(
        "<span class=name title=\"{0}\">{0}</span><span class=track>{1}</span><span class=n>{2}</span>\n",
        escaped(name), track, escaped(value));
}

std::string figure(const std::string& caption, const std::string& rows, const std::string& legend = {}) {
    return rows.empty() ? ""
                        : fmt::format("<figure><figcaption>{}</figcaption><div class=chart>{}</div>{}</figure>\n",
                                      escaped(caption), rows, legend.empty() ? "" : "<p class=note>" + legend + "</p>");
}

std::string tick(double percent, const std::string& text) {
    return fmt::format("<small style=\"left:{:.1f}%\">{}</small>", percent, escaped(text));
}

std::string sampleChart(const Grid& grid, CaseIndex caseIndex, std::size_t metricIndex) {
    const Run& run = grid.run();
    const Metric& metric = run.metrics[metricIndex];
    const std::vector<Distribution> distributions = distributionsOf(grid, caseIndex, metricIndex, mostDots);
    double low = 0;
    double high = 0;
    for (const Distribution& each : distributions) {
        low = std::fmin(low, each.summary.minimum);
        high = std::fmax(high, each.summary.maximum);
    }
    if (low == high) {
        return {};
    }
    const auto place = [&](double value) { return 2 + 92 * (value - low) / (high - low); };
    std::string rows;
    for (const Distribution& each : distributions | std::views::take(mostBars)) {
        std::string dots = fmt::format("<svg style=\"{}\" aria-hidden=true>", colourOf(each.summary.contender));
        for (const SamplePoint& point : each.points) {
            dots += fmt::format("<circle cx={:.1f}% cy={} r=2.5 />", place(point.value), 6 + point.repetition * 7 % 11);
        }
        if (each.summary.median.known()) {
            dots += fmt::format("<line x1={0:.1f}% x2={0:.1f}% y1=2 y2=20 />", place(each.summary.median.value));
        }
        rows += chartRow(run.contenders[each.summary.contender].id, dots + "</svg>",
                         formatValue(each.summary.median.value, metric.unit));
    }
    rows += chartRow("",
                     tick(place(low), low == 0 ? "0" : formatValue(low, metric.unit)) +
                         tick(place(high), formatValue(high, metric.unit)),
                     "");
    return figure(run.cases[caseIndex].id, rows);
}

} // namespace

std::string correctnessChart(const Run& run, const Standing& standing) {
    constexpr std::array kinds{"passed", "wrong", "failed", "broken"};
    std::string rows;
    for (const ContenderIndex contender : standing.ranking | std::views::take(mostBars)) {
        const Counts& counts = standing.summary.contenders[contender].counts;
        const std::array sizes{counts.passed, counts.wrong, counts.failed, counts.broken};
        std::string bars;
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            bars += sizes.at(kind) == 0 ? ""
                                        : fmt::format(R"(<b class={0} style="flex:{1}" title="{1} {0}"></b>)",
                                                      kinds.at(kind), sizes.at(kind));
        }
        rows += chartRow(run.contenders[contender].id, bars, fmt::format("{}/{}", counts.passed, counts.attempts));
    }
    std::string legend;
    for (const char* kind : kinds) {
        legend += fmt::format("<b class={0}></b>{0} ", kind);
    }
    return figure("Who is correct?", rows, legend);
}

std::string figureChart(const Run& run, const Standing& standing) {
    const Metric& metric = run.metrics[standing.metric];
    double largest = 0;
    for (const ContenderIndex contender : standing.ranking) {
        largest = std::fmax(largest, standing.summary.contenders[contender].typical);
    }
    if (largest == 0 || !standing.summary.sameCases) {
        return {};
    }
    std::string rows;
    for (const ContenderIndex contender : standing.ranking | std::views::take(mostBars)) {
        const double value = standing.summary.contenders[contender].typical;
        const std::string bar =
            fmt::format("<b style=\"width:{:.1f}%;{}\"></b>", 100 * value / largest, colourOf(contender));
        rows += chartRow(run.contenders[contender].id, value > 0 ? bar : "", formatValue(value, metric.unit));
    }
    return figure(metricTitle(metric), rows,
                  metric.better == Better::Lower ? "Shorter is better." : "Longer is better.");
}

std::string ratioChart(const Run& run, const Standing& standing) {
    RatioAxis axis;
    for (const Overall& each : standing.overall) {
        axis.fit(each.speedup);
    }
    std::string rows;
    for (const ContenderIndex contender : standing.ranking | std::views::take(mostBars)) {
        if (const Overall* each = standing.against(contender); each != nullptr && each->speedup.known()) {
            rows += chartRow(run.contenders[contender].id,
                             fmt::format("<span style=\"{}\">{}</span>", colourOf(contender), axis.plot(each->speedup)),
                             speedupPhrase(each->speedup.value, run.metrics[standing.metric]));
        }
    }
    std::string ticks;
    for (const double ratio : axis.ticks()) {
        ticks += tick(axis.percentOf(ratio), fmt::format("{:g}×", std::max(ratio, 1 / ratio)));
    }
    return figure(run.ours + " against each rival", rows.empty() ? "" : rows + chartRow("", ticks, ""),
                  "Right of the line, " + escaped(run.ours) + " is better. Bars are 95% intervals.");
}

std::string sampleCharts(const Grid& grid, const Standing& standing) {
    std::string charts;
    for (const CaseStanding& each : standing.cases | std::views::take(mostSampleCharts)) {
        charts += sampleChart(grid, each.caseIndex, standing.metric);
    }
    if (charts.empty()) {
        return {};
    }
    return fmt::format(
        "<section><h2>Samples</h2><div class=figures>{}</div><p class=note>A dot for each sample that passed, "
        "thinned to {} with the extremes kept, and a line at the median.{}</p></section>\n",
        charts, mostDots,
        standing.cases.size() > mostSampleCharts ? fmt::format(" Only the first {} cases are drawn.", mostSampleCharts)
                                                 : "");
}

} // namespace contend::html
