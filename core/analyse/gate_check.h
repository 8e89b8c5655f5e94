#pragma once

#include "core/analyse/gate_plan.h"

namespace contend {

/// One test of a gate, on one case.
struct GateInput {
    const RunHead& head;
    const GatePlan& plan;
    const PlannedGate& gate;
    const PlannedGate::Test& test;
    CaseIndex caseIndex;
    Rounds own;
    Rounds other; ///< Of `test.against`.
};

/// For a geometric mean, the case's own speed-up: it passes if it can be trusted, and is clear once it is not rough.
GateCheck checkCase(const GateInput& input);

/// Sets the outcome from the figure and the limit. `canFail` is false where the figure has no true interval.
void judgeAgainstLimit(GateCheck& check, bool canFail, std::size_t rounds, double alpha);

} // namespace contend
