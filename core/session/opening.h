#pragma once

#include "core/prepare/revision.h"
#include "core/session/sitting.h"

namespace contend {

struct Clearance {
    Diagnostics problems;
    std::optional<Revision> revision;
    Json baseline;
};

/// Every check that comes before a new run. Adds the revision of `--against` to the plan, as it will run from `work`.
Clearance clearForStart(Plan& plan, const Path& work);

/// Checks the request, and starts the journal of a new run.
Result<> openNewRun(Sitting& sitting, RunRequest request);

/// Locks and reads the journal of the run that the request names, and plans it again.
Result<> reopenRun(Sitting& sitting, const RunRequest& request);

/// The head of the sitting's plan, with the identity and the start of the run.
RunHead currentHead(const Sitting& sitting, const JournalHeader& header);

} // namespace contend
