#pragma once

#include "core/plan/plan.h"

namespace contend {

/// Reads the manifest and the suite, and makes the plan. There is none where either is refused. `tolerated` picks
/// refusals of the suite that do not matter to the caller.
Loaded<std::optional<Plan>> loadPlan(RunRequest request, const std::function<bool(const Diagnostic&)>& tolerated = {});

/// Each declared variable must be set.
Diagnostics checkVariables(const Plan& plan);

/// All that would stop the plan from running, as far as it can be told before anything is built.
Diagnostics checkPrerequisites(const Plan& plan);

/// Refuses with the first of the problems that is no warning.
inline Result<> requireNone(const Diagnostics& problems) {
    const Diagnostic* refusal = firstRefusal(problems);
    return refusal != nullptr ? Refusal(*refusal) : Result<>();
}

} // namespace contend
