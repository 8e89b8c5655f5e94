#include "core/syntax/value_writer.h"

#include <QRegularExpression>

namespace contend {
namespace {

constexpr std::size_t longestInlineValue = 80;

bool canStandUnquoted(const QString& text, bool inBrackets) {
    static const QRegularExpression word(R"(\A(?:[\p{L}\p{N}/_$(]|[-.~][\p{L}/]|--\p{L}|\.\./)(?:[^\p{C}\p{Z}]| )*\z)");
    static const QRegularExpression readAsOther(R"(: | #|[: ]\z|\A(?:[\d_.:+-]+(?:e[+-]?\d+)?|0[xob]\w+|\.inf|\.nan)\z)"
                                                R"(|\A(?:true|false|null|yes|no|on|off)\z)",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression punctuation(R"([][{},:?])");
    return word.match(text).hasMatch() && !text.contains(readAsOther) && !(inBrackets && text.contains(punctuation));
}

} // namespace

std::string jsonForYaml(const Json& value) {
    QString quoted;
    for (const QChar character : qt(compactJson(value))) {
        const char16_t unit = character.unicode();
        const bool escape =
            (unit >= 0x7F && unit <= 0x9F) || unit == 0x2028 || unit == 0x2029 || unit == 0xFEFF || unit >= 0xFFFE;
        quoted += escape ? qt(fmt::format("\\u{:04x}", static_cast<unsigned>(unit))) : QString(character);
    }
    return quoted.toStdString();
}

ValueWriter::ValueWriter(SourceText source) : m_syntax(source.syntax) {
    const std::string_view text = source.text;
    std::size_t end = text.find('\n');
    if (end != std::string_view::npos && text.substr(0, end).ends_with('\r')) {
        m_newline = "\r\n";
    }
    for (; end != std::string_view::npos; end = text.find('\n', end + 1)) {
        const std::size_t first = text.find_first_not_of(m_syntax == Syntax::Json ? " \t" : " ", end + 1);
        if (first != std::string_view::npos && first > end + 1 && text.find_first_of("#\r\n", first) != first) {
            m_step = text.substr(end + 1, first - end - 1);
            break;
        }
    }
}

std::string ValueWriter::inlined(const Json& value, bool inBrackets) const {
    if (value.is_string() && m_syntax == Syntax::Yaml) {
        return canStandUnquoted(qt(plainText(value)), inBrackets) ? plainText(value) : jsonForYaml(value);
    }
    if (!value.is_structured()) {
        return compactJson(value);
    }
    Strings parts;
    for (const auto& [key, item] : value.items()) {
        parts.push_back((value.is_object() ? inlined(key) + ": " : "") + inlined(item));
    }
    return value.is_object() ? "{" + join(parts) + "}" : "[" + join(parts) + "]";
}

/// A map with several members, some of them collections, is likely to grow, even if it is short now.
bool ValueWriter::fitsOneLine(const Json& value) const {
    const auto listsMaps = [](const Json& item) {
        return item.is_array() && std::ranges::any_of(item, &Json::is_object);
    };
    if (!value.is_structured()) {
        return true;
    }
    const bool nested = value.is_object() && value.size() > 2 && std::ranges::any_of(value, &Json::is_structured);
    return !nested && !listsMaps(value) && std::ranges::none_of(value, listsMaps) &&
           inlined(value).size() <= longestInlineValue;
}

std::string ValueWriter::bracketed(const Json& value, const std::string& indent) const {
    if (fitsOneLine(value)) {
        return inlined(value);
    }
    const std::string inner = indent + m_step;
    Strings parts;
    for (const auto& [key, item] : value.items()) {
        parts.push_back(inner + (value.is_object() ? inlined(key) + ": " : "") + bracketed(item, inner));
    }
    return (value.is_object() ? "{" : "[") + m_newline + join(parts, "," + m_newline) + m_newline + indent +
           (value.is_object() ? "}" : "]");
}

bool ValueWriter::needsBlock(const Json& value) const {
    return value.is_object() ? !value.empty() : !fitsOneLine(value);
}

std::string ValueWriter::block(const Json& value, const std::string& indent) const {
    if (!needsBlock(value)) {
        return inlined(value, false);
    }
    Strings lines;
    for (const auto& [key, item] : value.items()) {
        lines.push_back(value.is_object() ? inlined(key) + ":" + afterColon(item, indent)
                                          : "-" + afterDash(item, indent));
    }
    return join(lines, m_newline + indent);
}

std::string ValueWriter::afterColon(const Json& value, const std::string& indent) const {
    return (needsBlock(value) ? m_newline + indent + m_step : " ") + block(value, indent + m_step);
}

std::string ValueWriter::afterDash(const Json& value, const std::string& indent) const {
    return " " + block(value, indent + "  ");
}

} // namespace contend
