#pragma once

#include "core/analyse/grid.h"
#include "core/stats/interval.h"

namespace contend {

/// passed + wrong + failed + broken = attempts
struct Counts {
    std::size_t attempts = 0;
    std::size_t passed = 0;
    std::size_t wrong = 0; ///< Completed, but a check did not hold.
    std::size_t failed = 0;
    std::size_t broken = 0;
    std::size_t timedOut = 0; ///< Among the broken.

    void add(const Sample& sample);
    void add(const Counts& other);
    /// NaN without attempts.
    [[nodiscard]] double passRate() const;

    [[nodiscard]] bool flaky() const { return passed > 0 && passed < attempts; }
};

Counts countsOf(Rounds rounds);

/// One contender on one case, in one metric. Only samples that passed give a figure.
struct CellSummary {
    ContenderIndex contender;
    Counts counts;
    Estimate median;
    double minimum = missingValue;
    double maximum = missingValue;
    double cold = missingValue; ///< The first warm-up round.
};

/// An exact metric that is the same in every round needs no interval.
Estimate medianOf(std::vector<double> values, bool exact, double alpha = defaultAlpha);

CellSummary summariseCell(const Grid& grid, CaseIndex caseIndex, ContenderIndex contender, std::size_t metric);

struct ContenderSummary {
    ContenderIndex contender;
    Counts counts;
    /// The mean of its medians; with one case, that median.
    double typical = missingValue;
    double cold = missingValue; ///< The same of its cold figures.
    std::size_t cases = 0;      ///< How many cases `typical` covers.
};

struct RunSummary {
    std::size_t metric = 0;
    std::vector<ContenderSummary> contenders; ///< One for each of the run's, in its order.
    /// `typical` covers only the cases on which all that have any figure have one, so that failing a slow case is no
    /// gain. False where there is no such case: each then covers its own, and they cannot be compared.
    bool sameCases = true;
    /// A geometric mean leaves out, for all, the cases with a median that is not positive. Where those are half or
    /// more, the mean is a plain one.
    bool geometric = true;
};

RunSummary summariseRun(const Grid& grid, const Focus& focus = {});
/// The same from the cells of each case, for a caller that has them already.
RunSummary summariseCells(const RunHead& head, std::size_t metric, std::span<const std::vector<CellSummary>> cases);
/// Of all that ran the case.
std::vector<CellSummary> summariseCase(const Grid& grid, CaseIndex caseIndex, std::size_t metric);

} // namespace contend
