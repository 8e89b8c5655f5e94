#pragma once

#include "core/syntax/edit.h"

namespace contend {

/// What stands at an offset of a text that is being typed, and so need not parse.
struct Spot {
    enum class Role {
        Nothing, ///< In a comment, inside a YAML block scalar, or after the document.
        Key,
        Value,
        KeyOrValue, ///< The first word of a deeper YAML line or after a dash, while no colon follows it.
    };

    Role role = Role::Nothing;
    NodePath path; ///< Of the value; for a key, of its map.
    Span word;     ///< With its quotes; empty between words.
    std::string typed;
    Strings otherKeys; ///< Of the same map.
    bool colonFollows = false;
    bool inBrackets = false;
};

Spot spotAt(SourceText source, std::size_t offset);

} // namespace contend
