#include "core/project/placeholder.h"

#include <QRegularExpression>
#include <algorithm>
#include <deque>
#include <fmt/format.h>

namespace contend {
namespace {

/// Copies a script while following its quoting, so that a reference to a variable can be written at any point. No value
/// ever enters the script: a construct that is misread here can garble a word, but cannot run it.
class ScriptWriter {
public:
    void literal(std::string_view text) {
        while (!text.empty()) {
            text.remove_prefix(step(text));
        }
    }

    void reference(const std::string& variable, std::string_view value) {
        if (std::exchange(m_escaping, false)) {
            m_script += '\\';
        }
        switch (m_scopes.back()) {
        case Scope::Single:
            m_script += fmt::format(R"('"${}"')", variable);
            break;
        case Scope::Arithmetic:
            // Some shells evaluate what a variable holds here.
            m_script += parseNumber(value) ? fmt::format("${{{}}}", variable) : "${contend_value?is not a number}";
            break;
        case Scope::Document:
        case Scope::QuotedDocument:
            m_script += fmt::format("${{{}}}", variable);
            break;
        default:
            // One word, inside double quotes and outside them.
            m_script += fmt::format(R"(${{{0}+"${0}"}})", variable);
        }
    }

    [[nodiscard]] const std::string& script() const { return m_script; }

private:
    enum class Scope { Words, Parentheses, Backquotes, Single, Double, Arithmetic, Comment, Document, QuotedDocument };

    struct HereDocument {
        std::string end;
        bool quoted = false;
        bool indented = false;
    };

    std::size_t copy(std::string_view text, std::size_t count = 1) {
        m_script += text.substr(0, count);
        return count;
    }

    std::size_t enter(Scope scope, std::string_view text, std::size_t count = 1) {
        m_scopes.push_back(scope);
        return copy(text, count);
    }

    std::size_t leave(std::string_view text, std::size_t count = 1) {
        m_scopes.pop_back();
        return copy(text, count);
    }

    /// Takes one token, and tells its length.
    std::size_t step(std::string_view text) {
        const Scope scope = m_scopes.back();
        if (std::exchange(m_escaping, false)) {
            return copy(text);
        }
        if (scope == Scope::Single) {
            return text[0] == '\'' ? leave(text) : copy(text);
        }
        if (scope == Scope::Comment) {
            return text[0] == '\n' ? leave(text, 0) : copy(text);
        }
        if ((scope == Scope::Document || scope == Scope::QuotedDocument) && m_script.ends_with('\n')) {
            const std::string_view line = text.substr(0, text.find('\n'));
            const std::size_t indent = m_open.back().indented ? line.find_first_not_of('\t') : 0;
            if (indent != std::string_view::npos && line.substr(indent) == m_open.back().end) {
                m_open.pop_back();
                return leave(text, line.size());
            }
        }
        if (scope == Scope::QuotedDocument) {
            m_script += text[0] == '$' || text[0] == '`' || text[0] == '\\' ? "\\" : "";
            return copy(text);
        }
        return expansion(text, scope);
    }

    std::size_t expansion(std::string_view text, Scope scope) {
        if (text.starts_with("$((")) {
            m_scopes.push_back(Scope::Parentheses);
            return enter(Scope::Arithmetic, text, 3);
        }
        if (text.starts_with("$(")) {
            return enter(Scope::Parentheses, text, 2);
        }
        if (text[0] == '`') {
            return scope == Scope::Backquotes ? leave(text) : enter(Scope::Backquotes, text);
        }
        m_escaping = text[0] == '\\';
        if (scope == Scope::Double) {
            return text[0] == '"' ? leave(text) : copy(text);
        }
        return scope == Scope::Document ? copy(text) : unquoted(text, scope);
    }

    std::size_t unquoted(std::string_view text, Scope scope) {
        const bool startsWord =
            m_script.empty() || std::string_view(" \t\n;&|(").find(m_script.back()) != std::string_view::npos;
        switch (text[0]) {
        case '\'':
            return enter(Scope::Single, text);
        case '"':
            return enter(Scope::Double, text);
        case '(':
            return enter(scope == Scope::Arithmetic ? scope : Scope::Parentheses, text);
        case ')':
            return scope == Scope::Parentheses || scope == Scope::Arithmetic ? leave(text) : copy(text);
        case '#':
            return startsWord ? enter(Scope::Comment, text) : copy(text);
        case '\n':
            return m_announced.empty() ? copy(text) : openDocument(text);
        default:
            return text.starts_with("<<") && scope != Scope::Arithmetic ? hereDocument(text) : copy(text);
        }
    }

    std::size_t openDocument(std::string_view text) {
        m_open.push_back(std::move(m_announced.front()));
        m_announced.pop_front();
        return enter(m_open.back().quoted ? Scope::QuotedDocument : Scope::Document, text);
    }

    /// Nothing expands in a document whose end word is quoted, so it becomes an ordinary one with its text escaped.
    std::size_t hereDocument(std::string_view text) {
        static const QRegularExpression opening(R"(^<<(-?)[ \t]*(?|(['"])([\w.-]+)\2|(\\?)([\w.-]+)))");
        const QRegularExpressionMatch match = opening.match(qt(text.substr(0, 256)));
        if (!match.hasMatch()) {
            return copy(text, 2);
        }
        const HereDocument& document = m_announced.emplace_back(
            HereDocument{match.captured(3).toStdString(), match.capturedLength(2) > 0, match.capturedLength(1) > 0});
        m_script += (document.indented ? "<<- " : "<< ") + document.end;
        return static_cast<std::size_t>(match.capturedLength());
    }

    std::string m_script;
    std::vector<Scope> m_scopes{Scope::Words};
    std::deque<HereDocument> m_announced; ///< The first starts with the next line.
    std::vector<HereDocument> m_open;
    bool m_escaping = false;
};

} // namespace

Strings shellArguments(std::string_view script, const PlaceholderValues& values) {
    Strings arguments{"-c", "", "sh"};
    std::string preamble;
    ScriptWriter writer;
    for (const Piece& piece : splitPlaceholders(script, Dialect::Command)) {
        std::optional<std::string> value = piece.isPlaceholder ? values(piece.text) : std::nullopt;
        if (!value) {
            writer.literal(piece.isPlaceholder ? "${" + piece.text + "}" : piece.text);
            continue;
        }
        // Variables, unlike $1, keep their meaning inside a function and after `set --`.
        const std::size_t number = arguments.size() - 2;
        preamble += fmt::format("contend_{0}=${{{0}}}; ", number);
        writer.reference(fmt::format("contend_{}", number), *value);
        arguments.push_back(std::move(*value));
    }
    arguments[1] = (preamble.empty() ? "" : preamble + "set --; ") + writer.script();
    return arguments;
}

} // namespace contend
