#pragma once

#include "core/project/project.h"
#include "ui/author/model/restructure.h"

#include <QPointer>
#include <QWidget>

class QSettings;
class QTabWidget;

namespace contend::ui {

class FormPane;
class OutlinePane;
class ProblemsPane;
class ScaffoldDialog;
class EditorPane;
class TrialPane;

/// Where suites and the manifest are written. It keeps the outline, the text and the form on one place.
class AuthorPage : public QWidget {
    Q_OBJECT

public:
    AuthorPage();

    /// Drops all edits, so ask confirmClose first.
    void openProject(const Project& project);
    void showSuite(const std::string& id);
    /// A trial takes processor time, so none may run beside a run that is being measured.
    void setRunInProgress(bool running);

    /// Where a file cannot be saved, it is shown with the reason.
    bool saveAll();
    /// Asks what to do with unsaved edits. False means that the user wants to stay.
    bool confirmClose();
    [[nodiscard]] bool isModified() const;
    /// Whether every text has been checked as it stands.
    [[nodiscard]] bool isSettled() const;

    [[nodiscard]] QList<QAction*> fileActions() const { return m_fileActions; }

    [[nodiscard]] QList<QAction*> editActions() const { return m_editActions; }

    void saveLayout(QSettings& settings) const;
    void restoreLayout(QSettings& settings);

signals:
    /// The files on disk have changed: by saving, by a new scaffold, or from outside.
    void saved();
    void modifiedChanged(bool modified);
    void suiteShown(const QString& id);

private:
    void layOut();
    void connectPanes();
    void makeFileActions();
    void makeEditActions();
    void enableActions();

    void showFile(SourceFile* file);
    void announceSuite();
    void showPlace(const NodePath& path);
    /// Moves the caret there too, as soon as the text has been checked.
    void reveal(const Location& location);
    void moveCaretTo(const NodePath& path);
    void followCaret();
    void takeFiles();
    void takeReview(SourceFile* file);
    void takeOutcome(const Result<Location>& outcome);

    void addMember(SourceFile* file);
    void openScaffoldDialog(bool forSuite);
    void applyFix(SourceFile* file, const QuickFix& fix);
    void fixAtCaret();
    void focusNextPane();
    void tryCurrentCase();
    void addAssertion(const Json& assertion);
    [[nodiscard]] bool isOnCase() const;
    [[nodiscard]] SourceFile* suiteForNewCase() const;

    Workspace* m_workspace = new Workspace;
    OutlinePane* m_outline;
    EditorPane* m_text;
    FormPane* m_form;
    ProblemsPane* m_problems;
    TrialPane* m_trial;
    QTabWidget* m_tabs;
    QList<QAction*> m_fileActions;
    QList<QAction*> m_editActions;
    QAction* m_save = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QAction* m_addCase = nullptr;
    QAction* m_try = nullptr;

    QPointer<SourceFile> m_file;
    NodePath m_place;
    std::string m_suiteId;                    ///< The last one shown.
    std::optional<std::string> m_wantedSuite; ///< Until the manifest has been read; empty means the first.
    QPointer<SourceFile> m_triedFile;
    std::string m_triedCase;
    std::uint64_t m_triedRevision = 0; ///< Of the suite and the manifest together.
    QTimer m_caretTimer;
    bool m_caretPending = false;
    bool m_modified = false;
    bool m_runInProgress = false;
};

} // namespace contend::ui
