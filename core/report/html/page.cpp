#include "core/report/cells.h"
#include "core/report/html/markup.h"

#include <numeric>

namespace contend {
namespace {

using html::escaped;
using html::section;

// With the other tables and the charts, a page stays below 5 MB.
constexpr std::size_t mainTableBytes = 3'000'000;
constexpr std::size_t shortestRowBytes = 100;
constexpr std::size_t casesInRunOrder = 1'000;
constexpr std::size_t cellsInRunOrder = 30'000;
constexpr std::size_t rowsUnfolded = 12;

std::string page(const std::string& subject, const std::string& headline, const Strings& caveats,
                 const std::string& body) {
    std::string notes;
    for (const std::string& caveat : caveats) {
        notes += "<li>" + escaped(caveat);
    }
    return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style></head>
<body><main>
<header><p class=subject>{0}</p><h1>{2}</h1>{3}</header>
{4}<footer>Made by Contend {5}.</footer>
</main><script>{6}</script></body></html>
)",
                       escaped(subject), html::styleSheet(), escaped(headline),
                       notes.empty() ? "" : "<ul class=caveats>" + notes + "</ul>", body, CONTEND_VERSION,
                       html::script());
}

std::string methodSection(const RunHead& head, const char* ratios) {
    return fmt::format(
        "<section><h2>Method</h2><p>{} Only samples that passed give a figure, and no outlier is dropped. "
        "Intervals are 95% confidence sequences for the median, so they hold however early a case was stopped. "
        "Under 8 rounds there is no such interval, and a rule of thumb, marked ≈, stands in.</p>"
        "<p>A gap counts when its interval excludes 1× and it is larger than the margin of {:g}%. Two sides are level "
        "when "
        "the whole interval lies within that margin; anything else is undecided, and marked with a question mark. "
        "Correctness comes first: a contender that passes less often cannot win by being faster. "
        "Peak memory is that of the largest single process.</p></section>\n",
        ratios, 100 * head.margin);
}

std::string foldedIfLong(const Table& table) {
    return section(table, {.folded = table.rows.size() > rowsUnfolded});
}

std::string casesSection(const Run& run, const Standing& standing) {
    Table table = casesTable(run, standing);
    std::vector<std::size_t> order(table.rows.size());
    std::iota(order.begin(), order.end(), 0);
    // Should rows have to be left out, they are not the lost ones.
    if (order.size() > casesInRunOrder || order.size() * table.columns.size() > cellsInRunOrder) {
        std::ranges::stable_sort(order, {}, [&](std::size_t index) { return table.rows[index][1].value; });
    }
    html::TableOptions options{.mostBytes = mainTableBytes, .searchable = true};
    std::vector<Table::Row> rows;
    for (const std::size_t index : order) {
        rows.push_back(std::move(table.rows[index]));
        options.rowLabels.push_back(&run.cases[standing.cases[index].caseIndex].labels);
    }
    table.rows = std::move(rows);
    return section(table, options);
}

} // namespace

std::string htmlOf(const RunView& view) {
    const Run& run = view.grid.run();
    const Standing& standing = view.standing;
    const bool gatesPassed = view.gates.outcome == GateOutcome::Passed;
    const Strings sections{
        section(gatesTable(view.gates)),
        section(gateChecksTable(run, view.gates, gatesPassed), {.folded = gatesPassed}),
        section(standingsTable(run, standing), {.mostBytes = 300'000}),
        "<div class=figures>" + html::correctnessChart(run, standing) + html::figureChart(run, standing) +
            html::ratioChart(run, standing) + "</div>\n",
        casesSection(run, standing),
        foldedIfLong(groupMeansTable(run, standing)),
        html::sampleCharts(view.grid, standing),
        section(metricsTable(view.grid, view.focus)),
        foldedIfLong(coldTable(run, standing)),
        foldedIfLong(setupTable(run)),
        foldedIfLong(unsupportedTable(run, view.focus)),
        foldedIfLong(failuresTable(view.grid, view.focus)),
        section(provenanceTable(run)),
        methodSection(run, run.paired()
                               ? "Each contender ran once in every round of a case. A ratio is the median of the "
                                 "ratios of those rounds, and a mean over cases is geometric."
                               : "A ratio is one of medians, and a mean over cases is geometric.")};
    return page(subjectOf(run, view.focus), verdictSentence(run, standing), caveatsOf(view.grid, standing),
                join(sections, ""));
}

std::string htmlOf(const ComparisonView& view) {
    const Run& baseline = view.baseline.run();
    const Run& candidate = view.candidate.run();
    html::TableOptions options{.mostBytes = mainTableBytes, .searchable = true};
    for (const ComparisonRow& row : view.comparison.rows) {
        options.rowLabels.push_back(&candidate.cases[row.candidate.caseIndex].labels);
    }
    const auto provenance = [](const RunHead& head, const char* title) {
        Table table = provenanceTable(head);
        table.title = title;
        return section(table, {.folded = true});
    };
    const Strings sections{section(differencesTable(view.comparison.differences)),
                           section(correctnessTable(view.comparison)),
                           section(overallChangesTable(view.comparison)),
                           section(changesTable(view.comparison, mainTableBytes / shortestRowBytes), options),
                           provenance(baseline, "Provenance of the baseline"),
                           provenance(candidate, "Provenance of the candidate"),
                           methodSection(candidate,
                                         "Samples of different runs are not paired, so a ratio is one of medians, and "
                                         "its interval joins the far ends of both sides' own.")};
    return page(subjectOf(candidate, view.focus, &baseline), comparisonSentence(view.comparison),
                caveatsOf(baseline, candidate, view.comparison), join(sections, ""));
}

} // namespace contend
