#pragma once

// The writers behind `writeReport`.

#include "core/report/brief.h"

namespace contend {

struct RunView {
    const Grid& grid;
    Focus focus;
    Standing standing = standingOf(grid, focus);
    GateReport gates = evaluateGates(grid);
};

struct ComparisonView {
    const Grid& baseline;
    const Grid& candidate;
    Focus focus;
    Comparison comparison;
};

std::string htmlOf(const RunView& view);
std::string htmlOf(const ComparisonView& view);

std::string junitOf(const RunView& view);
std::string junitOf(const ComparisonView& view);

/// A row for each sample of each run, warm-up samples first.
Result<> writeCsv(const std::vector<const Run*>& runs, const Focus& focus, const Sink& sink);

} // namespace contend
