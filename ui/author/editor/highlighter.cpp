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

} // namespace

void Highlighter::setSyntax(Syntax syntax) {
    setDefinition(syntaxRepository().definitionForName(syntax == Syntax::Json ? "JSON" : "YAML"));
    forgetFrom(0);
}

void Highlighter::followTheme() {
    setTheme(syntaxRepository().theme(colors().dark ? "GitHub Dark" : "GitHub Light"));
}

void Highlighter::forgetFrom(int line) {
    m_states.resize(std::min(m_states.size(), static_cast<std::size_t>(std::max(line, 0)) + 1));
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) {
    // Faults are for core to mark, so the definition's own underlines are left out.
    if (length > 0 && format.hasTextColor(theme()) && format.textStyle() != KSyntaxHighlighting::Theme::Error) {
        QTextCharFormat look;
        look.setForeground(format.textColor(theme()));
        m_formats.append({offset, length, look});
    }
}

void Highlighter::readLine(const QTextBlock& block) {
    const auto line = static_cast<std::size_t>(block.blockNumber());
    m_formats.clear();
    const KSyntaxHighlighting::State after =
        block.length() > longestColouredLine ? m_states[line] : highlightLine(block.text(), m_states[line]);
    if (line + 1 == m_states.size()) {
        m_states.push_back(after);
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
