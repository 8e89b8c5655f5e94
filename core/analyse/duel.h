#pragma once

#include "core/analyse/summary.h"

namespace contend {

enum class DuelOutcome { Beats, Beaten, Level, Undecided };

constexpr std::array<std::string_view, 4> namesOf(DuelOutcome /*tag*/) {
    return {"beats", "beaten", "level", "undecided"};
}

/// How the values of two contenders are set against each other.
struct Yardstick {
    std::size_t metric = 0;
    Better better = Better::Lower;
    bool exact = false;
    bool paired = true;
    double margin = 0;
    double resolution = 0; ///< Values this far apart or less count as equal.
    double alpha = defaultAlpha;

    Yardstick(const RunHead& head, std::size_t metricIndex);

    /// A ratio a / b as how many times better a is.
    [[nodiscard]] Estimate speedup(const Estimate& ratio) const {
        return better == Better::Lower ? ratio.inverse() : ratio;
    }
};

/// The values of a against those of b, whatever their pass rates.
struct Gap {
    Estimate ratio;       ///< a / b. Unknown where a value is zero or negative.
    Estimate difference;  ///< a − b, only where that stands in for the ratio.
    double scale = 0;     ///< The larger median, to which the margin of a difference refers.
    double reference = 0; ///< The size of b's median, to which a gate's limit on a difference refers.
    bool exact = false;   ///< Both sides were the same in every round, so no margin applies.

    [[nodiscard]] const Estimate& deciding() const { return ratio.known() ? ratio : difference; }
};

Gap gapBetween(Rounds a, Rounds b, const Yardstick& yardstick);
/// For medians of samples that are not paired.
Gap gapBetween(const Estimate& a, const Estimate& b, const Yardstick& yardstick);
/// The geometric mean of several cases' ratios.
Gap meanGap(std::span<const Estimate> ratios, const Yardstick& yardstick);
DuelOutcome outcomeOf(const Gap& gap, const Yardstick& yardstick);

/// a against b on one case.
struct Duel {
    DuelOutcome outcome = DuelOutcome::Undecided;
    bool byCorrectness = false;
    bool rough = false;
    Gap gap;
};

Duel duelBetween(Rounds a, Rounds b, const Yardstick& yardstick);

} // namespace contend
