#pragma once

#include "core/syntax/value_writer.h"

namespace contend {

/// Works out which bytes change when one entry of a list or a map does. An entry is a value with its key or dash.
class Splicer {
public:
    explicit Splicer(SourceText source) : m_text(source.text), m_syntax(source.syntax), m_writer(source) {}

    /// `parent` is null for the root.
    [[nodiscard]] TextEdit replace(const Node* parent, const Node& node, const Json& value) const;
    /// Adds the only entry of `addition` after the last one of `container`.
    [[nodiscard]] TextEdit add(const Node* parent, const Node& container, const Json& addition) const;
    [[nodiscard]] TextEdit remove(const Node* parent, const Node& container, const Node& node) const;
    [[nodiscard]] TextEdit duplicate(const Node& container, const Node& node, const std::string& key) const;
    [[nodiscard]] TextEdit rename(const Node& node, const std::string& key) const;

    /// False for a member that a YAML merge has brought in from elsewhere.
    static bool isWrittenIn(const Node& container, const Node& node);

private:
    [[nodiscard]] std::string indentOfLine(std::size_t offset) const;
    [[nodiscard]] std::string indentUpTo(std::size_t offset) const;
    [[nodiscard]] bool startsLine(std::size_t offset) const;
    [[nodiscard]] std::size_t nextToken(std::size_t offset) const;
    [[nodiscard]] std::size_t entryBegin(const Node& container, const Node& node) const;
    [[nodiscard]] std::size_t valueEnd(const Node& node) const;
    [[nodiscard]] std::string slice(std::size_t begin, std::size_t end) const;
    [[nodiscard]] TextEdit replaceRoot(const Node& root, const Json& value) const;
    [[nodiscard]] TextEdit insertAfter(const Node& container, const Node& node, const std::string& entry) const;
    [[nodiscard]] TextEdit removeBracketed(const Node& container, const Node& node) const;

    std::string_view m_text;
    Syntax m_syntax;
    ValueWriter m_writer;
};

} // namespace contend
