#pragma once

#include "app/cli/run_answer.h"
#include "core/plan/request.h"

namespace contend::cli {

/// Which suite and cases.
std::vector<Option> caseOptions(RunRequest& request);
/// Those, and which contenders.
std::vector<Option> selectionOptions(RunRequest& request);
/// How many rounds, and in which order.
std::vector<Option> roundOptions(RunRequest& request);
/// Against what and where the run is made.
std::vector<Option> settingOptions(RunRequest& request);
std::vector<Option> outputOptions(RunOutput& output);

std::vector<Option> concatenated(std::initializer_list<std::vector<Option>> lists);

/// So that a long run does not end in a file that cannot be written.
Result<> checkOutput(const RunOutput& output);

} // namespace contend::cli
