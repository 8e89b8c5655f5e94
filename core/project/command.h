#pragma once

#include "core/syntax/faults.h"

namespace contend {

/// A command or a hook, with its placeholders not yet filled.
struct Command {
    Strings words;      ///< Already split, each with a leading `~/` expanded. Empty for a script.
    std::string script; ///< For /bin/sh.
    Span span;

    [[nodiscard]] bool isShell() const { return words.empty(); }

    void fields(auto& io) {
        io("words", words);
        io("script", script);
    }
};

/// Splits as a POSIX shell would, with quotes and backslashes, but expands nothing. Refuses an open quote, an empty
/// command and an unquoted shell operator; the hint of the last is left for the caller to word.
Result<Strings> splitWords(std::string_view text);

/// A conforming string, list or `{shell: …}`.
std::optional<Command> readCommand(const Node& node, const Faults& faults);

} // namespace contend
