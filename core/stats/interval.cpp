#include "core/stats/interval.h"

#include "core/stats/quantile.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace contend {
namespace {

double logFactorial(std::size_t n) {
    int sign = 0; // std::lgamma would write it to a global, which threads share.
    return ::lgamma_r(static_cast<double>(n) + 1, &sign);
}

/// Whether 2ⁿ / ((n + 1) · C(n, k − 1)) ≥ 1 / α.
bool holdsMedian(std::size_t n, std::size_t k, double alpha) {
    const double logChoose = k == 1 ? 0 : logFactorial(n) - logFactorial(k - 1) - logFactorial(n - k + 1);
    const auto count = static_cast<double>(n);
    return count * std::numbers::ln2 - std::log(count + 1) - logChoose >= -std::log(alpha);
}

std::size_t searchOrderIndex(std::size_t n, double alpha) {
    if (!holdsMedian(n, 1, alpha)) {
        return 0;
    }
    std::size_t holds = 1;
    for (std::size_t beyond = (n + 1) / 2 + 1; holds + 1 < beyond;) {
        const std::size_t middle = (holds + beyond) / 2;
        (holdsMedian(n, middle, alpha) ? holds : beyond) = middle;
    }
    return holds;
}

/// Not yet widened where it is rough.
Estimate orderStatistics(std::vector<double>& values, double alpha) {
    if (values.empty()) {
        return {};
    }
    std::ranges::sort(values);
    const std::size_t k = orderIndex(values.size(), alpha);
    const std::size_t inward = k == 0 ? 0 : k - 1;
    return {medianOfSorted(values), values[inward], values[values.size() - 1 - inward], values.size(), k == 0};
}

/// The logarithm of the factor by which each end moves outward.
double roughWidening(const Estimate& estimate) {
    return estimate.rough ? std::numbers::ln2 / static_cast<double>(estimate.count) : 0;
}

Estimate widenedOnScale(Estimate estimate, double scale) {
    const double step = -scale * std::expm1(-roughWidening(estimate));
    estimate.low -= step;
    estimate.high += step;
    return estimate;
}

Estimate widenedByFactor(Estimate estimate) {
    const double factor = std::exp(roughWidening(estimate));
    estimate.low /= factor;
    estimate.high *= factor;
    return estimate;
}

} // namespace

std::size_t orderIndex(std::size_t n, double alpha) {
    // A standing asks several times for each of its cells.
    static const auto usual = [] {
        std::array<std::size_t, 128> indices{};
        for (std::size_t size = 0; size < indices.size(); ++size) {
            indices.at(size) = searchOrderIndex(size, defaultAlpha);
        }
        return indices;
    }();
    return alpha == defaultAlpha && n < usual.size() ? usual.at(n) : searchOrderIndex(n, alpha);
}

std::size_t fewestRounds(double alpha) {
    std::size_t n = 1;
    while (!holdsMedian(n, 1, alpha)) {
        ++n;
    }
    return n;
}

double roughFactor(std::size_t n, double alpha) {
    return std::exp(roughWidening({.count = n, .rough = orderIndex(n, alpha) == 0}));
}

Estimate ratioFromLogs(std::vector<double> logs, double alpha) {
    const Estimate found = orderStatistics(logs, alpha);
    return widenedByFactor(
        {std::exp(found.value), std::exp(found.low), std::exp(found.high), found.count, found.rough});
}

Estimate medianOnScale(std::vector<double> values, double scale, double alpha) {
    return widenedOnScale(orderStatistics(values, alpha), scale);
}

Estimate medianEstimate(std::vector<double> values, double alpha) {
    const Estimate found = orderStatistics(values, alpha);
    return found.low > 0 ? widenedByFactor(found) : widenedOnScale(found, std::abs(found.value));
}

Estimate geometricMean(std::span<const Estimate> ratios) {
    Estimate mean;
    double sum = 0;
    double below = 0;
    double above = 0;
    for (const Estimate& ratio : ratios) {
        if (ratio.known()) {
            sum += std::log(ratio.value);
            below += std::pow(std::log(ratio.value / ratio.low), 2);
            above += std::pow(std::log(ratio.high / ratio.value), 2);
            mean.rough = mean.rough || ratio.rough;
            ++mean.count;
        }
    }
    if (mean.count > 0) {
        const auto cases = static_cast<double>(mean.count);
        mean.value = std::exp(sum / cases);
        mean.low = mean.value * std::exp(-std::sqrt(below) / cases);
        mean.high = mean.value * std::exp(std::sqrt(above) / cases);
    }
    return mean;
}

} // namespace contend
