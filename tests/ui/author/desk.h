#pragma once

#include "tests/support/registry.h"
#include "tests/support/sandbox.h"
#include "ui/author/author_page.h"
#include "ui/author/editor/source_editor.h"

namespace contend::test {

/// A suite of two cases as a person might have laid it out, and a manifest with comments.
extern const char* const deskSuite;
extern const char* const deskManifest;

/// The Author page on a project of its own, worked with keys and the mouse. Every model in it is under
/// QAbstractItemModelTester.
class Desk {
public:
    explicit Desk(const std::string& suite = deskSuite, const std::string& manifest = deskManifest);
    ~Desk();
    Q_DISABLE_COPY_MOVE(Desk)

    /// Waits until the text has been checked and the form has followed.
    void settle();

    /// The visible widget of that name. A missing one ends the test program, since nothing could go on without it.
    template <class Widget = QWidget>
    Widget* widget(const QString& name) {
        return qobject_cast<Widget*>(require(name));
    }

    [[nodiscard]] bool shows(const QString& name) const { return visible(name) != nullptr; }

    ui::SourceEditor* editor() { return widget<ui::SourceEditor>("editor"); }

    QString text() { return editor()->toPlainText(); }

    /// The `text` of a label or a banner.
    QString textOf(const QString& name);

    void click(const QString& name);
    void clickCell(const QString& view, const QString& rowText, int column = 0);
    /// In the menu that is open.
    void pick(const QString& nameOrText);
    void trigger(const char* action);
    /// To the widget that has the focus, or to the popup above it.
    void press(const QKeySequence& keys);
    void type(const QString& keys);
    /// Replaces what a field of the form holds.
    void enter(const QString& field, const QString& keys);
    /// Puts the editor's caret after the first occurrence.
    void caretAfter(const QString& part);

    QStringList squiggles();
    /// One column of all rows of a view, children after their parent.
    QStringList rows(const QString& view, int column = 0, int role = Qt::DisplayRole);

    Sandbox sandbox;
    ui::AuthorPage page;

private:
    [[nodiscard]] QWidget* visible(const QString& name) const;
    QWidget* require(const QString& name);
};

} // namespace contend::test
