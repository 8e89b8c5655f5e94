#pragma once

#include "core/project/manifest.h"
#include "core/project/rules.h"

namespace contend {

/// What follows `group.` in a placeholder's name: `file` for `input.file`.
std::optional<std::string> keyIn(std::string_view group, std::string_view name);

std::vector<PlaceholderUse> placeholdersIn(const Command& command, const std::string& key);

/// Refuses a placeholder that can never have a value under its key. `node` holds it. Those that only a case can fill
/// are checked with the suite.
void checkPlaceholder(const PlaceholderUse& use, const Node& node, const StringMap& parameters,
                      const Manifest& manifest, const Checker& checker);

} // namespace contend
