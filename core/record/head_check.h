#pragma once

#include "core/evidence/run.h"

namespace contend {

/// Refuses a stored head, of a run file or a journal, that lacks what the analysis takes for granted.
Result<> checkHead(const RunHead& head);

} // namespace contend
