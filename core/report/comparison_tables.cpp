#include "core/report/cells.h"
#include "core/report/tables.h"

namespace contend {
namespace {

/// Digests differ from their first digits on.
std::string shortened(const std::string& value) {
    const bool isDigest = value.size() >= 40 && value.find_first_not_of("0123456789abcdef") == std::string::npos;
    if (value.empty()) {
        return "–";
    }
    return isDigest ? value.substr(0, 12) : value;
}

void appendChange(Table::Row& row, const Estimate& ratio, Change change, const Metric& metric) {
    const Estimate speedup = metric.better == Better::Lower ? ratio.inverse() : ratio;
    row.push_back(cellOf(change));
    const Tone tone = row.back().tone;
    row.push_back({speedupPhrase(speedup.value, metric), speedup.value, tone});
    row.push_back(intervalCell(speedup, tone));
}

void appendChangeColumns(Table& table) {
    table.columns.push_back(textColumn(translate("Report", "Change")));
    table.columns.push_back(numberColumn(translate("Report", "Candidate is")));
    table.columns.push_back(numberColumn(translate("Report", "Interval")));
}

} // namespace

Table differencesTable(const std::vector<Difference>& differences) {
    Table table{
        .title = phrase(translate("Report", "What differs between the runs")),
        .columns = {{}, textColumn(translate("Report", "Baseline")), textColumn(translate("Report", "Candidate"))}};
    for (const Difference& each : differences) {
        table.rows.push_back({{each.what}, {shortened(each.baseline)}, {shortened(each.candidate)}});
    }
    return table;
}

Table correctnessTable(const Comparison& comparison) {
    Table table{.title = phrase(translate("Report", "Changes in correctness")),
                .columns = {textColumn(translate("Report", "Case")), textColumn(translate("Report", "Contender")),
                            numberColumn(translate("Report", "Baseline")),
                            numberColumn(translate("Report", "Candidate")), textColumn(translate("Report", "Change"))},
                .keyColumns = 2};
    for (const ComparisonRow& row : comparison.rows) {
        if (row.correctness != Correctness::Same) {
            table.rows.push_back({{row.caseId},
                                  {row.contender},
                                  passedCell(row.baseline.summary.counts),
                                  passedCell(row.candidate.summary.counts),
                                  cellOf(row.correctness)});
        }
    }
    return table;
}

Table changesTable(const Comparison& comparison, std::size_t mostRows) {
    Figures figures(comparison.metric.unit);
    for (const ComparisonRow& row : comparison.rows) {
        figures.fit(row.baseline.summary.median.value);
        figures.fit(row.candidate.summary.median.value);
    }
    Table table{.title = phrase(translate("Report", "Cases: %1"), metricTitle(comparison.metric)),
                .columns = {textColumn(translate("Report", "Case")), textColumn(translate("Report", "Contender")),
                            figures.column(phrase(translate("Report", "Baseline"))),
                            figures.column(phrase(translate("Report", "Candidate")))},
                .keyColumns = 2};
    appendChangeColumns(table);
    const auto shown = std::span(comparison.rows).first(std::min(mostRows, comparison.rows.size()));
    table.rowsLeftOut = comparison.rows.size() - shown.size();
    for (const ComparisonRow& row : shown) {
        table.rows.push_back(
            {{row.caseId}, {row.contender}, figures.cell(row.baseline.summary), figures.cell(row.candidate.summary)});
        appendChange(table.rows.back(), row.ratio, row.change, comparison.metric);
    }
    return table;
}

Table overallChangesTable(const Comparison& comparison) {
    Table table{.title = phrase(translate("Report", "Geometric means")),
                .columns = {textColumn(translate("Report", "Contender"))}};
    appendChangeColumns(table);
    table.columns.push_back(numberColumn(translate("Report", "Cases")));
    for (const ContenderChange& each : comparison.overall) {
        Table::Row& row = table.rows.emplace_back(Table::Row{{each.contender}});
        appendChange(row, each.ratio, each.change, comparison.metric);
        row.push_back(countCell(each.ratio.count));
    }
    return table;
}

std::string historyCoverage(const History& history) {
    Strings counts;
    for (const Trend& trend : history.trends) {
        if (history.caseId.empty() && !trend.points.empty()) {
            const auto [fewest, most] = std::ranges::minmax_element(trend.points, {}, &HistoryPoint::cases);
            counts.push_back(fmt::format("{} {}{}", trend.contender, fewest->cases,
                                         most->cases > fewest->cases ? fmt::format("–{}", most->cases) : ""));
        }
    }
    return counts.empty() ? "" : phrase(translate("Report", "Cases in each mean: %1."), someNames(counts, 20));
}

Table historyTable(const History& history) {
    Figures figures(history.metric.unit);
    for (const Trend& trend : history.trends) {
        for (const HistoryPoint& point : trend.points) {
            figures.fit(point.median.value);
        }
    }
    Table table{
        .title =
            history.caseId.empty()
                ? phrase(translate("Report", "History: %1, geometric mean of the cases"), metricTitle(history.metric))
                : phrase(translate("Report", "History: %1, case %2"), metricTitle(history.metric), history.caseId),
        .columns = {textColumn(translate("Report", "Run"))},
        .note = historyCoverage(history)};
    std::vector<Strings> notes;
    for (const HistoryRun& run : history.runs) {
        Table::Row& row = table.rows.emplace_back(history.trends.size() + 3);
        row.front().text = run.runId;
        row[row.size() - 2].text = run.revision;
        notes.emplace_back();
        if (!run.changedParts.empty()) {
            notes.back().push_back(
                phrase(translate("Report", "not comparable with the run before: %1"), join(run.changedParts)));
        }
    }
    for (const Trend& trend : history.trends) {
        for (const HistoryPoint& point : trend.points) {
            Table::Cell& cell = table.rows[point.run][table.columns.size()] = figures.cell(point.median.value);
            if (point.shift) {
                const double speedup = history.metric.better == Better::Lower ? 1 / *point.shift : *point.shift;
                cell.tone = speedup > 1 ? Tone::Good : Tone::Bad;
                notes[point.run].push_back(phrase(translate("Report", "from here on %1 is %2"), trend.contender,
                                                  speedupPhrase(speedup, history.metric)));
            }
        }
        table.columns.push_back(figures.column(trend.contender));
    }
    table.columns.push_back(textColumn(translate("Report", "Revision")));
    table.columns.push_back(textColumn(translate("Report", "Change")));
    for (std::size_t index = 0; index < notes.size(); ++index) {
        table.rows[index].back().text = join(notes[index], "; ");
    }
    return table;
}

} // namespace contend
