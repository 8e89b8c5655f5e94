#pragma once

#include "core/syntax/node.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>
#include <QTextBlock>
#include <QTextLayout>

namespace contend::ui {

/// Colours only the lines that are on screen. QSyntaxHighlighter would colour the whole file on opening it, and again
/// after each bracket or quote.
class Highlighter : public KSyntaxHighlighting::AbstractHighlighter {
public:
    void setSyntax(Syntax syntax);
    void forgetFrom(int line);

    /// False where the lines before `first` take too long for one go; the next call goes on with them.
    bool colour(const QTextBlock& first, int lines);

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;

private:
    void readLine(const QTextBlock& block);

    std::vector<KSyntaxHighlighting::State> m_states{1}; ///< At the start of each line, as far as known.
    Syntax m_syntax = Syntax::Json;
    QList<QTextLayout::FormatRange> m_formats;
};

} // namespace contend::ui
