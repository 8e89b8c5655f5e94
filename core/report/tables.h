#pragma once

// The tables that the window, the terminal and the reports share. One with nothing to say has no rows.

#include "core/analyse/history.h"
#include "core/report/wording.h"

namespace contend {

/// A row for each of `standing.ranking`.
Table standingsTable(const Run& run, const Standing& standing);
/// The case matrix: a row for each of `standing.cases`. The columns are the case, the verdict, one for each of
/// `standing.ranking`, the reason and its interval.
Table casesTable(const Run& run, const Standing& standing);
/// A row for each of `standing.byLabel`.
Table labelMeansTable(const Run& run, const Standing& standing);
/// A row for each contender, a column for each metric that was measured.
Table metricsTable(const Grid& grid, const Focus& focus = {});
/// Those that were measured; the proxy for tokens only where there are no real ones.
std::vector<std::size_t> tabulatedMetrics(const Run& run);
/// The cold figure beside the warm median, for each case and contender.
Table coldTable(const Run& run, const Standing& standing);
/// For each contender that did not always pass, the reason of its first failure. It reads the run's file.
Table failuresTable(const Grid& grid, const Focus& focus = {});
Table setupTable(const RunHead& head);
Table unsupportedTable(const RunHead& head, const Focus& focus = {});
/// Two columns: what, and its value.
Table provenanceTable(const RunHead& head);

struct CheckWords {
    std::string name;
    std::string figure;
    std::string interval;
    std::string limit;
    std::string note;
};

CheckWords wordsOf(const RunHead& head, const GateResult& gate, const GateCheck& check);
/// A row for each gate.
Table gatesTable(const GateReport& report);
/// A row for each check, the worst first; with `all` false, only those that did not pass.
Table gateChecksTable(const RunHead& head, const GateReport& report, bool all);

Table differencesTable(const std::vector<Difference>& differences);
Table correctnessTable(const Comparison& comparison);
/// A row for each of the first `mostRows` of `comparison.rows`.
Table changesTable(const Comparison& comparison, std::size_t mostRows = SIZE_MAX);
/// A row for each of `comparison.overall`.
Table overallChangesTable(const Comparison& comparison);

/// How many cases the means cover; empty for the history of one case.
std::string historyCoverage(const History& history);
/// A row for each of `history.runs`.
Table historyTable(const History& history);

} // namespace contend
