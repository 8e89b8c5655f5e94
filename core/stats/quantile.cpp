#include "core/stats/quantile.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace contend {

double medianOfSorted(std::span<const double> sorted) {
    return sorted.empty() ? std::numeric_limits<double>::quiet_NaN()
                          : std::midpoint(sorted[(sorted.size() - 1) / 2], sorted[sorted.size() / 2]);
}

double nearestRank(std::span<const double> sorted, unsigned percent) {
    const std::size_t rank = std::max<std::size_t>(1, (percent * sorted.size() + 99) / 100);
    return sorted.empty() ? std::numeric_limits<double>::quiet_NaN() : sorted[rank - 1];
}

} // namespace contend
