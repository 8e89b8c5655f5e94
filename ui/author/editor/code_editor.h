#pragma once

#include "ui/author/editor/highlighter.h"

#include <QPlainTextEdit>

namespace contend::ui {

/// A text editor with colours, line numbers, indentation and marks. It knows nothing of suites.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Later layers are drawn over earlier ones.
    enum class Layer { CurrentLine, Matches, Brackets, Problems };

    CodeEditor();

    void showDocument(QTextDocument* text, Syntax syntax);
    void setMarks(Layer layer, QList<QTextEdit::ExtraSelection> marks);

    [[nodiscard]] QList<QTextEdit::ExtraSelection> marks(Layer layer) const { return m_marks.value(layer); }

    [[nodiscard]] QTextCursor cursorOver(int begin, int end) const;
    /// Scrolls only if the place is out of sight.
    void moveTo(int position);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    virtual void followTheme();

private:
    void layOutGutter();
    void paintGutter();
    void markCaret();
    void breakLine();
    void shiftLines(bool deeper);
    [[nodiscard]] QString indentStep() const;

    QWidget* m_gutter = new QWidget(this);
    Highlighter m_highlighter;
    Syntax m_syntax = Syntax::Json;
    QMetaObject::Connection m_edits;
    QMap<Layer, QList<QTextEdit::ExtraSelection>> m_marks;
};

} // namespace contend::ui
