#pragma once

#include "core/base/json.h"

namespace contend {

/// Writes JSON straight to text. A standing of 100,000 cells would cost ten times as much as a tree of values.
class JsonWriter {
public:
    enum class Layout { Compact, Indented };

    explicit JsonWriter(Layout layout = Layout::Indented) : m_layout(layout) {}

    /// The next value is this member of the open object.
    JsonWriter& operator[](std::string_view key);

    void text(std::string_view value);
    /// NaN is written as null.
    void number(double value);
    void json(const Json& value);

    void object(const auto& members) {
        open('{');
        members();
        close('}');
    }

    void array(const auto& items, const auto& writeItem) {
        open('[');
        for (const auto& item : items) {
            writeItem(item);
        }
        close(']');
    }

    std::string take() { return std::move(m_text); }

private:
    void startValue();
    void breakLine();
    void open(char bracket);
    void close(char bracket);

    Layout m_layout;
    std::string m_text;
    std::size_t m_depth = 0;
    bool m_afterKey = false;
    bool m_empty = true; ///< The innermost object or array has nothing in it yet.
};

} // namespace contend
