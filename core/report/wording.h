#pragma once

// The sentences that the window, the terminal and the reports share. They are translated, and plain text.

#include "core/analyse/comparison.h"
#include "core/analyse/gates.h"
#include "core/analyse/standing.h"
#include "core/report/table.h"

namespace contend {

/// `zstd wins 7 of 9 cases and is 2.41× faster than gzip overall.`
std::string verdictSentence(const Run& run, const Standing& standing);
/// `2 worse, 1 better and 5 undecided; 1 changed in correctness.`
std::string comparisonSentence(const Comparison& comparison);
std::string gatesSentence(const GateReport& report);

/// What a reader must know before trusting the figures: partial, noisy, drifting, dirty, too few rounds.
Strings caveatsOf(const Grid& grid, const Standing& standing);
Strings caveatsOf(const Run& baseline, const Run& candidate, const Comparison& comparison);

/// Like `joinSome`, but translated.
std::string someNames(const Strings& names, std::size_t most);

/// `Wall time`, `Peak memory (largest process)`; a suite's own metric keeps its name.
std::string metricTitle(const Metric& metric);
/// `2.41× faster`, `1.10× larger`, from how many times better something is.
std::string speedupPhrase(double speedup, const Metric& metric);
/// `2.30× – 2.52×`, after `≈` where it is rough.
std::string intervalText(const Estimate& ratio);
/// The interval of a speed-up, the same way up as its `speedupPhrase`.
std::string speedupIntervalText(const Estimate& speedup);
/// Why a case has its verdict: `gzip is 1.30× faster`, `zstd leads; more rounds may settle it`.
std::string caseReason(const Run& run, const CaseStanding& standing, const Metric& metric);

/// The rival that decides the verdict; of several, the one against which ours does worst. Null without rivals.
const Rivalry* decidingRivalry(const CaseStanding& standing);

/// A glyph and a word, with their tone.
Table::Cell cellOf(Verdict verdict);
Table::Cell cellOf(GateOutcome outcome);
Table::Cell cellOf(Change change);
Table::Cell cellOf(Correctness correctness);

} // namespace contend
