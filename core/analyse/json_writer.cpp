#include "core/analyse/json_writer.h"

#include "core/base/limits.h"

#include <utility>

namespace contend {

JsonWriter& JsonWriter::operator[](std::string_view key) {
    text(key);
    m_text += m_layout == Layout::Indented ? ": " : ":";
    m_afterKey = true;
    return *this;
}

void JsonWriter::text(std::string_view value) {
    startValue();
    appendJsonString(m_text, value);
}

void JsonWriter::number(double value) {
    startValue();
    appendJsonNumber(m_text, value);
}

void JsonWriter::json(const Json& value) {
    if (value.is_object()) {
        object([&] {
            for (const auto& [key, member] : value.get_ref<const Json::object_t&>()) {
                (*this)[key].json(member);
            }
        });
    } else if (value.is_array()) {
        array(value, [&](const Json& item) { json(item); });
    } else {
        startValue();
        appendJson(m_text, value);
    }
}

void JsonWriter::startValue() {
    if (!std::exchange(m_afterKey, false) && m_depth > 0) {
        if (!m_empty) {
            m_text += ',';
        }
        breakLine();
    }
    m_empty = false;
}

void JsonWriter::breakLine() {
    if (m_layout == Layout::Indented) {
        m_text.append(1, '\n').append(2 * m_depth, ' ');
    }
}

void JsonWriter::open(char bracket) {
    startValue();
    m_text += bracket;
    ++m_depth;
    m_empty = true;
}

void JsonWriter::close(char bracket) {
    --m_depth;
    if (!std::exchange(m_empty, false)) {
        breakLine();
    }
    m_text += bracket;
    if (m_drain && m_text.size() >= 64 * limits::kibibyte) {
        m_drain(m_text);
        m_text.clear();
    }
}

} // namespace contend
