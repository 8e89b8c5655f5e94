#pragma once

#include "ui/catalog/run_catalog.h"
#include "ui/kit/banner.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace contend::ui {

class AuthorPage;
class ComparePage;
class ResultsPage;
class RunPage;
class TopBar;
class WelcomePage;

/// The one window: it holds the four pages, and passes what happens on one to the others.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Page { Author, Run, Results, Compare };

    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// A project's folder or manifest, and any number of run files: one is shown, and several are compared.
    void openPaths(const std::vector<Path>& paths);
    void showPage(Page page);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QMenu* makeMenus();
    void makeViewMenu();
    void fillRecentMenu(QMenu* menu);
    QWidget* makeRail();
    void connectPages();
    void saveLayout();
    void restoreLayout();

    void openFolder(const Path& folder);
    void open(const Project& project);
    void askForProject();
    void askForRunFiles();
    void askForNewProject(const QString& folder, bool example);
    void showOpenedFiles(const Strings& keys);
    /// Saves all edits and shows the page; or else shows the file that could not be saved, and answers false.
    bool saveAndShow(Page page);
    void showTitle();
    void showRunning(bool running);

    RunCatalog m_catalog;
    WelcomePage* m_welcome;
    AuthorPage* m_author;
    RunPage* m_run;
    ResultsPage* m_results;
    ComparePage* m_compare;
    TopBar* m_bar = nullptr;
    Banner* m_messages = named(new Banner, "windowMessages", {});
    QStackedWidget* m_pages = new QStackedWidget;
    QList<QAction*> m_pageActions;
    QAction* m_startRun = nullptr;
    QAction* m_stopRun = nullptr;
    Page m_page = Page::Author;
};

} // namespace contend::ui
