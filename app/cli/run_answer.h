#pragma once

#include "app/cli/command.h"
#include "core/analyse/gates.h"

namespace contend::cli {

struct RunOutput {
    std::string file; ///< A copy of the run goes here, and its HTML page beside it.
    bool open = false;
};

/// Answers for a run that has just ended: the standing, the gates with their exit code, a baseline candidate where
/// the fingerprint changed, and the files of `output`. `runFile` and `manifestFolder` are empty for `quick`.
Result<Exit> answerRun(Context& context, const Run& run, const Path& runFile, const Path& manifestFolder,
                       const RunOutput& output);

/// The exit code. Where the baseline's fingerprint differs, it first writes a candidate into `manifestFolder`.
Exit concludeGates(const Run& run, const GateReport& report, const Path& manifestFolder);

void openInDesktop(const Path& file);

} // namespace contend::cli
