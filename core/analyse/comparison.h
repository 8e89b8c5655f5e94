#pragma once

#include "core/analyse/duel.h"

namespace contend {

/// Something that is not the same in two runs.
struct Difference {
    enum class Kind { Suite, Machine, Inputs, Contender };

    Kind kind = Kind::Suite;
    std::string what; ///< `cpu`, `zstd: arguments`
    std::string baseline;
    std::string candidate;
};

constexpr std::array<std::string_view, 4> namesOf(Difference::Kind /*tag*/) {
    return {"suite", "machine", "inputs", "contender"};
}

/// Also for runs that cannot be compared.
std::vector<Difference> differencesBetween(const RunHead& baseline, const RunHead& candidate);

enum class Change { Worse, Better, Level, Undecided, NotCompared };

constexpr std::array<std::string_view, 5> namesOf(Change /*tag*/) {
    return {"worse", "better", "level", "undecided", "notCompared"};
}

enum class Correctness { Same, NewlyFailing, LessOften, MoreOften, Fixed };

constexpr std::array<std::string_view, 5> namesOf(Correctness /*tag*/) {
    return {"same", "newlyFailing", "passesLessOften", "passesMoreOften", "fixed"};
}

/// One contender on one case that both runs have.
struct ComparisonRow {
    struct Side {
        CaseIndex caseIndex; ///< In that side's own run, as is `summary.contender`.
        CellSummary summary;
    };

    std::string caseId;
    std::string contender;
    Side baseline;
    Side candidate;
    Estimate ratio; ///< candidate / baseline
    Change change = Change::NotCompared;
    Correctness correctness = Correctness::Same;
    bool inputsDiffer = false; ///< Then nothing is compared.
};

struct ContenderChange {
    std::string contender;
    Estimate ratio; ///< The geometric mean of its rows.
    Change change = Change::NotCompared;
};

struct Comparison {
    Metric metric;
    std::vector<Difference> differences;
    /// Changes in correctness first; then the worse, the better, the undecided and the level, the larger effect first.
    std::vector<ComparisonRow> rows;
    std::vector<ContenderChange> overall;
    Strings contendersOnlyInBaseline;
    Strings contendersOnlyInCandidate;
    Strings casesOnlyInBaseline;
    Strings casesOnlyInCandidate;

    [[nodiscard]] std::size_t count(Change change) const;
    [[nodiscard]] std::size_t correctnessChanges() const;
};

/// Refuses runs with different suite hashes, saying what changed. So does `compareRuns`.
Result<> requireSameSuite(const RunHead& baseline, const RunHead& candidate);

Result<Comparison> compareRuns(const Grid& baseline, const Grid& candidate, const Focus& focus = {});

} // namespace contend
