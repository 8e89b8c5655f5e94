#pragma once

#include <cmath>
#include <limits>
#include <span>
#include <vector>

namespace contend {

inline constexpr double defaultAlpha = 0.05;

/// A figure with its interval. All three numbers are NaN where there is none.
struct Estimate {
    double value = std::numeric_limits<double>::quiet_NaN();
    double low = std::numeric_limits<double>::quiet_NaN();
    double high = std::numeric_limits<double>::quiet_NaN();
    std::size_t count = 0; ///< Of rounds; for a geometric mean, of cases.
    bool rough = false;    ///< Too few rounds for a true interval, so a rule of thumb stands in.

    [[nodiscard]] bool known() const { return !std::isnan(value); }

    [[nodiscard]] Estimate inverse() const { return {1 / value, 1 / high, 1 / low, count, rough}; }
};

/// The k for which the k-th smallest and k-th largest of n values hold their median, however often one looks.
/// 0 where n is too small.
std::size_t orderIndex(std::size_t n, double alpha = defaultAlpha);

/// The fewest values for which there is such a k.
std::size_t fewestRounds(double alpha = defaultAlpha);

/// The factor by which each end of a ratio's interval moves outward: 1 where there is a k.
double roughFactor(std::size_t n, double alpha = defaultAlpha);

/// The median of values that are logarithms, given back as a plain ratio.
Estimate ratioFromLogs(std::vector<double> logs, double alpha = defaultAlpha);

/// The median of values of any sign. Without a k, each end moves outward by the share of `scale` by which
/// `ratioFromLogs` moves a ratio.
Estimate medianOnScale(std::vector<double> values, double scale, double alpha = defaultAlpha);

/// The median of one contender's own values.
Estimate medianEstimate(std::vector<double> values, double alpha = defaultAlpha);

/// Over those of `ratios` that are known.
Estimate geometricMean(std::span<const Estimate> ratios);

} // namespace contend
