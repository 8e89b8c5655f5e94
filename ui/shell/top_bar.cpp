#include "ui/shell/top_bar.h"

#include "core/project/manifest.h"
#include "ui/kit/file_choice.h"

#include <QAction>

namespace contend::ui {

TopBar::TopBar(QMenu* projectMenu, QAction* run, QAction* stop) {
    withRole(this, "bar");
    m_project->setFocusPolicy(Qt::NoFocus); // The File menu has the same entries.
    m_project->setMenu(projectMenu);
    m_project->setPopupMode(QToolButton::InstantPopup);
    m_project->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_project->setIcon(QIcon(":/icons/contend.svg"));
    m_project->setIconSize({22, 22});
    m_project->setText(tr("No project") + " ▾");
    setButtonIcon(m_run, iconOnAccent(Icon::Run));
    setButtonIcon(m_stop, icon(Icon::Stop, Tone::Bad));
    for (const auto& [button, action] : {std::pair{m_run, run}, {m_stop, stop}}) {
        button->setMinimumWidth(96);
        button->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
    }
    QHBoxLayout* layout = row({m_project, m_app, m_suiteTitle, m_suite, nullptr, m_run, m_stop}, 0, 10);
    layout->setContentsMargins(8, 5, 12, 5);
    setLayout(layout);
    for (QWidget* unused : QList<QWidget*>{m_app, m_suiteTitle, m_suite, m_run, m_stop}) {
        unused->hide();
    }

    connect(m_app, &QComboBox::activated, this, [this](int place) {
        const Project chosen = m_apps.at(static_cast<std::size_t>(place));
        // The user may yet choose to stay, so the picker moves only when the app has been opened.
        m_app->setCurrentText(qt(m_open.appId));
        emit appChosen(chosen);
    });
    connect(m_suite, &QComboBox::activated, this, [this] {
        m_wantedSuite = m_suite->currentText();
        emit suiteChosen();
    });
}

void TopBar::setProject(const Project& project) {
    m_open = project;
    m_project->setText(
        withoutMnemonic(fontMetrics().elidedText(textOf(project.root.filename()), Qt::ElideMiddle, 260)) + " ▾");
    m_project->setToolTip(plainToolTip(textOf(project.root)));
    m_wantedSuite.clear();
    m_suite->clear();
    m_suiteTitle->show();
    m_suite->show();
    setRunning(false);
    reloadSuites();
}

void TopBar::reloadSuites() {
    m_reading.start(
        [project = m_open] { return std::pair(appsOf(project.root), keysOf(loadManifest(project).value.suites)); },
        [this](std::pair<std::vector<Project>, Strings> found) {
            m_apps = std::move(found.first);
            m_app->clear();
            for (const Project& app : m_apps) {
                m_app->addItem(qt(app.appId));
            }
            m_app->setCurrentText(qt(m_open.appId));
            m_app->setVisible(m_apps.size() > 1);
            m_suite->clear();
            for (const std::string& id : found.second) {
                m_suite->addItem(icon(Icon::Suite), qt(id));
            }
            m_suite->setCurrentText(m_wantedSuite);
            emit suitesRead();
        });
}

void TopBar::showSuite(const QString& id) {
    m_wantedSuite = id;
    m_suite->setCurrentText(id);
}

void TopBar::setRunning(bool running) {
    m_run->setVisible(!running);
    m_stop->setVisible(running);
}

} // namespace contend::ui
