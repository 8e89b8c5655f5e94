#pragma once

#include "core/base/json.h"
#include "core/base/result.h"
#include "core/base/text.h"

namespace contend {

enum class Syntax { Json, Yaml };

/// A value in a user's file, with the place where it stands.
struct Node {
    /// `Invalid` marks a value that has been refused already, so that later rules keep quiet about it.
    enum class Kind : std::uint8_t { Null, Scalar, List, Map, Invalid };

    Kind kind = Kind::Null;
    bool plain = false; ///< An unquoted YAML scalar: text, until the field table gives it a type.
    bool block = false; ///< A YAML list or map that is laid out by indentation.
    bool alias = false; ///< Came through a YAML alias or merge; the spans of its children are at the anchor.
    Span span;
    Span keySpan;
    std::string key; ///< For a member of a map.
    Json scalar;
    std::vector<Node> children; ///< In the order of the text, repeated keys included.

    [[nodiscard]] const Node* find(std::string_view name) const;
    /// A null node where the member is missing, so that look-ups chain.
    const Node& operator[](std::string_view name) const;

    [[nodiscard]] bool isSet() const { return kind != Kind::Null && kind != Kind::Invalid; }

    [[nodiscard]] bool isInvalid() const { return kind == Kind::Invalid; }

    [[nodiscard]] std::string text(std::string_view otherwise = {}) const;
    [[nodiscard]] std::optional<double> number() const;
    [[nodiscard]] bool flag(bool otherwise = false) const;
    [[nodiscard]] Strings texts() const;
    [[nodiscard]] StringMap textMap() const;
    /// A short span to point at: the key of a collection, else the value.
    [[nodiscard]] Span mark() const;

    /// A repeated key keeps its first place and its last value.
    [[nodiscard]] Json toJson() const;
};

/// Reads JSON or YAML. The refusal of a syntax error has a span, but no file yet.
Result<Node> parseDocument(std::string_view text, Syntax syntax);

} // namespace contend
