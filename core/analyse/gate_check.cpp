#include "core/analyse/gate_check.h"

#include "core/analyse/phrase.h"

namespace contend {
namespace {

constexpr double mostRoundsNamed = 100'000;

GateCheck decided(GateCheck check, GateOutcome outcome, std::string reason) {
    check.outcome = outcome;
    check.reason = std::move(reason);
    return check;
}

GateCheck noSample(GateCheck check, const std::string& contender) {
    return decided(std::move(check), GateOutcome::Undecided,
                   phrase(translate("Gates", "%1 has no sample."), contender));
}

GateCheck noValue(GateCheck check) {
    const std::string reason = phrase(translate("Gates", "Samples have no value for %1."), check.metric);
    return decided(std::move(check), GateOutcome::Undecided, reason);
}

std::string failures(const std::string& contender, const Counts& counts) {
    return phrase(translate("Gates", "%1 passed only %2 of %3 rounds."), contender, counts.passed, counts.attempts);
}

bool hasAllValues(Rounds rounds, std::size_t metric) {
    return std::ranges::none_of(rounds, [&](const Sample* sample) { return std::isnan(sample->value(metric)); });
}

GateCheck checkDirectly(GateCheck check, double value, std::size_t rounds) {
    check.figure = {value, value, value, rounds};
    judgeAgainstLimit(check, true, rounds, defaultAlpha);
    return check;
}

GateCheck checkBudget(GateCheck check, const GateInput& input) {
    double worst = missingValue;
    for (const Sample* sample : input.own) {
        const double value = sample->value(*input.test.metricIndex);
        worst = check.atMost ? std::fmax(worst, value) : std::fmin(worst, value);
    }
    if (std::isnan(worst)) {
        return noValue(std::move(check));
    }
    check = checkDirectly(std::move(check), worst, input.own.size());
    if (check.outcome == GateOutcome::Failed) {
        return check;
    }
    // A sample that ended early says nothing of what the whole job needs.
    if (const Counts counts = countsOf(input.own); counts.passed < counts.attempts) {
        return decided(std::move(check), GateOutcome::Undecided, failures(input.test.contender, counts));
    }
    return hasAllValues(input.own, *input.test.metricIndex) ? check : noValue(std::move(check));
}

/// With no ratio, the limit becomes a share of the other side's median.
GateCheck checkDifference(GateCheck check, const Gap& gap, const Yardstick& yardstick, bool canFail,
                          std::size_t rounds) {
    const bool lowerIsBetter = yardstick.better == Better::Lower;
    const double ratioLimit = check.atMost == lowerIsBetter ? check.limit : 1 / check.limit;
    GateCheck difference{.figure = gap.difference, .limit = (ratioLimit - 1) * gap.reference, .atMost = lowerIsBetter};
    if (!check.atMost && check.limit > 1 && gap.reference == 0) {
        // Zero against zero is no speed-up.
        difference.limit = std::nextafter(0.0, lowerIsBetter ? -1 : 1);
    }
    judgeAgainstLimit(difference, canFail, rounds, yardstick.alpha);
    check.roundsNeeded = difference.roundsNeeded;
    check.clear = difference.clear;
    return decided(std::move(check), difference.outcome,
                   phrase(translate("Gates", "Some values are zero or negative, so their difference decides.")));
}

GateCheck checkGap(GateCheck check, const GateInput& input, const Gap& gap, const Yardstick& yardstick, bool canFail) {
    if (!gap.deciding().known()) {
        return noValue(std::move(check));
    }
    const Estimate speedup = yardstick.speedup(gap.ratio);
    check.figure = input.gate.kind == GateKind::Regression ? speedup.inverse() : speedup;
    if (input.gate.kind == GateKind::GeomeanSpeedup) {
        check.outcome = GateOutcome::Passed;
        check.clear = !check.figure.rough;
        return check;
    }
    if (!gap.ratio.known()) {
        return checkDifference(std::move(check), gap, yardstick, canFail, input.own.size());
    }
    judgeAgainstLimit(check, canFail, input.own.size(), yardstick.alpha);
    return check;
}

GateCheck checkAgainstBaseline(GateCheck check, const GateInput& input, const Yardstick& yardstick) {
    const auto place = input.plan.baselineCases.find(check.subject);
    const StoredMedian* stored = nullptr;
    if (place != input.plan.baselineCases.end()) {
        const BaselineCase& before = input.plan.baseline->cases[place->second];
        if (before.inputs != input.head.cases[input.caseIndex].inputs) {
            return decided(std::move(check), GateOutcome::Undecided,
                           phrase(translate("Gates", "Its input files differ from the baseline's.")));
        }
        const auto medians = before.contenders.find(check.contender);
        if (medians != before.contenders.end() && medians->second.contains(check.metric)) {
            stored = &medians->second.at(check.metric);
        }
    }
    if (stored == nullptr) {
        return decided(std::move(check), GateOutcome::Undecided,
                       phrase(translate("Gates", "The baseline has no figure for it.")));
    }
    const Estimate own = medianOf(passedValues(input.own, yardstick.metric), yardstick.exact, yardstick.alpha);
    check = checkGap(std::move(check), input, gapBetween(own, stored->estimate(), yardstick), yardstick, !own.rough);
    const Estimate sharp{own.value, own.value, own.value, own.count};
    if (check.outcome == GateOutcome::Undecided &&
        checkGap(check, input, gapBetween(sharp, stored->estimate(), yardstick), yardstick, true).outcome !=
            GateOutcome::Failed) {
        check.roundsNeeded = 0;
        check.reason =
            phrase(translate("Gates", "The baseline's own interval is too wide; capture one with more rounds."));
    }
    return check;
}

GateCheck checkAgainstContender(GateCheck check, const GateInput& input, const Yardstick& yardstick) {
    const Counts counts = countsOf(input.other);
    if (counts.attempts == 0) {
        return noSample(std::move(check), input.test.against);
    }
    const std::size_t bounded = yardstick.metric == metric::wallNs ? counts.timedOut : 0;
    if (counts.passed + bounded < counts.attempts) {
        return decided(std::move(check), GateOutcome::Undecided, failures(input.test.against, counts));
    }
    if (!hasAllValues(input.other, yardstick.metric)) {
        return noValue(std::move(check));
    }
    if (bounded == 0) {
        const Gap gap = gapBetween(input.own, input.other, yardstick);
        return checkGap(std::move(check), input, gap, yardstick, !gap.deciding().rough);
    }
    // The time at which it was stopped is the least that the other side would have taken.
    std::vector<Sample> stopped;
    std::vector<const Sample*> rounds;
    stopped.reserve(input.other.size());
    for (const Sample* sample : input.other) {
        stopped.emplace_back(*sample).passed = true;
        rounds.push_back(&stopped.back());
    }
    check = checkGap(std::move(check), input, gapBetween(input.own, rounds, yardstick), yardstick, false);
    check.roundsNeeded = 0;
    check.clear = true;
    check.bound = true;
    check.reason = phrase(translate("Gates", "%1 timed out, so this is only a bound."), input.test.against);
    return check;
}

} // namespace

void judgeAgainstLimit(GateCheck& check, bool canFail, std::size_t rounds, double alpha) {
    // Logarithms and inverses must not move a figure across a limit that it just meets.
    const double slack = 1e-14 * std::abs(check.limit);
    const auto isGood = [&](double value) {
        return check.atMost ? value <= check.limit + slack : value >= check.limit - slack;
    };
    const Estimate& figure = check.figure;
    const double best = check.atMost ? figure.low : figure.high;
    if (isGood(figure.value)) {
        check.outcome = GateOutcome::Passed;
        check.clear = isGood(figure.low) && isGood(figure.high);
        return;
    }
    check.clear = canFail && !isGood(best);
    check.outcome = check.clear ? GateOutcome::Failed : GateOutcome::Undecided;
    if (!check.clear) {
        // An interval narrows with the root of the rounds.
        const double excess = (best - figure.value) / (check.limit - figure.value);
        const double wanted = std::fmin(mostRoundsNamed, std::ceil(static_cast<double>(rounds) * excess * excess));
        check.roundsNeeded = std::max({rounds + 1, fewestRounds(alpha), static_cast<std::size_t>(wanted)});
    }
}

GateCheck checkCase(const GateInput& input) {
    GateCheck check{.caseIndex = input.caseIndex,
                    .subject = input.head.cases[input.caseIndex].id,
                    .contender = input.test.contender,
                    .against = input.test.against,
                    .metric = input.test.metric,
                    .limit = input.gate.limit,
                    .atMost = input.gate.atMost};
    const Counts counts = countsOf(input.own);
    if (counts.attempts == 0) {
        return noSample(std::move(check), input.test.contender);
    }
    if (input.gate.kind == GateKind::PassRate) {
        return checkDirectly(std::move(check), counts.passRate(), counts.attempts);
    }
    if (input.gate.kind == GateKind::Budget) {
        return input.test.metricIndex ? checkBudget(std::move(check), input) : noValue(std::move(check));
    }
    if (counts.passed < counts.attempts) {
        return decided(std::move(check), GateOutcome::Failed, failures(input.test.contender, counts));
    }
    if (!input.test.metricIndex || !hasAllValues(input.own, *input.test.metricIndex)) {
        return noValue(std::move(check));
    }
    Yardstick yardstick(input.head, *input.test.metricIndex);
    yardstick.alpha = input.gate.alpha;
    return input.gate.usesBaseline(input.test) ? checkAgainstBaseline(std::move(check), input, yardstick)
                                               : checkAgainstContender(std::move(check), input, yardstick);
}

} // namespace contend
