#pragma once

#include "core/syntax/node.h"

namespace contend::ui {

/// A file's bytes, the text that stands for them in the editor, and the way back. That text has plain line feeds and no
/// byte order mark, and very long lines of JSON are folded, since Qt lays a whole line out again for every key.
class StoredText {
public:
    StoredText() = default;
    StoredText(std::string bytes, Syntax syntax);

    [[nodiscard]] const std::string& editable() const { return m_editable; }

    [[nodiscard]] bool isFolded() const { return m_folded; }

    /// What to write for an edited text. A line that is still there keeps its bytes and its ending.
    [[nodiscard]] std::string bytesFor(std::string_view edited) const;

private:
    std::string m_bytes;
    std::string m_editable;
    std::vector<Span> m_lines{Span{}}; ///< In the bytes, without their endings. A fold has no ending.
    bool m_folded = false;
};

/// Line breaks become line feeds, and what else QTextDocument would break a line at becomes its escape.
std::string editableText(std::string_view text);

} // namespace contend::ui
