#pragma once

#include "core/syntax/node.h"

namespace contend {

/// Reads one YAML document of valid UTF-8, with its aliases and merge keys resolved.
Result<Node> readYamlNodes(std::string_view text);

} // namespace contend
