#pragma once

#include "core/base/files.h"

namespace contend {

/// Refuses a place where a report or a copy of a run cannot be written, or would destroy a recorded run, a suite or
/// something that is no plain file.
Result<> checkExportTarget(const Path& file);

} // namespace contend
