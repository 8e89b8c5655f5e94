#pragma once

#include <span>

namespace contend {

/// The middle value, or the mean of the middle two; NaN where there is none.
double medianOfSorted(std::span<const double> sorted);

/// The smallest value that at least `percent` of the values do not exceed; NaN where there is none.
double nearestRank(std::span<const double> sorted, unsigned percent);

} // namespace contend
