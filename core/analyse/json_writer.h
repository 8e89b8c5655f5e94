#pragma once

#include "core/base/json.h"

#include <functional>

namespace contend {

/// Writes JSON straight to text. A standing of 100,000 cells would cost ten times as much as a tree of values.
class JsonWriter {
public:
    enum class Layout { Compact, Indented };

    /// `drain` is given the text piece by piece, so that a large answer is never in memory. `take` gives the rest.
    explicit JsonWriter(Layout layout = Layout::Indented, std::function<void(std::string_view)> drain = {})
        : m_layout(layout), m_drain(std::move(drain)) {}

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
    std::function<void(std::string_view)> m_drain;
    std::string m_text;
    std::size_t m_depth = 0;
    bool m_afterKey = false;
    bool m_empty = true; ///< The innermost object or array has nothing in it yet.
};

} // namespace contend
