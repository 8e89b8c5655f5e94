#pragma once

#include "core/session/run_session.h"

namespace contend {

/// Judges the kept answers of a finished run against its suite as that is now, into a new run. Starts no contender.
Result<FinishedRun> regrade(const Project& project, const Run& origin);

} // namespace contend
