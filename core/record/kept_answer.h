#pragma once

#include "core/judge/judge.h"

namespace contend {

/// The answer that a recorded sample gave, with all that `rubric` reads. A refusal says why it cannot be had.
/// `restorable` names the variables that have the value now that they had then.
Result<Json> keptAnswer(const Path& runFolder, const SampleDetail& detail, const Rubric& rubric, bool isCommand,
                        const Secrets& secrets, const Strings& restorable);

/// Gives another run the sample's kept files. One that has been deleted is struck from the detail.
Result<> copyKeptFiles(const Path& runFolder, SampleDetail& detail, const Path& otherRunFolder);

} // namespace contend
