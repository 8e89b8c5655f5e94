#pragma once

#include <span>
#include <vector>

namespace contend {

struct ChangePoint {
    std::size_t index = 0; ///< The first value of the new level.
    double shift = 1;      ///< The median after it as a ratio to the median before.
};

/// Seeded E-divisive on logarithms: p ≤ 0.01, segments of 5 values or more, shifts of 5% or more.
std::vector<ChangePoint> changePointsOf(std::span<const double> logs);

} // namespace contend
