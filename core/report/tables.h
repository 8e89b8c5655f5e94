#pragma once

// The tables that the window, the terminal and the reports share. One with nothing to say has no rows.

#include "core/analyse/history.h"
#include "core/report/wording.h"

namespace contend {

/// A row for each of `standing.ranking`.
Table standingsTable(const Run& run, const Standing& standing);
/// The case matrix: a row for each of `standing.cases`, a column for each of `standing.ranking`.
Table casesTable(const Run& run, const Standing& standing);
/// A row for each of `standing.byLabel`.
Table labelMeansTable(const Run& run, const Standing& standing);
/// A row for each contender, a column for each metric that was measured.
Table metricsTable(const Grid& grid, const Focus& focus = {});
/// The cold figure beside the warm median, for each case and contender.
Table coldTable(const Run& run, const Standing& standing);
Table setupTable(const RunHead& head);
Table unsupportedTable(const RunHead& head);
/// Two columns: what, and its value.
Table provenanceTable(const RunHead& head);

/// A row for each gate.
Table gatesTable(const GateReport& report);
/// A row for each check, the worst first; with `all` false, only those that did not pass.
Table gateChecksTable(const RunHead& head, const GateReport& report, bool all);

Table differencesTable(const std::vector<Difference>& differences);
Table correctnessTable(const Comparison& comparison);
/// A row for each of `comparison.rows`.
Table changesTable(const Comparison& comparison);

/// A row for each of `history.runs`.
Table historyTable(const History& history);

} // namespace contend
