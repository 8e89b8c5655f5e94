#include "core/analyse/duel.h"

#include "core/stats/quantile.h"

namespace contend {
namespace {

constexpr double millisecond = 1e6;

/// Calls `take` for each round that both have.
void forEachSharedRound(Rounds a, Rounds b, const auto& take) {
    for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
        if (a[i]->repetition == b[j]->repetition) {
            take(*a[i++], *b[j++]);
        } else {
            ++(a[i]->repetition < b[j]->repetition ? i : j);
        }
    }
}

double differenceOf(double a, double b, const Yardstick& yardstick) {
    return std::abs(a - b) <= yardstick.resolution ? 0 : a - b;
}

double ratioOf(double a, double b, const Yardstick& yardstick) {
    return differenceOf(a, b, yardstick) == 0 ? 1 : a / b;
}

Gap pairedGap(std::vector<double> a, std::vector<double> b, const Yardstick& yardstick) {
    if (a.empty()) {
        return {};
    }
    if (yardstick.exact && std::ranges::min(a) == std::ranges::max(a) && std::ranges::min(b) == std::ranges::max(b)) {
        return gapBetween(medianOf(std::move(a), true), medianOf(std::move(b), true), yardstick);
    }
    const bool positive = std::ranges::min(a) > 0 && std::ranges::min(b) > 0;
    std::vector<double> gaps(a.size());
    std::ranges::transform(a, b, gaps.begin(), [&](double x, double y) {
        return positive ? std::log(ratioOf(x, y, yardstick)) : differenceOf(x, y, yardstick);
    });
    if (positive) {
        return {.ratio = ratioFromLogs(std::move(gaps), yardstick.alpha)};
    }
    std::ranges::sort(a);
    std::ranges::sort(b);
    const double reference = std::abs(medianOfSorted(b));
    const double scale = std::max(std::abs(medianOfSorted(a)), reference);
    return {
        .difference = medianOnScale(std::move(gaps), scale, yardstick.alpha), .scale = scale, .reference = reference};
}

/// Beats or Beaten where one is surely more correct.
Duel duelOfCorrectness(Rounds a, Rounds b, const Counts& first, const Counts& second) {
    const auto sweeps = [](const Counts& one, const Counts& other) {
        return one.passed == one.attempts && other.passed == 0;
    };
    if (sweeps(first, second) || sweeps(second, first)) {
        return {first.passed > 0 ? DuelOutcome::Beats : DuelOutcome::Beaten, true,
                orderIndex(std::min(first.attempts, second.attempts)) == 0};
    }
    std::size_t onlyFirst = 0;
    std::size_t onlySecond = 0;
    forEachSharedRound(a, b, [&](const Sample& x, const Sample& y) {
        onlyFirst += x.passed && !y.passed ? 1 : 0;
        onlySecond += y.passed && !x.passed ? 1 : 0;
    });
    if (std::min(onlyFirst, onlySecond) < orderIndex(onlyFirst + onlySecond)) {
        return {onlyFirst > onlySecond ? DuelOutcome::Beats : DuelOutcome::Beaten, true};
    }
    return {};
}

} // namespace

Yardstick::Yardstick(const RunHead& head, std::size_t metricIndex)
    : metric(metricIndex), better(head.metrics[metricIndex].better), exact(head.metrics[metricIndex].exact),
      paired(head.paired()), margin(head.margin),
      resolution(head.wholeMilliseconds() && metricIndex == metric::wallNs ? millisecond : 0) {}

Gap gapBetween(Rounds a, Rounds b, const Yardstick& yardstick) {
    if (!yardstick.paired) {
        return gapBetween(medianOf(passedValues(a, yardstick.metric), yardstick.exact, yardstick.alpha),
                          medianOf(passedValues(b, yardstick.metric), yardstick.exact, yardstick.alpha), yardstick);
    }
    std::vector<double> first;
    std::vector<double> second;
    first.reserve(a.size());
    second.reserve(a.size());
    forEachSharedRound(a, b, [&](const Sample& x, const Sample& y) {
        if (x.passed && y.passed && !std::isnan(x.value(yardstick.metric)) && !std::isnan(y.value(yardstick.metric))) {
            first.push_back(x.value(yardstick.metric));
            second.push_back(y.value(yardstick.metric));
        }
    });
    return pairedGap(std::move(first), std::move(second), yardstick);
}

Gap gapBetween(const Estimate& a, const Estimate& b, const Yardstick& yardstick) {
    if (!a.known() || !b.known()) {
        return {};
    }
    Gap gap{.scale = std::max(std::abs(a.value), std::abs(b.value)),
            .reference = std::abs(b.value),
            .exact = yardstick.exact && a.low == a.high && b.low == b.high};
    const bool positive = a.low > 0 && b.low > 0;
    const auto relate = positive ? ratioOf : differenceOf;
    (positive ? gap.ratio : gap.difference) =
        Estimate{relate(a.value, b.value, yardstick), relate(a.low, b.high, yardstick),
                 relate(a.high, b.low, yardstick), std::min(a.count, b.count), a.rough || b.rough};
    return gap;
}

Gap meanGap(std::span<const Estimate> ratios, const Yardstick& yardstick) {
    const Estimate mean = geometricMean(ratios);
    return {.ratio = mean, .exact = yardstick.exact && mean.low == mean.high};
}

DuelOutcome outcomeOf(const Gap& gap, const Yardstick& yardstick) {
    const Estimate& estimate = gap.deciding();
    const double margin = gap.exact ? 0 : yardstick.margin;
    const bool isRatio = gap.ratio.known();
    const double even = isRatio ? 1 : 0;
    const double floor = isRatio ? 1 / (1 + margin) : -margin * gap.scale;
    const double ceiling = isRatio ? 1 + margin : margin * gap.scale;
    const bool lower = estimate.high < even && estimate.value < floor;
    const bool higher = estimate.low > even && estimate.value > ceiling;
    if (lower || higher) {
        return lower == (yardstick.better == Better::Lower) ? DuelOutcome::Beats : DuelOutcome::Beaten;
    }
    return estimate.low >= floor && estimate.high <= ceiling ? DuelOutcome::Level : DuelOutcome::Undecided;
}

Duel duelBetween(Rounds a, Rounds b, const Yardstick& yardstick) {
    if (a.empty() || b.empty()) {
        return {};
    }
    const Counts first = countsOf(a);
    const Counts second = countsOf(b);
    Duel duel = duelOfCorrectness(a, b, first, second);
    duel.gap = gapBetween(a, b, yardstick);
    if (duel.byCorrectness) {
        return duel;
    }
    duel.rough = duel.gap.deciding().rough;
    const DuelOutcome byValue = outcomeOf(duel.gap, yardstick);
    const auto rates = first.passed * second.attempts <=> second.passed * first.attempts;
    if (std::is_eq(rates) || byValue == (std::is_gt(rates) ? DuelOutcome::Beats : DuelOutcome::Beaten)) {
        duel.outcome = byValue;
    }
    return duel;
}

} // namespace contend
