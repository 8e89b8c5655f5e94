#pragma once

#include "core/schema/shape.h"
#include "core/syntax/node.h"

namespace contend {

/// A conforming tree in the form that is hashed: keys in the order of the table, and no key that changes nothing.
Json canonicalForm(const Node& node, const Shape& shape);

} // namespace contend
