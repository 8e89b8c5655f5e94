#pragma once

#include "core/base/files.h"
#include "core/base/text.h"

namespace contend {

/// A file below `resources/`, with each `@KEY@` replaced.
std::string bundledText(const std::string& name, const StringMap& values = {});

/// Makes the folders too, and refuses a file that is there. A text that starts with `#!` becomes executable.
Result<> writeNewFile(const Path& file, std::string_view text);

/// Counts a link that leads nowhere too.
bool isTaken(const Path& path);
Refusal refuseToOverwrite(const Path& path);

} // namespace contend
