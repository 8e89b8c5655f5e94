#pragma once

#include "core/base/files.h"
#include "core/base/json.h"

namespace contend {

/// Writes JSON straight to a sink, so that a large answer is never in memory. A standing of 100,000 cells would cost
/// ten times as much as a tree of values.
class JsonWriter {
public:
    enum class Layout { Compact, Indented };

    /// `value` writes one value. An indented document ends its last line.
    static Result<> write(const Sink& sink, Layout layout, const std::function<void(JsonWriter&)>& value);

    /// The next value is this member of the open object.
    JsonWriter& operator[](std::string_view key);

    /// The same for a literal, which needs no escaping.
    template <std::size_t Size>
    JsonWriter& operator[](const char (&key)[Size]) { // NOLINT(*-avoid-c-arrays)
        startValue();
        char* quoted = extend(Size + 1);
        quoted[0] = quoted[Size] = '"';
        std::copy_n(key, Size - 1, quoted + 1);
        return endKey();
    }

    void text(std::string_view value);
    void count(std::size_t value);
    void flag(bool value);
    void null();
    /// A whole number has no fraction, and NaN is written as null.
    void number(double value);
    void json(const Json& value);
    /// Those of an object, as members of the open one.
    void members(const Json& object);

    void object(const auto& writeMembers) {
        open('{');
        writeMembers();
        close('}');
    }

    void array(const auto& items, const auto& writeItem) {
        open('[');
        for (const auto& item : items) {
            writeItem(item);
        }
        close(']');
    }

private:
    JsonWriter(const Sink& sink, Layout layout) : m_sink(sink), m_indented(layout == Layout::Indented) {}

    char* extend(std::size_t bytes) {
        m_text.resize(m_text.size() + bytes);
        return m_text.end() - bytes;
    }

    void putValue(std::string_view token);
    JsonWriter& endKey();
    void startValue();
    void breakLine();
    void open(char bracket);
    void close(char bracket);
    void drain();

    const Sink& m_sink;
    bool m_indented;
    Result<> m_written;
    fmt::memory_buffer m_text;
    std::string m_token;
    std::size_t m_depth = 0;
    bool m_afterKey = false;
    bool m_empty = true; ///< The innermost object or array has nothing in it yet.
};

} // namespace contend
