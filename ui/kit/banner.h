#pragma once

#include "core/base/diagnostic.h"
#include "ui/kit/widgets.h"

#include <functional>

namespace contend::ui {

/// A message in place, instead of a dialog. It is hidden until it has something to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(bool closable = true);

    /// Replaces the message and its buttons. An empty text hides the banner.
    void showMessage(Tone tone, const QString& text);
    void showRefusal(const Diagnostic& diagnostic);
    /// Adds a button to the message now shown. Pressing it hides the banner first.
    QPushButton* addButton(const QString& text, std::function<void()> action);

    [[nodiscard]] QString text() const { return m_text->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
    IconLabel* m_icon = new IconLabel;
    QLabel* m_text = paragraph();
    QHBoxLayout* m_buttons = row({});
};

/// The message with its place, and the hint on a line of its own.
QString describe(const Diagnostic& diagnostic);

} // namespace contend::ui
