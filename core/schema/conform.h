#pragma once

#include "core/schema/shape.h"
#include "core/syntax/faults.h"

namespace contend {

/// Reports unknown, repeated and missing keys and wrong types. What is refused becomes `Invalid`, and plain YAML
/// scalars get the type of their field, so that the tree can then be read without further checks.
void conform(Node& root, const Shape& shape, const Faults& faults);

/// The alternative of `shape` that `node` is written in; `shape` itself where it has none; null where nothing fits.
const Shape* fittingShape(const Node& node, const Shape& shape);

} // namespace contend
