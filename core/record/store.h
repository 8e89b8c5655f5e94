#pragma once

#include "core/evidence/run.h"

namespace contend {

/// `bench-<14 digits of the UTC start>-<8 hex>`, from a time as `utcNow` gives it.
std::string newRunId(const std::string& startedAt);
/// `2027-01-02T17:05:43.409Z`
std::string utcNow();

inline Path journalFile(const Path& runFolder) {
    return runFolder / "samples.jsonl";
}

struct RunListing {
    RunHead head; ///< Only its listed fields.
    RunState state = RunState::Finished;
    Json summary; ///< As stored; null for a run that is not finished.
    Path file;    ///< The run file, or the journal.
};

/// Newest first. It reads no sample. A stray or damaged file gives a warning and hides no other run.
Loaded<std::vector<RunListing>> listRuns(const Path& resultsFolder);

/// A run file, a journal or a run's folder, or another tool's export.
Result<Run> openRun(const Path& path);

/// `reference` is an id, a file or `latest`; the last may be narrowed to one suite. `warn` hears of the files
/// that `latest` passes over, any of which may be the newest run.
Result<Run> findRun(const Path& resultsFolder, const std::string& reference, const std::string& suite = {},
                    const std::function<void(const Diagnostic&)>& warn = {});

} // namespace contend
