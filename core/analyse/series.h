#pragma once

// What the charts of samples draw. A sample that did not pass is in none of these.

#include "core/analyse/summary.h"

namespace contend {

struct SamplePoint {
    std::size_t sample = 0; ///< Its place in `Run::samples`, which is the order of execution.
    std::uint32_t repetition = 0;
    double value = 0;
};

/// Serves both for the distribution of a case and for its drift.
struct Distribution {
    CellSummary summary;
    std::vector<SamplePoint> points;
};

/// One for each contender that ran the case. Points beyond `mostPoints` each are thinned evenly; the extremes stay.
std::vector<Distribution> distributionsOf(const Grid& grid, CaseIndex caseIndex, std::size_t metric,
                                          std::size_t mostPoints = 2000);

/// A contender whose later rounds of a case surely differ from its earlier ones, by 10% or more.
struct Drift {
    CaseIndex caseIndex;
    ContenderIndex contender;
    double ratio = 1; ///< Of the second half to the first.
};

/// Of wall time.
std::vector<Drift> driftOf(const Grid& grid);

struct ScalingPoint {
    double x = 0;
    Estimate median;
    CaseIndex caseIndex;
    ContenderIndex contender;
};

struct ScalingLine {
    std::string name;                 ///< The contender, with any other parameters that set this line apart.
    ContenderIndex contender;         ///< For its colour.
    std::vector<ScalingPoint> points; ///< By x.
};

/// A metric over one numeric matrix parameter: of a family of cases, or of a family of contenders on one case.
struct Scaling {
    std::string title; ///< The family of cases, or the case.
    std::string parameter;
    std::vector<ScalingLine> lines;
};

/// Empty where no parameter takes two numeric values.
std::vector<Scaling> scalingsOf(const Grid& grid, const Focus& focus = {});

} // namespace contend
