#pragma once

#include <QString>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace contend {

using Strings = std::vector<std::string>;
using StringMap = std::map<std::string, std::string>;

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline bool startsCodePoint(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

inline std::size_t byteOrderMarkSize(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

bool isUtf8(std::string_view bytes);
/// The bytes, with U+FFFD for each one that is not UTF-8.
std::string validUtf8(std::string_view bytes);

std::string_view trimmed(std::string_view text);
std::string_view firstLine(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const Strings& parts, std::string_view separator = ", ");
/// Like join, but names at most `most` and counts the rest.
std::string joinSome(const Strings& parts, std::size_t most = 20);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
bool contains(const Strings& list, std::string_view item);

template <class Map>
Strings keysOf(const Map& map) {
    Strings keys;
    for (const auto& entry : map) {
        keys.push_back(entry.first);
    }
    return keys;
}

/// The keys that only one map has, or whose values differ.
Strings differingKeys(const StringMap& a, const StringMap& b);

/// The whole text as a finite number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// The candidate that `typed` most likely misspells.
std::optional<std::string> nearest(std::string_view typed, const Strings& candidates);

/// One line that cannot steer a terminal: control characters are written as escapes.
std::string printable(std::string_view text);
/// The same, but line breaks and tabs stay.
std::string printableLines(std::string_view text);

/// The words as a POSIX shell must be given them.
std::string shellQuoted(const Strings& words);

} // namespace contend
