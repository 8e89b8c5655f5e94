#pragma once

#include "core/evidence/run.h"
#include "core/plan/request.h"

#include <atomic>

namespace contend {

struct TrialCheck {
    Json assertion;
    bool held = false;
    std::optional<Json> found;
    std::string note;
};

/// One contender's answer to one case, with secrets taken out.
struct Trial {
    std::string contender;
    std::string unsupported; ///< The reason; then nothing else is set.
    Sample sample;           ///< Its values are by the built-in metrics.
    SampleDetail detail;     ///< `output` is the whole answer, not only what assertions point at.
    std::vector<TrialCheck> checks;
    std::string stderrText; ///< Its last 64 KiB.
};

/// Runs one case once, builds included, and records nothing. A case need have no assertion yet. `caseId` may be that of
/// a matrix or a glob, whose first case is then taken. Blocks; ends early, leaving no process, once `stop` is set.
Result<std::vector<Trial>> tryCase(RunRequest request, const std::string& caseId, const std::atomic<bool>& stop);

} // namespace contend
