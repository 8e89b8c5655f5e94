#pragma once

#include "tests/support/registry.h"

#include <QWidget>

namespace contend::test {

/// How long a test waits for what must happen. It is generous, so that a loaded machine fails nothing.
inline constexpr int patienceMs = 120'000;

/// Works a window with keys and the mouse, and reads what it shows. Widgets are found by their object names.
class Hands {
public:
    Hands() = default;
    virtual ~Hands() = default;
    Q_DISABLE_COPY_MOVE(Hands)

    /// Waits until the window has taken in what was done to it.
    void settle();

    /// The visible widget of that name. A missing one ends the program, since nothing could go on without it.
    template <class Widget = QWidget>
    Widget* widget(const QString& name) {
        return qobject_cast<Widget*>(require(name));
    }

    [[nodiscard]] bool shows(const QString& name) { return visible(name) != nullptr; }

    /// The text of a label, a banner, some remarks or a pane.
    QString textOf(const QString& name);
    /// One column of all rows of a view, children after their parent.
    QStringList rows(const QString& view, int column = 0, int role = Qt::DisplayRole);

    void click(const QString& name);
    /// In the first row whose text starts so.
    void clickCell(const QString& view, const QString& rowText, int column = 0);
    /// In the menu that is open.
    void pick(const QString& nameOrText);
    /// To the widget that has the focus, or to the popup above it.
    void press(const QKeySequence& keys);
    void type(const QString& keys);
    /// Replaces what a field holds.
    void enter(const QString& field, const QString& keys);

protected:
    virtual QWidget& top() = 0;
    [[nodiscard]] virtual bool isSettled() = 0;

private:
    QWidget* visible(const QString& name);
    QWidget* require(const QString& name);
};

/// Puts the model of every view in a window under QAbstractItemModelTester, for as long as it lives.
class ModelTesters : public QObject {
public:
    explicit ModelTesters(const QWidget& window);
};

} // namespace contend::test
