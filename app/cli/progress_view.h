#pragma once

#include "app/cli/command.h"
#include "core/session/run_session.h"

namespace contend::cli {

/// `--progress`
Option progressOption(std::string& mode);

/// Runs a session in the foreground: shows its progress on stderr, and stops it on Ctrl-C, SIGTERM and SIGHUP.
Result<FinishedRun> runInTerminal(RunRequest request, const std::string& progressMode);

} // namespace contend::cli
