#pragma once

#include "core/base/files.h"

namespace contend {

/// Refuses a place where a report or a copy of a run cannot be written, or would destroy a recorded run, a suite or
/// something that is no plain file. `sources` are the files that the export is made from.
Result<> checkExportTarget(const Path& file, const std::vector<Path>& sources = {});

} // namespace contend
