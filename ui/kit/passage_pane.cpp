#include "ui/kit/passage_pane.h"

namespace contend::ui {

PassagePane::PassagePane() {
    setReadOnly(true);
    setFrameShape(NoFrame);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    document()->setDocumentMargin(10);
    document()->setUndoRedoEnabled(false);
    connect(&theme(), &Theme::changed, this, &PassagePane::fill);
}

void PassagePane::setPassages(std::vector<Passage> passages) {
    m_passages = std::move(passages);
    fill();
}

void PassagePane::fill() {
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Passage& passage : m_passages) {
        QTextBlockFormat block;
        QTextCharFormat letters;
        letters.setForeground(passage.tone ? colors().of(*passage.tone) : colors().text);
        if (passage.style == Passage::Style::Heading) {
            letters.setFontWeight(QFont::Bold);
            block.setTopMargin(10);
            block.setBottomMargin(3);
        } else if (passage.style == Passage::Style::Code) {
            letters.setFont(monospaceFont());
            block.setBackground(passage.tone ? colors().tint(*passage.tone, 0.08F) : colors().window);
        }
        if (!cursor.atStart()) {
            cursor.insertBlock();
        }
        cursor.setBlockFormat(block);
        cursor.insertText(passage.text, letters);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace contend::ui
