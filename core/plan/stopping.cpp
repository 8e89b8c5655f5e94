#include "core/plan/stopping.h"

#include "core/analyse/gate_check.h"

#include <bit>

namespace contend {
namespace {

constexpr std::uint32_t leastRounds = 4;
constexpr double leastSeconds = 1;
constexpr std::uint32_t leastRoundsUnsettled = 10;
constexpr std::uint32_t mostRoundsForGates = 100;
constexpr double loneTolerance = 0.05;

/// A look costs time in proportion to the rounds, so from 128 on it comes about every 2% of them.
bool isLookedAt(std::uint32_t rounds) {
    return rounds % std::max(1U, std::bit_floor(rounds) / 64) == 0;
}

using RoundsByContender = std::vector<std::vector<const Sample*>>;

bool standingIsSettled(const RunHead& head, const RoundsByContender& rounds) {
    const Yardstick yardstick(head, Focus().metricIn(head));
    std::vector<std::size_t> present;
    for (std::size_t index = 0; index < rounds.size(); ++index) {
        if (!rounds[index].empty() && head.contenders[index].revision.empty()) {
            present.push_back(index);
        }
    }
    if (present.empty()) {
        return false;
    }
    // Where ours does not run, the first rival takes its place.
    const auto ours = head.contenderNamed(head.ours);
    const std::size_t own = ours && !rounds[*ours].empty() ? ours->value : present.front();
    if (present.size() == 1) {
        const Estimate median = medianOf(passedValues(rounds[own], yardstick.metric), yardstick.exact);
        return std::max(median.high - median.value, median.value - median.low) <=
               loneTolerance * std::abs(median.value);
    }
    return std::ranges::all_of(present, [&](std::size_t rival) {
        return rival == own || duelBetween(rounds[own], rounds[rival], yardstick).outcome != DuelOutcome::Undecided;
    });
}

struct GateState {
    bool clear = true;
    bool leaningToFail = false;
};

GateState gateStateOf(const RunHead& head, const GatePlan& plan, CaseIndex index, const RoundsByContender& rounds) {
    const auto of = [&](std::optional<ContenderIndex> who) { return who ? Rounds(rounds[*who]) : Rounds(); };
    GateState state;
    for (const PlannedGate& gate : plan.gates) {
        for (const PlannedGate::Test& test : gate.tests) {
            const CaseInfo& info = head.cases[index];
            if (gate.covers(info) && PlannedGate::isSupported(info, test) && plan.canRun(gate, test)) {
                const GateCheck check =
                    checkCase({head, plan, gate, test, index, of(test.contenderIndex), of(test.againstIndex)});
                state.clear = state.clear && check.clear;
                state.leaningToFail = state.leaningToFail || (!check.clear && check.outcome == GateOutcome::Undecided);
            }
        }
    }
    return state;
}

} // namespace

bool StoppingRule::hasEnoughRounds(std::span<const Sample> samples, std::uint32_t rounds, double elapsedSeconds,
                                   double maxTimeSeconds) const {
    // Where the fingerprint has changed, the run must be able to serve as the new baseline.
    if (rounds < (m_gates.changedParts.empty() ? leastRounds : leastRoundsUnsettled)) {
        return false;
    }
    const bool outOfTime = rounds >= leastRoundsUnsettled && elapsedSeconds >= maxTimeSeconds;
    if (std::ranges::none_of(samples, &Sample::passed) || (outOfTime && rounds >= mostRoundsForGates)) {
        return true;
    }
    if (!outOfTime && (elapsedSeconds < leastSeconds || !isLookedAt(rounds))) {
        return false;
    }
    RoundsByContender byContender(m_head->contenders.size());
    for (const Sample& sample : samples) {
        if (!sample.skipped) {
            byContender[sample.contender].push_back(&sample);
        }
    }
    if (!outOfTime && !standingIsSettled(*m_head, byContender)) {
        return false;
    }
    const GateState gates = gateStateOf(*m_head, m_gates, samples.front().caseIndex, byContender);
    return outOfTime ? !gates.leaningToFail : gates.clear;
}

} // namespace contend
