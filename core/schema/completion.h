#pragma once

#include "core/schema/shape.h"
#include "core/syntax/edit.h"

namespace contend {

/// A path with what the field table says of it.
struct FieldPlace {
    NodePath path;
    const Shape* shape = nullptr; ///< Null under a key that the table does not know.
    const Field* field = nullptr; ///< The nearest one at or above the path.
    Span word;                    ///< The key or value at the offset that was asked about.
};

FieldPlace placeOf(const Shape& root, const NodePath& path);
/// On a key, the place is that of its value. The text need not parse.
FieldPlace placeAt(SourceText source, const Shape& root, std::size_t offset);

struct Completion {
    std::string label;
    const Field* field = nullptr; ///< For its help.
    TextEdit edit;
    std::size_t caret = 0;    ///< Where typing goes on, within the replacement.
    std::size_t selected = 0; ///< The bytes from the caret on that are only a suggestion, for typing to replace.
};

/// The keys or values that may stand at the offset and hold what is typed there. The text need not parse.
std::vector<Completion> completionsAt(SourceText source, const Shape& root, std::size_t offset);

/// The shapes that a value may be written in: those of an `Either`, else the one.
std::vector<const Shape*> alternativesOf(const Shape& shape);
/// The least that has the shape, to be filled in: a record has its required keys.
Json starterValue(const Shape& shape);
/// In the language of the window.
QString helpOf(const Field& field);

} // namespace contend
