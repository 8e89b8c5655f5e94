#pragma once

#include "core/evidence/run.h"
#include "core/plan/plan.h"

namespace contend {

/// The top of the git work tree that holds a path, found without starting git.
std::optional<Path> workTreeOf(const Path& path);

/// All that is known of a run before anything is built. It holds no secret.
RunHead describeRun(const Plan& plan);

/// Puts a machine into a run's head, and its parts into the fingerprint.
void recordMachine(RunHead& head, Machine machine);

} // namespace contend
