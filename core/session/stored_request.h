#pragma once

#include "core/prepare/revision.h"
#include "core/record/journal_lines.h"

namespace contend {

/// The request that a journal's run was started with, held to the contenders that it has.
Result<RunRequest> storedRequest(const JournalHeader& header);

/// The commit that `--against` meant when the run started.
std::optional<Revision> storedRevision(const JournalHeader& header);

} // namespace contend
