#pragma once

#include "core/base/files.h"
#include "core/base/text.h"

namespace contend {

/// The files that match, sorted, and relative to `base` unless the pattern is absolute. `**` stands for any number of
/// folders. As in a shell, a wildcard skips hidden names and `**` follows no link. Stops once it has more than `limit`.
Strings matchingFiles(const Path& base, const std::string& pattern, std::size_t limit);

} // namespace contend
