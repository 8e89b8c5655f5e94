#include "ui/author/editor/find_bar.h"

#include <QKeyEvent>

namespace contend::ui {

FindBar::FindBar(CodeEditor* editor) : m_editor(editor) {
    QToolButton* previous = iconButton(Icon::Up, tr("Previous match"));
    QToolButton* next = iconButton(Icon::Down, tr("Next match"));
    QToolButton* replace = iconButton(Icon::Swap, tr("Replace all"));
    QToolButton* close = iconButton(Icon::Close, tr("Close the search"));
    replace->setObjectName("replaceAll");
    m_sought->setPlaceholderText(m_sought->accessibleName());
    m_replacement->setPlaceholderText(m_replacement->accessibleName());
    m_count->setMinimumWidth(64);
    m_count->setAlignment(Qt::AlignCenter);
    withRole(this, "bar")->setLayout(row({m_sought, m_count, previous, next, m_replacement, replace, close}, 6, 4));
    hide();

    connect(m_sought, &QLineEdit::textEdited, this, [this] { select(m_editor->textCursor().selectionStart(), false); });
    connect(previous, &QToolButton::clicked, this, [this] { findNext(true); });
    connect(next, &QToolButton::clicked, this, [this] { findNext(); });
    connect(replace, &QToolButton::clicked, this, &FindBar::replaceAll);
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    connect(editor, &QPlainTextEdit::textChanged, this, &FindBar::markMatches, Qt::QueuedConnection);
}

void FindBar::open() {
    const QString selected = m_editor->textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator)) {
        m_sought->setText(selected);
    }
    show();
    m_sought->selectAll();
    m_sought->setFocus();
    markMatches();
}

void FindBar::dismiss() {
    hide();
    m_editor->setMarks(CodeEditor::Layer::Matches, {});
    m_editor->setFocus();
}

QList<int> FindBar::matches() const {
    QList<int> starts;
    const QString sought = m_sought->text();
    const QString text = sought.isEmpty() ? QString() : m_editor->document()->toRawText();
    for (qsizetype at = 0; !sought.isEmpty() && (at = text.indexOf(sought, at, Qt::CaseInsensitive)) >= 0;
         at += sought.size()) {
        starts << static_cast<int>(at);
    }
    return starts;
}

void FindBar::findNext(bool backwards) {
    show();
    const QTextCursor cursor = m_editor->textCursor();
    select(backwards ? cursor.selectionStart() : cursor.selectionEnd(), backwards);
}

void FindBar::select(int from, bool backwards) {
    if (const QList<int> starts = matches(); !starts.isEmpty()) {
        const qsizetype next = std::ranges::lower_bound(starts, from) - starts.begin();
        const int start = starts[(next + starts.size() - (backwards ? 1 : 0)) % starts.size()];
        m_editor->moveTo(start);
        m_editor->setTextCursor(m_editor->cursorOver(start, start + static_cast<int>(m_sought->text().size())));
    }
    markMatches();
}

void FindBar::markMatches() {
    constexpr qsizetype markedEachSide = 100;
    if (isHidden()) {
        return;
    }
    const QList<int> starts = matches();
    const qsizetype current =
        std::ranges::lower_bound(starts, m_editor->textCursor().selectionStart()) - starts.begin();
    QTextCharFormat look;
    look.setBackground(colors().tint(Tone::Warning, 0.3F));
    QList<QTextEdit::ExtraSelection> marks;
    for (const int start : starts.mid(std::max<qsizetype>(current - markedEachSide, 0), 2 * markedEachSide)) {
        marks.append({m_editor->cursorOver(start, start + static_cast<int>(m_sought->text().size())), look});
    }
    m_editor->setMarks(CodeEditor::Layer::Matches, marks);
    m_count->setText(m_sought->text().isEmpty()
                         ? QString()
                         : tr("%1 of %2").arg(std::min(current + 1, starts.size())).arg(starts.size()));
}

void FindBar::replaceAll() {
    const QList<int> starts = m_editor->isReadOnly() ? QList<int>() : matches();
    QTextCursor step = m_editor->textCursor();
    step.beginEditBlock();
    std::for_each(starts.rbegin(), starts.rend(), [this](int start) {
        m_editor->cursorOver(start, start + static_cast<int>(m_sought->text().size()))
            .insertText(m_replacement->text());
    });
    step.endEditBlock();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        findNext(event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace contend::ui
