#pragma once

#include "core/analyse/duel.h"

namespace contend {

enum class Verdict { Won, Lost, Tied, Undecided, Unsolved, Unopposed, Absent };

constexpr std::array<std::string_view, 7> namesOf(Verdict /*tag*/) {
    return {"won", "lost", "tied", "undecided", "unsolved", "unopposed", "absent"};
}

/// Ours against one rival.
struct Rivalry : Duel {
    ContenderIndex rival;
    Estimate speedup; ///< How many times better ours is: above 1 is good, whichever way the metric points.
};

struct CaseStanding {
    CaseIndex caseIndex;
    Verdict verdict = Verdict::Absent;
    bool held = false;
    std::vector<ContenderIndex> winners;
    std::optional<ContenderIndex> leader;
    std::vector<CellSummary> cells; ///< Of those that ran, in the run's order; a revision of ours is not among them.
    std::vector<Rivalry> rivals;

    [[nodiscard]] const CellSummary* cellOf(ContenderIndex contender) const;
    [[nodiscard]] const Rivalry* against(ContenderIndex rival) const;
};

/// The geometric mean of ours against one rival. The estimates count the cases that have a ratio.
struct Overall {
    ContenderIndex rival;
    Estimate ratio;
    Estimate speedup;
    DuelOutcome outcome = DuelOutcome::Undecided; ///< Of the mean alone.
};

struct LabelMean {
    std::string label;
    std::string value;
    std::size_t cases = 0;
    std::vector<Overall> rivals;
};

struct Standing {
    std::size_t metric = 0;
    std::optional<ContenderIndex> ours;
    std::vector<CaseStanding> cases; ///< Those in focus that have a counted sample, in the run's order.
    std::vector<Overall> overall;    ///< One for each rival that met ours.
    std::vector<LabelMean> byLabel;
    /// The contenders of the standing: by the share of cases solved, then by wins, pass rate and figure.
    std::vector<ContenderIndex> ranking;
    std::vector<std::size_t> wins; ///< By contender: the cases of which it is the only winner.
    RunSummary summary;

    [[nodiscard]] std::size_t count(Verdict verdict) const;
    [[nodiscard]] const Overall* against(ContenderIndex rival) const;
};

/// Works on an unfinished run too, and the intervals hold however often it is asked.
Standing standingOf(const Grid& grid, const Focus& focus = {});

} // namespace contend
