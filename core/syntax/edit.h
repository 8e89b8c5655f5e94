#pragma once

#include "core/syntax/node_path.h"

namespace contend {

struct SourceText {
    std::string_view text;
    Syntax syntax = Syntax::Json;
};

// Each edit follows the text's indentation and line endings and touches no other value. It is refused where the text
// does not parse, or where a YAML alias would carry the change to another place.

/// Missing maps on the way are made, and a new key goes last.
Result<TextEdit> setValue(SourceText source, const NodePath& path, const Json& value);
/// A missing list is made.
Result<TextEdit> appendValue(SourceText source, const NodePath& list, const Json& value);
Result<TextEdit> removeValue(SourceText source, const NodePath& path);
Result<TextEdit> renameKey(SourceText source, const NodePath& path, const std::string& key);
/// The copy follows the original, with its layout and comments. `key` names the copy of a map's member.
Result<TextEdit> duplicateValue(SourceText source, const NodePath& path, const std::string& key = {});

/// Gives each value of a JSON text a line of its own. Keys, strings and numbers stay as they are written.
Result<TextEdit> spreadOverLines(SourceText json);

std::string withEdit(std::string_view text, const TextEdit& edit);
/// The smallest edit that turns one text into the other without splitting a character or a CRLF.
TextEdit editBetween(std::string_view before, std::string_view after);

} // namespace contend
