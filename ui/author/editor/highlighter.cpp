#include "ui/author/editor/highlighter.h"

#include "ui/kit/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>
#include <QDeadlineTimer>

namespace contend::ui {
namespace {

constexpr int longestColouredLine = 4000;
constexpr int colouringSliceMs = 8;

KSyntaxHighlighting::Repository& syntaxRepository() {
    static KSyntaxHighlighting::Repository repository;
    return repository;
}

/// The window's own colours, in which red is kept for problems. The two definitions give keys different styles.
QColor colourOf(const KSyntaxHighlighting::Format& format) {
    using Style = KSyntaxHighlighting::Theme;
    if (format.name() == "Key" || format.name().startsWith("Style_String_Key")) {
        return colors().accent;
    }
    switch (format.textStyle()) {
    case Style::String:
    case Style::VerbatimString:
        return colors().good;
    case Style::DecVal:
    case Style::Float:
    case Style::Char:
    case Style::SpecialChar:
    case Style::Constant:
    case Style::DataType:
        return colors().broken;
    case Style::Keyword:
        return format.name() == "Style_Keyword" ? colors().broken : colors().muted;
    case Style::Comment:
    case Style::Function:
    case Style::Others:
        return colors().muted;
    default:
        return colors().text;
    }
}

} // namespace

void Highlighter::setSyntax(Syntax syntax) {
    setDefinition(syntaxRepository().definitionForName(syntax == Syntax::Json ? "JSON" : "YAML"));
    m_syntax = syntax;
    forgetFrom(0);
}

void Highlighter::forgetFrom(int line) {
    m_states.resize(std::min(m_states.size(), static_cast<std::size_t>(std::max(line, 0)) + 1));
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) {
    if (length > 0) {
        QTextCharFormat look;
        look.setForeground(colourOf(format));
        m_formats.append({offset, length, look});
    }
}

void Highlighter::readLine(const QTextBlock& block) {
    const auto line = static_cast<std::size_t>(block.blockNumber());
    m_formats.clear();
    const QString text = block.length() > longestColouredLine ? QString() : block.text();
    const KSyntaxHighlighting::State after = highlightLine(text, m_states[line]);
    if (line + 1 == m_states.size()) {
        // A JSON string that is still being typed would swap the colours of all that follows.
        const bool openString = m_syntax == Syntax::Json && (text.count('"') - text.count("\\\"")) % 2 != 0;
        m_states.push_back(openString ? m_states[line] : after);
    }
}

bool Highlighter::colour(const QTextBlock& first, int lines) {
    auto* document = const_cast<QTextDocument*>(first.document());
    const QDeadlineTimer deadline(colouringSliceMs);
    for (QTextBlock block = document->findBlockByNumber(static_cast<int>(m_states.size()) - 1);
         block.isValid() && block < first; block = block.next()) {
        readLine(block);
        if (deadline.hasExpired()) {
            return false;
        }
    }
    for (QTextBlock block = first; block.isValid() && lines-- > 0; block = block.next()) {
        readLine(block);
        if (block.layout()->formats() != m_formats) {
            block.layout()->setFormats(m_formats);
            document->markContentsDirty(block.position(), block.length());
        }
    }
    return true;
}

} // namespace contend::ui
