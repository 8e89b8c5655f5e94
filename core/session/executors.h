#pragma once

#include "core/session/sitting.h"

namespace contend {

/// Runs the unfinished cases on this machine, one bench per slot, each on a thread and cores of its own.
Result<> runLocally(Sitting& sitting, const Strings& slotNames);

/// Runs them as tasks of Slurm job arrays, and merges what those record. Waits for tasks that an earlier sitting left.
Result<> runOnSlurm(Sitting& sitting);
/// Cancels the run's jobs, and waits until they have gone.
Result<> cancelSlurmJobs(const Sitting& sitting);

/// One task of such an array: takes the part of a run that `journal` describes as far as it goes.
Result<> runClusterTask(const Path& journal, Controls& controls);

} // namespace contend
