#pragma once

#include "ui/author/editor/find_bar.h"
#include "ui/author/editor/source_editor.h"
#include "ui/kit/banner.h"

namespace contend::ui {

/// The editor, under the name of its file and whatever has gone wrong between that file and the disk.
class EditorPane : public QFrame {
    Q_OBJECT

public:
    EditorPane();

    /// They go at the right of the bar.
    void addButtons(const QList<QAction*>& actions);
    void showFile(SourceFile* file);
    void showPlace(const NodePath& path);

    [[nodiscard]] SourceEditor& editor() const { return *m_editor; }

    [[nodiscard]] FindBar& findBar() const { return *m_find; }

    /// For what came of the user's last request.
    [[nodiscard]] Banner& notice() const { return *m_notice; }

signals:
    void saveRequested();

private:
    void showState();
    void offerToSpread();

    QPointer<SourceFile> m_file;
    QLabel* m_name = named(plainLabel({}, "heading"), "fileName", tr("File"));
    ElidedLabel* m_place = named(new ElidedLabel("muted"), "breadcrumb", tr("Place of the caret"));
    QFrame* m_bar;
    Banner* m_trouble = named(new Banner(false), "fileBanner", {});
    Banner* m_notice = named(new Banner, "authorNotice", {});
    SourceEditor* m_editor = new SourceEditor;
    FindBar* m_find = new FindBar(m_editor);
};

} // namespace contend::ui
