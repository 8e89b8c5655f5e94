#include "core/syntax/spot.h"

#include "core/base/limits.h"
#include "core/syntax/json_reader.h"
#include "core/syntax/lines.h"

namespace contend {
namespace {

/// A list or a map that is open at the place being scanned.
struct Level {
    bool isMap = false;
    bool bracketed = false;
    std::size_t column = 0;
    std::size_t index = 0;
    bool inValue = false;
    std::vector<Span> keys;
};

/// Follows only brackets, quotes, colons, dashes and indentation, and takes no offence at anything.
class SpotScanner {
public:
    SpotScanner(SourceText source, std::size_t offset)
        : m_text(source.text), m_yaml(source.syntax == Syntax::Yaml), m_offset(std::min(offset, m_text.size())),
          m_at(byteOrderMarkSize(m_text)) {}

    Spot scan() {
        while (!m_done && m_levels.size() <= limits::nesting) {
            skipBlanks();
            if (!m_found && (m_at > m_offset || (m_at == m_offset && !atWord()))) {
                takeGap();
            }
            if (m_at >= m_text.size() || (m_found && !wantsOtherKeys())) {
                break;
            }
            token();
        }
        closeDownTo(0);
        return m_spot;
    }

private:
    [[nodiscard]] bool inBrackets() const { return !m_yaml || (!m_levels.empty() && m_levels.back().bracketed); }

    [[nodiscard]] bool isBlankAt(std::size_t at) const {
        return at >= m_text.size() || std::string_view(" \t\r\n").find(m_text[at]) != std::string_view::npos;
    }

    [[nodiscard]] bool atWord() const {
        return m_at < m_text.size() && std::string_view("{}[],:").find(m_text[m_at]) == std::string_view::npos &&
               (inBrackets() || m_text[m_at] != '-' || !isBlankAt(m_at + 1));
    }

    [[nodiscard]] bool wantsOtherKeys() const {
        return m_spot.role == Spot::Role::Key || m_spot.role == Spot::Role::KeyOrValue;
    }

    [[nodiscard]] std::string unquoted(Span span) const {
        const std::string_view word = m_text.substr(span.begin, span.size());
        if (!word.starts_with('"') && !word.starts_with('\'')) {
            return std::string(word);
        }
        if (const Result<Json> parsed = parseJson(word)) {
            return plainText(*parsed);
        }
        return std::string(
            word.substr(1, word.size() > 1 && word.back() == word.front() ? word.size() - 2 : word.size()));
    }

    void skipBlanks() {
        while (m_at < m_text.size()) {
            if (m_yaml && m_text[m_at] == '#') {
                skipText(endOfLine(m_text, m_at));
            } else if (isBlankAt(m_at)) {
                ++m_at;
            } else {
                break;
            }
        }
    }

    void skipText(std::size_t end) {
        if (!m_found && m_at < m_offset && m_offset <= end) {
            m_spot.path = path(true);
            m_found = true;
        }
        m_at = end;
    }

    [[nodiscard]] NodePath path(bool intoValue) const {
        NodePath steps;
        for (const Level& level : m_levels) {
            if (!level.isMap) {
                steps.emplace_back(level.index);
            } else if (!level.keys.empty() && (intoValue || &level != &m_levels.back())) {
                steps.emplace_back(unquoted(level.keys.back()));
            }
        }
        return steps;
    }

    void take(Spot::Role role, Span word, bool colonFollows = false) {
        m_spot = {role, path(role != Spot::Role::Key), word, unquoted(word), {}, colonFollows, inBrackets()};
        m_found = true;
        if (role == Spot::Role::KeyOrValue) {
            m_levels.push_back({.isMap = true, .column = word.begin - startOfLine(m_text, word.begin)});
        }
        m_foundDepth = m_levels.size();
    }

    void closeDownTo(std::size_t depth) {
        if (wantsOtherKeys() && !m_done && depth < m_foundDepth) {
            for (const Span key : m_levels[m_foundDepth - 1].keys) {
                if (key != m_spot.word) {
                    m_spot.otherKeys.push_back(unquoted(key));
                }
            }
            m_done = true;
        }
        m_levels.resize(std::min(depth, m_levels.size()));
    }

    /// A list may stand at the same column as the key that holds it.
    void closeDeeperThan(std::size_t column, bool isDash) {
        while (!m_levels.empty() && (m_levels.back().column > column ||
                                     (m_levels.back().column == column && !m_levels.back().isMap && !isDash))) {
            closeDownTo(m_levels.size() - 1);
        }
    }

    /// The role of a word that starts at `begin`, once the levels that its indentation ends are closed.
    Spot::Role roleAt(std::size_t begin) {
        if (inBrackets()) {
            if (m_levels.empty()) {
                return m_previousEnd == 0 ? Spot::Role::Value : Spot::Role::Nothing;
            }
            return m_levels.back().isMap && !m_levels.back().inValue ? Spot::Role::Key : Spot::Role::Value;
        }
        const std::size_t start = startOfLine(m_text, begin);
        if (m_previousEnd > start) {
            return m_levels.empty() || m_levels.back().isMap ? Spot::Role::Value : Spot::Role::KeyOrValue;
        }
        closeDeeperThan(begin - start, false);
        return !m_levels.empty() && m_levels.back().column == begin - start ? Spot::Role::Key : Spot::Role::KeyOrValue;
    }

    void takeGap() { take(roleAt(m_offset), {m_offset, m_offset}); }

    [[nodiscard]] std::size_t wordEnd() const {
        const char quote = m_text[m_at];
        const bool quoted = quote == '"' || (m_yaml && quote == '\'');
        const bool bracketed = inBrackets();
        std::size_t end = m_at + 1;
        for (; end < m_text.size() && m_text[end] != '\n' && m_text[end] != '\r'; ++end) {
            const char next = m_text[end];
            if (quoted) {
                if (next == quote) {
                    return end + 1;
                }
                end += next == '\\' && quote == '"' && !isBlankAt(end + 1) ? 1 : 0;
            } else if ((bracketed && std::string_view("{}[],").find(next) != std::string_view::npos) ||
                       (next == ':' && (!m_yaml || isBlankAt(end + 1))) ||
                       (isBlankAt(end) && (!m_yaml || quote == '&' || m_text.substr(end + 1).starts_with('#')))) {
                break;
            }
        }
        return quoted ? end : m_text.substr(0, end).find_last_not_of(" \t") + 1;
    }

    void word() {
        const Span span{m_at, wordEnd()};
        const std::size_t next = m_text.find_first_not_of(" \t", span.end);
        const bool colonFollows = next != std::string_view::npos && m_text[next] == ':';
        Spot::Role role = roleAt(m_at);
        if (role == Spot::Role::KeyOrValue && colonFollows) {
            m_levels.push_back({.isMap = true, .column = m_at - startOfLine(m_text, m_at)});
            role = Spot::Role::Key;
        }
        if (!m_found && span.touches(m_offset)) {
            take(role, span, colonFollows);
        }
        if (!m_levels.empty()) {
            m_levels.back().inValue = false;
            if (role == Spot::Role::Key && m_levels.back().isMap) {
                m_levels.back().keys.push_back(span);
            }
        }
        m_at = span.end;
        if (!inBrackets() && !m_levels.empty() && (m_text[span.begin] == '|' || m_text[span.begin] == '>')) {
            skipBlockScalar();
        }
    }

    void skipBlockScalar() {
        for (std::size_t lineBreak = m_text.find('\n', m_at); lineBreak != std::string_view::npos;
             lineBreak = m_text.find('\n', m_at)) {
            const std::size_t first = m_text.find_first_not_of(' ', lineBreak + 1);
            if (first == std::string_view::npos ||
                (!isBlankAt(first) && first - lineBreak - 1 <= m_levels.back().column)) {
                return;
            }
            skipText(endOfLine(m_text, first));
        }
    }

    void dash() {
        const std::size_t column = m_at - startOfLine(m_text, m_at);
        closeDeeperThan(column, true);
        if (!m_levels.empty() && !m_levels.back().isMap && m_levels.back().column == column) {
            ++m_levels.back().index;
        } else {
            m_levels.push_back({.column = column});
        }
    }

    void punctuation(char mark) {
        if (mark == '{' || mark == '[') {
            if (!m_levels.empty()) {
                m_levels.back().inValue = false;
            }
            m_levels.push_back({.isMap = mark == '{', .bracketed = true});
        } else if (mark == '-') {
            dash();
        } else if (m_levels.empty() || !inBrackets()) {
            return;
        } else if (mark == '}' || mark == ']') {
            closeDownTo(m_levels.size() - 1);
        } else {
            m_levels.back().inValue = mark == ':';
            m_levels.back().index += mark == ',' ? 1 : 0;
        }
    }

    void token() {
        if (atWord()) {
            word();
        } else {
            punctuation(m_text[m_at]);
            ++m_at;
        }
        m_previousEnd = m_at;
    }

    std::string_view m_text;
    bool m_yaml;
    std::size_t m_offset;
    std::size_t m_at;
    std::size_t m_previousEnd = 0;
    std::vector<Level> m_levels;
    Spot m_spot;
    bool m_found = false;
    bool m_done = false;
    std::size_t m_foundDepth = 0;
};

} // namespace

Spot spotAt(SourceText source, std::size_t offset) {
    return SpotScanner(source, std::max(offset, byteOrderMarkSize(source.text))).scan();
}

} // namespace contend
