#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/format.h>
#include <numeric>

namespace contend {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const bool same = (letter | ' ') == (b[j - 1] | ' ');
            diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (same ? 0 : 1)}));
        }
    }
    return row.back();
}

bool isPlainAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

std::string escapeControls(std::string_view text, std::u16string_view kept) {
    if (isPlainAscii(text)) {
        return std::string(text);
    }
    QString shown;
    for (const QChar letter : qt(text)) {
        const char16_t code = letter.unicode();
        const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (kept.find(code) != std::u16string_view::npos || (letter.category() != QChar::Other_Control && !reorders)) {
            shown += letter;
        } else {
            shown += qt(code == '\n' ? "\\n" : fmt::format("\\u{:04x}", static_cast<unsigned>(code)));
        }
    }
    return shown.toStdString();
}

} // namespace

bool isUtf8(std::string_view bytes) {
    return QByteArrayView(bytes).isValidUtf8();
}

std::string validUtf8(std::string_view bytes) {
    return isUtf8(bytes) ? std::string(bytes) : qt(bytes).toStdString();
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n\f\v";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view firstLine(std::string_view text) {
    text = trimmed(text);
    return trimmed(text.substr(0, text.find('\n')));
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        parts.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return parts;
}

std::string join(const Strings& parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string joinSome(const Strings& parts, std::size_t most) {
    if (parts.size() <= most) {
        return parts.empty() ? "none" : join(parts);
    }
    return fmt::format("{} and {} more", join({parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(most)}),
                       parts.size() - most);
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
        result.append(text.substr(0, found)).append(to);
        text.remove_prefix(found + from.size());
    }
    return result.append(text);
}

bool contains(const Strings& list, std::string_view item) {
    return std::ranges::find(list, item) != list.end();
}

Strings differingKeys(const StringMap& a, const StringMap& b) {
    std::vector<std::pair<std::string, std::string>> differing;
    std::ranges::set_symmetric_difference(a, b, std::back_inserter(differing));
    Strings keys = keysOf(differing);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    return keys;
}

std::optional<double> parseNumber(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::string> nearest(std::string_view typed, const Strings& candidates) {
    constexpr std::size_t longestName = 256; // The distance costs the product of the two lengths.
    std::optional<std::string> best;
    std::size_t bestDistance = typed.size() < 5 ? 2 : 3;
    for (const std::string& candidate : candidates) {
        if (typed.size() > candidate.size() + 2 || candidate.size() > longestName) {
            continue;
        }
        const std::size_t distance =
            typed.size() > 3 && candidate.starts_with(typed) ? 1 : editDistance(typed, candidate);
        if (distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

std::string printable(std::string_view text) {
    return escapeControls(text, u"");
}

std::string printableLines(std::string_view text) {
    return escapeControls(replaceAll(text, "\r\n", "\n"), u"\n\t");
}

std::string shellQuoted(const Strings& words) {
    Strings quoted;
    for (const std::string& word : words) {
        const bool plain =
            !word.empty() &&
            word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=.,/:@%") ==
                std::string::npos;
        quoted.push_back(plain ? word : "'" + replaceAll(word, "'", R"('\'')") + "'");
    }
    return join(quoted, " ");
}

} // namespace contend
