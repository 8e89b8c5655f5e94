#pragma once

#include "core/schema/shape.h"
#include "core/syntax/node.h"

namespace contend {

/// A JSON Schema (draft 7, which most editors read) of the keys and their types. Rules across keys are not in it.
Json jsonSchema(const Shape& shape, Syntax syntax);

} // namespace contend
