#include "ui/author/form/text_field.h"

#include "ui/kit/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QPainter>

namespace contend::ui {
namespace {

constexpr QMargins fieldMargins(4, 2, 4, 2);
constexpr int mostFieldLines = 8;

} // namespace

TextField::TextField() {
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setViewportMargins(fieldMargins);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(48);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextField::fitHeight);
    connect(document(), &QTextDocument::contentsChange, this, [this] {
        if (!m_filling) {
            emit textEdited();
        }
    });
    fitHeight();
}

QString TextField::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void TextField::setText(const QString& text) {
    m_filling = true;
    setPlainText(text);
    if (hasFocus()) {
        moveCursor(QTextCursor::End);
    }
    m_filling = false;
}

void TextField::fitHeight() {
    const int line = fontMetrics().lineSpacing();
    const int margins = 2 * qRound(document()->documentMargin());
    const int text = std::clamp(qRound(document()->size().height()) - margins, line, line * mostFieldLines);
    setFixedHeight(text + margins + fieldMargins.top() + fieldMargins.bottom());
}

bool TextField::event(QEvent* event) {
    if (event->type() == QEvent::Paint) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? colors().accent : colors().border);
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        return true;
    }
    const bool handled = QTextEdit::event(event);
    if (event->type() == QEvent::FocusIn) {
        update(rect());
        emit focused();
    } else if (event->type() == QEvent::FocusOut) {
        update(rect());
        emit left();
    }
    return handled;
}

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Undo) || event->matches(QKeySequence::Redo)) {
        emit historyRequested(event->matches(QKeySequence::Redo));
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QTextEdit::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        insertPlainText("\n");
    } else {
        focusNextChild();
    }
}

} // namespace contend::ui
