#pragma once

#include "ui/author/editor/code_editor.h"
#include "ui/author/editor/completion_popup.h"
#include "ui/author/model/source_file.h"

#include <QPointer>

namespace contend::ui {

/// Edits a suite or the manifest: squiggles under its problems, completion, and help on hover.
class SourceEditor : public CodeEditor {
    Q_OBJECT

public:
    SourceEditor();

    void showFile(SourceFile* file);
    void showCompletions();
    /// What the field table knows of the place of the caret.
    [[nodiscard]] FieldPlace placeOfCaret() const;

signals:
    void fixRequested(const contend::QuickFix& fix);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void followTheme() override;

private:
    [[nodiscard]] std::size_t caretOffset() const;
    [[nodiscard]] std::vector<const Problem*> problemsAt(int position) const;
    [[nodiscard]] QString helpAt(int position) const;
    void markProblems();
    void offer(std::vector<Completion> completions);
    void suggest();
    void insert(const Completion& completion);

    QPointer<SourceFile> m_file;
    CompletionPopup* m_popup = new CompletionPopup(this);
};

} // namespace contend::ui
