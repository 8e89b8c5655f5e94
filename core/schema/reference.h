#pragma once

#include "core/schema/shape.h"

namespace contend {

/// Markdown: a table of keys for the record, and one for each record within it.
std::string keyReference(const Shape& shape);

/// A sentence of help as Markdown, with its placeholders as code.
std::string helpMarkdown(std::string_view help);

} // namespace contend
