#pragma once

#include "core/base/limits.h"
#include "core/syntax/node.h"

namespace contend {

/// The refusal never quotes the text, which may hold a secret.
Result<Json> parseJson(std::string_view text, std::size_t nesting = limits::nesting);

Result<Node> readJsonNodes(std::string_view text);

/// A repeated key keeps its first place and its last value.
void mergeRepeatedKeys(Json& object);

} // namespace contend
