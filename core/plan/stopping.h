#pragma once

#include "core/analyse/gate_plan.h"

namespace contend {

/// Decides when a case with automatic repetitions has had enough rounds. Make one for the whole run, since it reads
/// all cases and the baseline; the head must outlive it. Several threads may ask at once.
class StoppingRule {
public:
    explicit StoppingRule(const RunHead& head) : m_head(&head), m_gates(head) {}

    /// `samples` are the case's counted samples in the order of execution, in `rounds` whole rounds that took
    /// `elapsedSeconds`. `maxTimeSeconds` is for the case as a whole.
    [[nodiscard]] bool hasEnoughRounds(std::span<const Sample> samples, std::uint32_t rounds, double elapsedSeconds,
                                       double maxTimeSeconds) const;

private:
    const RunHead* m_head;
    GatePlan m_gates;
};

} // namespace contend
