#pragma once

#include "core/analyse/duel.h"

namespace contend {

/// From best to worst.
enum class GateOutcome { Passed, Undecided, Failed };

constexpr std::array<std::string_view, 3> namesOf(GateOutcome /*tag*/) {
    return {"passed", "undecided", "failed"};
}

enum class GateKind { PassRate, Speedup, GeomeanSpeedup, Budget, Regression };

constexpr std::array<std::string_view, 5> namesOf(GateKind /*tag*/) {
    return {"passRate", "speedup", "geomeanSpeedup", "budget", "regression"};
}

/// One figure set against one limit.
struct GateCheck {
    std::optional<CaseIndex> caseIndex;
    std::string subject; ///< The case, or `label=value` for a geometric mean; empty for the run as a whole.
    std::string contender;
    std::string against; ///< A rival or a revision; empty for the baseline, or where there is no other side.
    std::string metric;
    /// A pass rate, a speed-up, the worst sample, or for a regression how many times worse the case has become.
    Estimate figure;
    double limit = 0;
    bool atMost = false; ///< The limit is an upper one.
    GateOutcome outcome = GateOutcome::Undecided;
    std::string reason;           ///< A sentence, where the figures do not say it all.
    std::size_t roundsNeeded = 0; ///< An estimate of how many in all would decide it; 0 where more would not help.
    bool bound = false;           ///< The other side timed out, so the truth is at least as good as the figure.
    bool clear = true;            ///< False while its interval touches the limit.
};

struct GateResult {
    GateKind kind = GateKind::PassRate;
    std::string title; ///< `At least 2× better than gzip in every case`
    GateOutcome outcome = GateOutcome::Undecided;
    std::vector<GateCheck> checks; ///< The worst first.
    Strings leftOut;               ///< Unsupported cases, and those without the label of a geometric mean.
    bool severalSides = false;     ///< Its checks are against more than one rival, revision or baseline.
};

struct GateReport {
    std::vector<GateResult> gates; ///< Empty where the run has none.
    GateOutcome outcome = GateOutcome::Passed;
    Strings changedParts; ///< Of the baseline's fingerprint. Where there are any, a new baseline needs review.
};

/// The run's declared gates, and the default regression gate where it has a baseline or a revision.
GateReport evaluateGates(const Grid& grid);

} // namespace contend
