#pragma once

#include <QTextEdit>

namespace contend::ui {

/// Looks like a line edit, but wraps and grows, since instructions and commands are long. Shift+Enter breaks a line.
class TextField : public QTextEdit {
    Q_OBJECT

public:
    TextField();

    [[nodiscard]] QString text() const;
    void setText(const QString& text);

signals:
    void textEdited();
    void focused();
    void left();
    /// The field has no history of its own.
    void historyRequested(bool redo);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitHeight();

    bool m_filling = false;
};

} // namespace contend::ui
