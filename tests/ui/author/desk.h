#pragma once

#include "tests/support/sandbox.h"
#include "tests/ui_support/hands.h"
#include "ui/author/author_page.h"
#include "ui/author/editor/source_editor.h"

namespace contend::test {

/// A suite of two cases as a person might have laid it out, and a manifest with comments.
extern const char* const deskSuite;
extern const char* const deskManifest;

/// The Author page on a project of its own, worked with keys and the mouse. Every model in it is under
/// QAbstractItemModelTester.
class Desk : public Hands {
public:
    explicit Desk(const std::string& suite = deskSuite, const std::string& manifest = deskManifest);

    ui::SourceEditor* editor() { return widget<ui::SourceEditor>("editor"); }

    QString text() { return editor()->toPlainText(); }

    void trigger(const char* action);
    /// Puts the editor's caret after the first occurrence.
    void caretAfter(const QString& part);
    QStringList squiggles();

    Sandbox sandbox;
    ui::AuthorPage page;

protected:
    QWidget& top() override { return page; }

    bool isSettled() override { return page.isSettled(); }

private:
    ModelTesters m_testers{page};
};

} // namespace contend::test
