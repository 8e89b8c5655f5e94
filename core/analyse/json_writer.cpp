#include "core/analyse/json_writer.h"

#include "core/base/limits.h"

#include <utility>

namespace contend {

Result<> JsonWriter::write(const Sink& sink, Layout layout, const std::function<void(JsonWriter&)>& value) {
    JsonWriter out(sink, layout);
    value(out);
    out.breakLine();
    out.drain();
    return std::move(out.m_written);
}

JsonWriter& JsonWriter::operator[](std::string_view key) {
    text(key);
    return endKey();
}

void JsonWriter::text(std::string_view value) {
    m_token.clear();
    appendJsonString(m_token, value);
    putValue(m_token);
}

void JsonWriter::count(std::size_t value) {
    const fmt::format_int digits(value);
    putValue({digits.data(), digits.size()});
}

void JsonWriter::flag(bool value) {
    putValue(value ? "true" : "false");
}

void JsonWriter::null() {
    putValue("null");
}

void JsonWriter::number(double value) {
    m_token.clear();
    appendJsonNumber(m_token, value);
    putValue(m_token);
}

void JsonWriter::json(const Json& value) {
    if (value.is_object()) {
        object([&] { members(value); });
    } else if (value.is_array()) {
        array(value, [&](const Json& item) { json(item); });
    } else {
        m_token.clear();
        appendJson(m_token, value);
        putValue(m_token);
    }
}

void JsonWriter::members(const Json& object) {
    for (const auto& [key, member] : object.get_ref<const Json::object_t&>()) {
        (*this)[key].json(member);
    }
}

void JsonWriter::putValue(std::string_view token) {
    startValue();
    std::ranges::copy(token, extend(token.size()));
}

JsonWriter& JsonWriter::endKey() {
    m_text.push_back(':');
    if (m_indented) {
        m_text.push_back(' ');
    }
    m_afterKey = true;
    return *this;
}

void JsonWriter::startValue() {
    if (!std::exchange(m_afterKey, false) && m_depth > 0) {
        if (!m_empty) {
            m_text.push_back(',');
        }
        breakLine();
    }
    m_empty = false;
}

void JsonWriter::breakLine() {
    if (m_indented) {
        char* line = extend(1 + 2 * m_depth);
        line[0] = '\n';
        std::fill_n(line + 1, 2 * m_depth, ' ');
    }
}

void JsonWriter::open(char bracket) {
    startValue();
    m_text.push_back(bracket);
    ++m_depth;
    m_empty = true;
}

void JsonWriter::close(char bracket) {
    --m_depth;
    if (!std::exchange(m_empty, false)) {
        breakLine();
    }
    m_text.push_back(bracket);
    if (m_text.size() >= 256 * limits::kibibyte) {
        drain();
    }
}

void JsonWriter::drain() {
    if (m_written) {
        m_written = m_sink({m_text.data(), m_text.size()});
    }
    m_text.clear();
}

} // namespace contend
