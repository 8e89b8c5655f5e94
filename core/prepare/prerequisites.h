#pragma once

#include "core/plan/plan.h"

namespace contend {

/// Reads the manifest and the suite, and makes the plan. There is none where either is refused. `tolerated` picks
/// refusals of the suite that do not matter to the caller.
Loaded<std::optional<Plan>> loadPlan(RunRequest request, const std::function<bool(const Diagnostic&)>& tolerated = {});

/// All that would stop the plan from running, as far as it can be told before anything is built.
Diagnostics checkPrerequisites(const Plan& plan);

} // namespace contend
