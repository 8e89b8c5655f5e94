#include "ui/author/author_page.h"
#include "ui/kit/file_choice.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>

namespace contend::ui {

QMenu* MainWindow::makeMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(icon(Icon::Add), tr("&New project…"), Qt::CTRL | Qt::Key_N, this,
                    [this] { askForNewProject({}, false); });
    file->addAction(icon(Icon::Open), tr("&Open a project…"), Qt::CTRL | Qt::Key_O, this, &MainWindow::askForProject);
    QMenu* recent = file->addMenu(tr("&Recent projects"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    file->addAction(icon(Icon::Try), tr("Try an &example…"), this, [this] { askForNewProject({}, true); });
    file->addAction(tr("Open run &files…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, &MainWindow::askForRunFiles);
    auto* projectMenu = new QMenu(this);
    projectMenu->addActions(file->actions());
    file->addSeparator();
    file->addActions(m_author->fileActions());
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    // The editor's keys must not reach it from another page, where Ctrl+F finds samples and an undo would go unseen.
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions(m_author->editActions());
    connect(m_pages, &QStackedWidget::currentChanged, edit,
            [this, edit] { edit->menuAction()->setEnabled(m_pages->currentWidget() == m_author); });
    makeViewMenu();

    QMenu* run = menuBar()->addMenu(tr("&Run"));
    m_startRun = run->addAction(icon(Icon::Run), tr("&Run the suite"), Qt::CTRL | Qt::Key_R);
    m_stopRun = run->addAction(icon(Icon::Stop), tr("&Stop the run"), Qt::CTRL | Qt::Key_Period);

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&About Contend"), this, [this] {
        QMessageBox::about(this, tr("About Contend"),
                           "Contend " CONTEND_VERSION "\n\n" +
                               tr("Write and run benchmark suites, and see who wins and how surely.") + "\n" +
                               tr("Free software under the GNU General Public License, version 3."));
    });
    help->addAction(tr("About &Qt"), this, [this] { QMessageBox::aboutQt(this); });
    return projectMenu;
}

void MainWindow::fillRecentMenu(QMenu* menu) {
    menu->clear();
    for (const QString& root : recentProjects()) {
        menu->addAction(withoutMnemonic(root), this, [this, root] { openFolder(pathOf(root)); });
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("None yet"))->setEnabled(false);
    }
}

void MainWindow::makeViewMenu() {
    const auto addChoice = [](QMenu* menu, const QString& text, bool chosen, const std::function<void()>& choose) {
        auto* group = menu->isEmpty() ? new QActionGroup(menu) : menu->actions().first()->actionGroup();
        QAction* action = group->addAction(menu->addAction(text, menu, choose));
        action->setCheckable(true);
        action->setChecked(chosen);
        return action;
    };
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const auto& [title, shape] : {std::pair{tr("Author", "page"), Icon::Author},
                                       {tr("Run", "page"), Icon::Run},
                                       {tr("Results", "page"), Icon::Results},
                                       {tr("Compare", "page"), Icon::Compare}}) {
        const auto place = static_cast<int>(m_pageActions.size());
        QAction* action = addChoice(view, title, false, [this, place] { showPage(static_cast<Page>(place)); });
        action->setIcon(icon(shape));
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + place));
        action->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        m_pageActions.append(action);
    }
    view->addSeparator();

    QMenu* themes = named(view->addMenu(tr("&Theme")), "themes", {});
    for (const auto& [title, each] : {std::pair{tr("As the system"), ThemeChoice::System},
                                      {tr("Light"), ThemeChoice::Light},
                                      {tr("Dark"), ThemeChoice::Dark}}) {
        addChoice(themes, title, each == savedTheme(), [choice = each] { chooseTheme(choice); });
    }
    QMenu* languages = named(view->addMenu(tr("&Language")), "languages", {});
    for (const auto& [title, each] : {std::pair<QString, QString>{tr("As the system"), ""},
                                      {"English", "en"},
                                      {"Deutsch", "de"},
                                      {"Polski", "pl"}}) {
        addChoice(languages, title, each == savedLanguage(), [this, language = each] {
            saveLanguage(language);
            m_messages->showMessage(Tone::Accent, tr("The language changes when Contend is started again."));
        });
    }
}

QWidget* MainWindow::makeRail() {
    QList<QWidget*> buttons;
    for (QAction* action : m_pageActions) {
        auto* button = named(new QToolButton, "page", action->text());
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({22, 22});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons.append(button);
    }
    QFrame* rail = framed(column(buttons << nullptr, 6, 4), "rail");
    rail->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return rail;
}

} // namespace contend::ui
