#include "ui/shell/main_window.h"

#include "ui/author/author_page.h"
#include "ui/compare/compare_page.h"
#include "ui/kit/file_choice.h"
#include "ui/results/results_page.h"
#include "ui/run/run_page.h"
#include "ui/shell/new_project_dialog.h"
#include "ui/shell/preferences.h"
#include "ui/shell/top_bar.h"
#include "ui/shell/welcome_page.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>

namespace contend::ui {
namespace {

std::vector<Path> droppedPaths(const QMimeData& data) {
    std::vector<Path> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(pathOf(url.toLocalFile()));
        }
    }
    return paths;
}

/// The project of which this is the manifest, in either layout.
std::optional<Project> projectOfManifest(const Path& file) {
    for (const Path& root : {file.parent_path(), file.parent_path().parent_path().parent_path()}) {
        for (const Project& app : file.extension() == ".yaml" ? appsOf(root) : std::vector<Project>()) {
            if (app.manifestFile == file) {
                return app;
            }
        }
    }
    return std::nullopt;
}

} // namespace

MainWindow::MainWindow()
    : m_welcome(new WelcomePage), m_author(new AuthorPage), m_run(new RunPage(m_catalog)),
      m_results(new ResultsPage(m_catalog)), m_compare(new ComparePage(m_catalog)) {
    setWindowIcon(QIcon(":/icons/contend.svg"));
    setAcceptDrops(true);
    for (QWidget* page : QList<QWidget*>{m_author, m_run, m_results, m_compare, m_welcome}) {
        m_pages->addWidget(page);
        connect(page, &QWidget::windowTitleChanged, this, &MainWindow::showTitle);
    }
    QMenu* projectMenu = makeMenus();
    m_bar = new TopBar(projectMenu, m_startRun, m_stopRun);
    QVBoxLayout* main = column({m_messages, m_pages});
    main->setStretchFactor(m_pages, 1);
    QVBoxLayout* all = column({m_bar, framed(row({makeRail(), framed(main)}, 0, 0))});
    all->setStretch(1, 1);
    setCentralWidget(framed(all));
    connectPages();
    restoreLayout();
    showRunning(false);
    showPage(Page::Author);
}

MainWindow::~MainWindow() {
    // The pages use the catalog, which as a member would go before them.
    for (const QWidget* page : QList<QWidget*>{m_author, m_run, m_results, m_compare}) {
        page->disconnect(this);
    }
    delete centralWidget();
}

void MainWindow::connectPages() {
    connect(m_welcome, &WelcomePage::newRequested, this, [this] { askForNewProject({}, false); });
    connect(m_welcome, &WelcomePage::exampleRequested, this, [this] { askForNewProject({}, true); });
    connect(m_welcome, &WelcomePage::openRequested, this, &MainWindow::askForProject);
    connect(m_welcome, &WelcomePage::recentChosen, this, [this](const QString& root) { openFolder(pathOf(root)); });

    connect(m_bar, &TopBar::appChosen, this, &MainWindow::open);
    connect(m_bar, &TopBar::suitesRead, this, [this] { m_run->setSuite(m_bar->suite()); });
    connect(m_bar, &TopBar::suiteChosen, this, [this] {
        m_author->showSuite(m_bar->suite());
        m_run->setSuite(m_bar->suite());
    });
    connect(m_author, &AuthorPage::suiteShown, this, [this](const QString& id) {
        m_bar->showSuite(id);
        m_run->setSuite(id.toStdString());
    });
    connect(m_author, &AuthorPage::saved, m_bar, &TopBar::reloadSuites);
    connect(m_author, &AuthorPage::modifiedChanged, this, [this](bool modified) {
        setWindowModified(modified);
        m_run->setUnsaved(modified);
    });

    const auto showRun = [this](const std::string& id) {
        m_results->showRun(id);
        showPage(Page::Results);
    };
    connect(m_run, &RunPage::startRequested, m_startRun, &QAction::trigger);
    connect(m_startRun, &QAction::triggered, this, [this] {
        if (saveAndShow(Page::Run)) {
            m_run->start();
        }
    });
    connect(m_stopRun, &QAction::triggered, m_run, &RunPage::stop);
    connect(m_run, &RunPage::saveRequested, this, [this] { saveAndShow(Page::Run); });
    connect(m_run, &RunPage::runningChanged, this, &MainWindow::showRunning);
    connect(m_run, &RunPage::finished, m_results, &ResultsPage::showRun);
    connect(m_run, &RunPage::resultsRequested, this, showRun);

    connect(m_results, &ResultsPage::runRequested, this, [this] { showPage(Page::Run); });
    connect(m_results, &ResultsPage::resumeRequested, this, [this](const std::string& id) {
        m_run->resume(id);
        showPage(Page::Run);
    });
    connect(m_results, &ResultsPage::watchRequested, this, [this](const std::string& id) {
        m_run->watch(id);
        showPage(Page::Run);
    });
    connect(m_results, &ResultsPage::regradeRequested, this, [this] {
        if (saveAndShow(Page::Results)) {
            m_results->regradeShown();
        }
    });
    connect(m_results, &ResultsPage::openRequested, this, &MainWindow::askForRunFiles);
    connect(m_compare, &ComparePage::openRequested, this, &MainWindow::askForRunFiles);
    connect(&m_catalog, &RunCatalog::filesOpened, this, &MainWindow::showOpenedFiles);
}

void MainWindow::showPage(Page page) {
    m_page = page;
    m_pageActions[static_cast<int>(page)]->setChecked(true);
    const bool needsProject = page == Page::Author || page == Page::Run;
    m_pages->setCurrentWidget(needsProject && !m_catalog.project() ? m_welcome
                                                                   : m_pages->widget(static_cast<int>(page)));
    m_pages->currentWidget()->setFocus();
    showTitle();
}

void MainWindow::showTitle() {
    QString subject =
        m_catalog.project() ? textOf(m_catalog.project()->root.filename()) : m_pages->currentWidget()->windowTitle();
    setWindowTitle(subject.isEmpty() ? "Contend[*]" : subject.replace("[*]", "[*][*]") + "[*] – Contend");
}

void MainWindow::openPaths(const std::vector<Path>& paths) {
    std::vector<Path> runs;
    for (const Path& given : paths) {
        const Path path = pathOf(QDir::cleanPath(QFileInfo(textOf(given)).absoluteFilePath()));
        if (isFolder(path) && !isFile(journalFile(path))) {
            openFolder(path);
        } else if (const std::optional<Project> project = projectOfManifest(path)) {
            open(*project);
        } else {
            runs.push_back(path);
        }
    }
    if (!runs.empty()) {
        m_catalog.openFiles(runs);
    }
}

void MainWindow::showOpenedFiles(const Strings& keys) {
    if (keys.size() == 1 && m_page != Page::Compare) {
        m_results->showRun(keys[0]);
        showPage(Page::Results);
    } else {
        m_compare->compare(keys);
        showPage(Page::Compare);
    }
}

void MainWindow::openFolder(const Path& folder) {
    if (const std::vector<Project> apps = appsOf(folder); !apps.empty()) {
        return open(apps.front());
    }
    m_messages->showMessage(Tone::Warning, tr("%1 holds no project.").arg(textOf(folder)));
    m_messages->addButton(tr("Start one here…"), [this, folder] { askForNewProject(textOf(folder), false); })
        ->setObjectName("startHere");
}

void MainWindow::open(const Project& project) {
    if (m_run->isRunning()) {
        return m_messages->showMessage(Tone::Warning, tr("Stop the run before you open another project."));
    }
    if (!m_author->confirmClose()) {
        return;
    }
    m_messages->hide();
    theme().forgetContenders();
    rememberProject(textOf(project.root));
    m_catalog.setProject(project);
    m_results->showRun({});
    m_run->setSuite({});
    m_run->showSetup();
    m_bar->setProject(project);
    m_author->openProject(project);
    showRunning(false);
    showPage(Page::Author);
}

void MainWindow::askForProject() {
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a project")); !folder.isEmpty()) {
        openFolder(pathOf(folder));
    }
}

void MainWindow::askForRunFiles() {
    std::vector<Path> files;
    const QString filters = tr("Runs and exports") + " (*.json *.jsonl);;" + tr("All files") + " (*)";
    std::ranges::transform(QFileDialog::getOpenFileNames(this, tr("Open run files"), {}, filters),
                           std::back_inserter(files), pathOf);
    openPaths(files);
}

void MainWindow::askForNewProject(const QString& folder, bool example) {
    auto* dialog = new NewProjectDialog(this, folder, example);
    connect(dialog, &NewProjectDialog::created, this, &MainWindow::open);
    dialog->open();
}

bool MainWindow::saveAndShow(Page page) {
    const bool saved = !m_author->isModified() || m_author->saveAll();
    showPage(saved ? page : Page::Author);
    return saved;
}

void MainWindow::showRunning(bool running) {
    m_startRun->setEnabled(m_catalog.project() && !running);
    m_stopRun->setEnabled(running);
    m_author->setRunInProgress(running);
    if (m_catalog.project()) {
        m_bar->setRunning(running);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_run->isRunning()) {
        QMessageBox question(QMessageBox::Question, tr("A run is going"),
                             tr("Stop the run and close? It can be resumed later."), QMessageBox::Cancel, this);
        const QPushButton* stop =
            named(question.addButton(tr("Stop and close"), QMessageBox::AcceptRole), "stopAndClose", {});
        question.exec();
        if (question.clickedButton() != stop) {
            return event->ignore();
        }
    }
    if (!m_author->confirmClose()) {
        return event->ignore();
    }
    m_run->stop();
    saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPaths(*event->mimeData()).empty()) {
        // A file manager would take an accepted move as leave to delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openPaths(droppedPaths(*event->mimeData()));
}

void MainWindow::saveLayout() {
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    for (const QSplitter* panes : findChildren<QSplitter*>()) {
        if (panes->property("moved").toBool()) {
            settings.setValue("panes/" + panes->objectName(), panes->saveState());
        }
    }
    m_author->saveLayout(settings);
}

void MainWindow::restoreLayout() {
    QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        resize(1280, 800);
    }
    for (QSplitter* panes : findChildren<QSplitter*>(QRegularExpression("."))) {
        panes->restoreState(settings.value("panes/" + panes->objectName()).toByteArray());
        // The sizes of a page that was never shown mean nothing, so only what the user moved is kept.
        connect(panes, &QSplitter::splitterMoved, panes, [panes] { panes->setProperty("moved", true); });
    }
    m_author->restoreLayout(settings);
}

} // namespace contend::ui
