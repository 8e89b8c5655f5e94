#pragma once

#include "core/syntax/edit.h"

namespace contend {

/// Compact JSON, with escapes for the characters that YAML forbids or takes for a line break.
std::string jsonForYaml(const Json& value);

/// Writes values in the manner of one file.
class ValueWriter {
public:
    explicit ValueWriter(SourceText source);

    [[nodiscard]] const std::string& newline() const { return m_newline; }

    /// On one line. In YAML a text needs quotes sooner where it stands between brackets.
    [[nodiscard]] std::string inlined(const Json& value, bool inBrackets = true) const;
    /// Between brackets, over several lines unless it is short and flat. `indent` is that of its first line.
    [[nodiscard]] std::string bracketed(const Json& value, const std::string& indent) const;
    /// What follows the colon of a YAML key, or the dash of an item, that stands at `indent`.
    [[nodiscard]] std::string afterColon(const Json& value, const std::string& indent) const;
    [[nodiscard]] std::string afterDash(const Json& value, const std::string& indent) const;
    /// A YAML value whose first line has already been indented.
    [[nodiscard]] std::string block(const Json& value, const std::string& indent) const;
    [[nodiscard]] bool needsBlock(const Json& value) const;

private:
    [[nodiscard]] bool fitsOneLine(const Json& value) const;

    Syntax m_syntax;
    std::string m_newline = "\n";
    std::string m_step = "  ";
};

} // namespace contend
