#include "ui/author/editor/source_editor.h"

#include "ui/kit/widgets.h"

#include <QMenu>
#include <QToolTip>

namespace contend::ui {

SourceEditor::SourceEditor() {
    named(this, "editor", tr("Text of the file"));
    connect(m_popup, &CompletionPopup::chosen, this, &SourceEditor::insert);
}

void SourceEditor::showFile(SourceFile* file) {
    if (m_file != nullptr) {
        m_file->disconnect(this);
    }
    m_file = file;
    showDocument(file->document(), file->syntax());
    const auto lock = [this] { setReadOnly(m_file->trouble() == SourceFile::Trouble::Unreadable); };
    connect(file, &SourceFile::reviewed, this, &SourceEditor::markProblems);
    connect(file, &SourceFile::stateChanged, this, lock);
    lock();
    markProblems();
}

void SourceEditor::followTheme() {
    CodeEditor::followTheme();
    markProblems();
}

void SourceEditor::markProblems() {
    // Each mark is a cursor that every key press has to move. The list of problems shows the rest.
    constexpr qsizetype mostMarks = 1000;
    if (m_file == nullptr || !m_file->isReviewed()) {
        return;
    }
    QList<QTextEdit::ExtraSelection> squiggles;
    for (const Problem& problem : m_file->review()->problems) {
        if (!problem.range || squiggles.size() == mostMarks) {
            continue;
        }
        const Tone tone = problem.diagnostic.warning ? Tone::Warning : Tone::Bad;
        QTextCharFormat look;
        look.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        look.setUnderlineColor(colors().of(tone));
        look.setBackground(colors().tint(tone, 0.1F));
        QTextCursor cursor = cursorOver(problem.range->begin, problem.range->end);
        // A problem at the end of a line or of the text would have nothing to stand under.
        if (cursor.selectedText().trimmed().isEmpty()) {
            cursor = cursorOver(problem.range->begin, problem.range->begin);
            while (cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor) &&
                   document()->characterAt(cursor.position()).isSpace()) {
                cursor.clearSelection();
            }
        }
        squiggles.append({cursor, look});
    }
    setMarks(Layer::Problems, squiggles);
}

std::size_t SourceEditor::caretOffset() const {
    return m_file->index().offsetOf(textCursor().position());
}

FieldPlace SourceEditor::placeOfCaret() const {
    // In the indentation, the line's first word is meant.
    const std::size_t offset = caretOffset();
    const std::size_t word = std::min(m_file->text().find_first_not_of(" \t", offset), m_file->text().size());
    return placeAt(m_file->source(), m_file->shape(), word + (m_file->text()[word] == '{' ? 1 : 0));
}

std::vector<const Problem*> SourceEditor::problemsAt(int position) const {
    std::vector<const Problem*> found;
    for (const Problem& problem : m_file->review()->problems) {
        if (m_file->isReviewed() && problem.range && problem.range->begin <= position &&
            position <= problem.range->end) {
            found.push_back(&problem);
        }
    }
    return found;
}

/// As HTML, with all that comes from the file escaped.
QString SourceEditor::helpAt(int position) const {
    const auto block = [](const QString& heading, const QString& aside, const QString& body) {
        constexpr qsizetype longest = 600;
        return QString("<tr><td width='400'><b>%1</b> <span style='color:%2'>%3</span>%4</td></tr>")
            .arg(heading.left(longest).toHtmlEscaped(), colors().muted.name(), aside.toHtmlEscaped(),
                 body.isEmpty() ? QString() : "<br>" + body.left(longest).toHtmlEscaped());
    };
    QString blocks;
    for (const Problem* problem : problemsAt(position)) {
        const Diagnostic& diagnostic = problem->diagnostic;
        blocks += block(glyphOf(diagnostic.warning ? Tone::Warning : Tone::Bad) + ' ' + qt(diagnostic.message), {},
                        qt(diagnostic.hint));
    }
    const FieldPlace place = placeAt(m_file->source(), m_file->shape(), m_file->index().offsetOf(position));
    if (place.field != nullptr && place.word.size() > 0) {
        const Json& fallback = place.field->fallback;
        blocks += block(qt(place.field->key), qt(place.field->shape.described()),
                        helpOf(*place.field) +
                            (fallback.empty() ? QString() : ' ' + tr("Default: %1").arg(qt(compactJson(fallback)))));
    }
    return blocks.isEmpty() ? blocks : "<table>" + blocks + "</table>";
}

bool SourceEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip || m_file == nullptr) {
        return CodeEditor::viewportEvent(event);
    }
    const auto* hover = static_cast<QHelpEvent*>(event);
    const QTextCursor cursor = cursorForPosition(hover->pos());
    const int reach = fontMetrics().averageCharWidth();
    const bool overText = cursorRect(cursor).adjusted(-reach, 0, reach, 0).contains(hover->pos());
    QToolTip::showText(hover->globalPos(), overText ? helpAt(cursor.position()) : QString(), this);
    return true;
}

void SourceEditor::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction* standard = menu->insertSeparator(menu->actions().value(0));
    for (const Problem* problem : problemsAt(cursorForPosition(event->pos()).position())) {
        if (const std::optional<QuickFix>& fix = problem->diagnostic.fix) {
            auto* action = new QAction(icon(Icon::Fix, Tone::Accent), withoutMnemonic(qt(fix->title)), menu);
            connect(action, &QAction::triggered, this, [this, fix] { emit fixRequested(*fix); });
            menu->insertAction(standard, action);
        }
    }
    menu->popup(event->globalPos());
}

void SourceEditor::showCompletions() {
    if (m_file != nullptr && !isReadOnly()) {
        offer(completionsAt(m_file->source(), m_file->shape(), caretOffset()));
    }
}

void SourceEditor::offer(std::vector<Completion> completions) {
    m_popup->offer(std::move(completions), cursorRect().translated(viewportMargins().left(), 0));
}

/// While typing, a word that is already complete is left alone, so that Enter still breaks the line.
void SourceEditor::suggest() {
    std::vector<Completion> completions = completionsAt(m_file->source(), m_file->shape(), caretOffset());
    if (!completions.empty()) {
        const Span word = completions.front().edit.span;
        const QString typed = qt(m_file->text().substr(word.begin, word.size())).trimmed();
        const std::string bare = QString(typed).remove('"').toStdString();
        if (typed.isEmpty() || std::ranges::count(completions, bare, &Completion::label) > 0) {
            completions.clear();
        }
    }
    offer(std::move(completions));
}

void SourceEditor::insert(const Completion& completion) {
    m_file->apply(completion.edit);
    const int caret = m_file->index().positionOf(completion.edit.span.begin + completion.caret);
    setTextCursor(cursorOver(caret + static_cast<int>(completion.selected), caret));
}

void SourceEditor::keyPressEvent(QKeyEvent* event) {
    if (m_popup->isOpen() &&
        QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Escape}.contains(event->key())) {
        event->ignore();
        return;
    }
    const int before = document()->revision();
    CodeEditor::keyPressEvent(event);
    const bool typedLetter =
        document()->revision() != before && event->text().size() == 1 && event->text()[0].isLetter();
    if (m_file != nullptr && (typedLetter || m_popup->isOpen())) {
        suggest();
    }
}

} // namespace contend::ui
