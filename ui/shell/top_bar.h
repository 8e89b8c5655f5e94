#pragma once

#include "core/project/project.h"
#include "ui/kit/newest_job.h"
#include "ui/kit/widgets.h"

namespace contend::ui {

/// The project, its app and suite, and the button that runs or stops.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(QMenu* projectMenu, QAction* run, QAction* stop);

    void setProject(const Project& project);
    /// Reads the manifest's suites again, and then emits `suitesRead`.
    void reloadSuites();
    /// It may be one that the manifest on disk does not have yet.
    void showSuite(const QString& id);
    void setRunning(bool running);

    [[nodiscard]] std::string suite() const { return m_suite->currentText().toStdString(); }

signals:
    void appChosen(const contend::Project& project);
    void suiteChosen();
    void suitesRead();

private:
    QToolButton* m_project = named(new QToolButton, "project", tr("Project"));
    QComboBox* m_app = picker("app", tr("App"));
    QLabel* m_suiteTitle = plainLabel(tr("Suite"), "muted");
    QComboBox* m_suite = picker("suite", tr("Suite"), 16);
    QPushButton* m_run = named(withRole(new QPushButton(tr("Run")), "primary"), "runSuite", tr("Run"));
    QPushButton* m_stop = named(new QPushButton(tr("Stop")), "stopRun", tr("Stop"));
    Project m_open;
    std::vector<Project> m_apps;
    QString m_wantedSuite;
    NewestJob m_reading;
};

} // namespace contend::ui
