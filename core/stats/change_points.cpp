#include "core/stats/change_points.h"

#include "core/stats/quantile.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace contend {
namespace {

constexpr std::size_t shortestSegment = 5;
constexpr double smallestShift = 1.05;
// p = (1 + shuffles that split as well) / (1 + shuffles), so p ≤ 0.01 allows one.
constexpr int shuffles = 199;
constexpr int allowedAsGood = 1;

/// Element n is the sum of |x − y| over all pairs among the first n values. `ranks` index `sorted`.
/// A Fenwick tree makes it n log n, which a thousand runs times 199 shuffles need.
std::vector<double> pairDistanceSums(const std::vector<double>& sorted, const std::vector<std::size_t>& ranks) {
    struct Node {
        double count = 0;
        double sum = 0;
    };

    std::vector<Node> tree(ranks.size() + 1);
    std::vector<double> sums{0};
    Node all;
    for (const std::size_t rank : ranks) {
        const double value = sorted[rank];
        Node below;
        for (std::size_t node = rank; node > 0; node &= node - 1) {
            below = {below.count + tree[node].count, below.sum + tree[node].sum};
        }
        sums.push_back(sums.back() + value * (2 * below.count - all.count) + all.sum - 2 * below.sum);
        for (std::size_t node = rank + 1; node < tree.size(); node += node & -node) {
            tree[node] = {tree[node].count + 1, tree[node].sum + value};
        }
        all = {all.count + 1, all.sum + value};
    }
    return sums;
}

struct Split {
    std::size_t index = 0;
    double energy = -HUGE_VAL;
};

Split bestSplit(const std::vector<double>& sorted, const std::vector<std::size_t>& ranks) {
    const std::vector<double> left = pairDistanceSums(sorted, ranks);
    const std::vector<double> right = pairDistanceSums(sorted, {ranks.rbegin(), ranks.rend()});
    Split best;
    for (std::size_t index = shortestSegment; index + shortestSegment <= ranks.size(); ++index) {
        const auto m = static_cast<double>(index);
        const auto n = static_cast<double>(ranks.size() - index);
        const double withinRight = right[ranks.size() - index];
        const double across = left.back() - left[index] - withinRight;
        const double energy =
            2 * m * n / (m + n) * (across / (m * n) - left[index] / (m * (m - 1)) - withinRight / (n * (n - 1)));
        if (energy > best.energy) {
            best = {index, energy};
        }
    }
    return best;
}

/// 0 where no split is significant.
std::size_t significantSplit(std::span<const double> values) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return values[index]; });
    std::vector<double> sorted;
    std::vector<std::size_t> ranks(values.size());
    for (const std::size_t index : order) {
        ranks[index] = sorted.size();
        sorted.push_back(values[index] - values[order.front()]);
    }
    const Split found = bestSplit(sorted, ranks);
    std::mt19937_64 random(values.size());
    for (int round = 0, asGood = 0; round < shuffles && found.index > 0; ++round) {
        // std::shuffle differs between libraries, and the marks must not.
        for (std::size_t size = ranks.size(); size > 1; --size) {
            std::swap(ranks[size - 1], ranks[random() % size]);
        }
        asGood += bestSplit(sorted, ranks).energy >= found.energy ? 1 : 0;
        if (asGood > allowedAsGood) {
            return 0;
        }
    }
    return found.index;
}

void divide(std::span<const double> logs, std::size_t begin, std::size_t end, std::vector<std::size_t>& bounds) {
    if (const std::size_t index = significantSplit(logs.subspan(begin, end - begin)); index > 0) {
        divide(logs, begin, begin + index, bounds);
        divide(logs, begin + index, end, bounds);
    } else {
        bounds.push_back(end);
    }
}

} // namespace

std::vector<ChangePoint> changePointsOf(std::span<const double> logs) {
    std::vector<std::size_t> bounds{0};
    divide(logs, 0, logs.size(), bounds);
    const auto level = [&](std::size_t segment) {
        const auto part = logs.subspan(bounds[segment], bounds[segment + 1] - bounds[segment]);
        std::vector<double> sorted(part.begin(), part.end());
        std::ranges::sort(sorted);
        return medianOfSorted(sorted);
    };
    std::vector<ChangePoint> points;
    for (std::size_t segment = 1; segment + 1 < bounds.size(); ++segment) {
        const double step = level(segment) - level(segment - 1);
        if (std::abs(step) >= std::log(smallestShift)) {
            points.push_back({bounds[segment], std::exp(step)});
        }
    }
    return points;
}

} // namespace contend
