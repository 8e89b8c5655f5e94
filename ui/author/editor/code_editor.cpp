#include "ui/author/editor/code_editor.h"

#include "ui/author/editor/brackets.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QTimer>

namespace contend::ui {
namespace {

constexpr int gutterMarkWidth = 16;
constexpr int gutterPadding = 8;

QString indentOf(const QString& line) {
    const auto first =
        std::ranges::find_if(line, [](QChar character) { return character != ' ' && character != '\t'; });
    return line.left(first - line.begin());
}

} // namespace

CodeEditor::CodeEditor() {
    setFont(monospaceFont());
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::markCaret);
    connect(&theme(), &Theme::changed, this, [this] { followTheme(); });
}

void CodeEditor::showDocument(QTextDocument* text, Syntax syntax) {
    m_marks.clear();
    setExtraSelections({});
    m_syntax = syntax;
    m_highlighter.setSyntax(syntax);
    if (text->defaultFont() != font()) {
        text->setDefaultFont(font());
    }
    setDocument(text);
    setTabStopDistance(fontMetrics().horizontalAdvance(' ') * 4);
    disconnect(m_edits);
    m_edits = connect(text, &QTextDocument::contentsChange, this, [this, text](int position) {
        m_highlighter.forgetFrom(text->findBlock(position).blockNumber());
        viewport()->update();
    });
    layOutGutter();
    markCaret();
}

void CodeEditor::followTheme() {
    markCaret();
    viewport()->update();
}

void CodeEditor::setMarks(Layer layer, QList<QTextEdit::ExtraSelection> marks) {
    m_marks[layer] = std::move(marks);
    QList<QTextEdit::ExtraSelection> all;
    for (const auto& some : std::as_const(m_marks)) {
        all += some;
    }
    setExtraSelections(all);
    m_gutter->update();
}

QTextCursor CodeEditor::cursorOver(int begin, int end) const {
    const int last = document()->characterCount() - 1;
    QTextCursor cursor(document());
    cursor.setPosition(std::clamp(begin, 0, last));
    cursor.setPosition(std::clamp(end, 0, last), QTextCursor::KeepAnchor);
    return cursor;
}

void CodeEditor::moveTo(int position) {
    const QTextCursor cursor = cursorOver(position, position);
    const int line = cursor.blockNumber() - firstVisibleBlock().blockNumber();
    const int visibleLines = viewport()->height() / fontMetrics().lineSpacing();
    if (line < 0 || line > visibleLines - 3) {
        verticalScrollBar()->setValue(cursor.blockNumber() - visibleLines / 4);
    }
    horizontalScrollBar()->setValue(0);
    setTextCursor(cursor);
}

void CodeEditor::markCaret() {
    const int caret = textCursor().position();
    QTextCharFormat line;
    line.setBackground(colors().tint(Tone::Accent, 0.07F));
    line.setProperty(QTextFormat::FullWidthSelection, true);
    m_marks[Layer::CurrentLine] = {{cursorOver(caret, caret), line}};

    QTextCharFormat pair;
    pair.setBackground(colors().tint(Tone::Accent, 0.3F));
    QList<QTextEdit::ExtraSelection> brackets;
    for (const int at : {caret, caret - 1}) {
        if (const auto partner = brackets.isEmpty() ? partnerOfBracket(*document(), at) : std::nullopt) {
            brackets = {{cursorOver(at, at + 1), pair}, {cursorOver(*partner, *partner + 1), pair}};
        }
    }
    setMarks(Layer::Brackets, brackets);
}

void CodeEditor::layOutGutter() {
    const auto digits = static_cast<int>(QString::number(std::max(blockCount(), 10)).size());
    const int width = gutterMarkWidth + fontMetrics().horizontalAdvance('9') * digits + gutterPadding;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

void CodeEditor::paintEvent(QPaintEvent* event) {
    if (!m_highlighter.colour(firstVisibleBlock(), viewport()->height() / fontMetrics().height() + 2)) {
        QTimer::singleShot(0, viewport(), qOverload<>(&QWidget::update));
    }
    QPlainTextEdit::paintEvent(event);
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::paintGutter() {
    QPainter painter(m_gutter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    painter.fillRect(m_gutter->rect(), colors().surface);
    QHash<int, QColor> faults;
    for (const QTextEdit::ExtraSelection& mark : marks(Layer::Problems)) {
        faults[document()->findBlock(mark.cursor.selectionStart()).blockNumber()] = mark.format.underlineColor();
    }
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line(0, blockBoundingGeometry(block).translated(contentOffset()).top(),
                          m_gutter->width() - gutterPadding, fontMetrics().height());
        if (line.top() > viewport()->height()) {
            break;
        }
        painter.setPen(block == textCursor().block() ? colors().text : colors().muted);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, QString::number(block.blockNumber() + 1));
        if (faults.contains(block.blockNumber())) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(faults[block.blockNumber()]);
            painter.drawEllipse(QPointF(gutterMarkWidth / 2.0, line.center().y()), 3.5, 3.5);
        }
    }
}

QString CodeEditor::indentStep() const {
    QTextBlock block = document()->begin();
    for (int lines = 0; block.isValid() && lines < 100; ++lines, block = block.next()) {
        if (const QString indent = indentOf(block.text()); !indent.isEmpty()) {
            return indent;
        }
    }
    return "  ";
}

void CodeEditor::breakLine() {
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const QString indent = indentOf(before);
    const QString words = before.trimmed();
    const bool opens = words.endsWith('{') || words.endsWith('[') || (m_syntax == Syntax::Yaml && words.endsWith(':'));
    cursor.beginEditBlock();
    cursor.insertText('\n' + indent + (opens ? indentStep() : QString()));
    const int caret = cursor.position();
    if (opens && QStringView(u"}]").contains(document()->characterAt(caret))) {
        cursor.insertText('\n' + indent);
    }
    cursor.endEditBlock();
    setTextCursor(cursorOver(caret, caret));
}

void CodeEditor::shiftLines(bool deeper) {
    QTextCursor selection = textCursor();
    const QString step = indentStep();
    if (deeper && !selection.hasSelection()) {
        insertPlainText(step);
        return;
    }
    const QTextBlock last = document()->findBlock(selection.selectionEnd() - (selection.hasSelection() ? 1 : 0));
    selection.beginEditBlock();
    for (QTextBlock block = document()->findBlock(selection.selectionStart()); block != last.next();
         block = block.next()) {
        const auto removed = static_cast<int>(deeper ? 0 : std::min(indentOf(block.text()).size(), step.size()));
        cursorOver(block.position(), block.position() + removed).insertText(deeper ? step : QString());
    }
    selection.endEditBlock();
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!isReadOnly() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        breakLine();
    } else if (!isReadOnly() && (key == Qt::Key_Tab || key == Qt::Key_Backtab)) {
        shiftLines(key == Qt::Key_Tab);
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

} // namespace contend::ui
