#pragma once

#include "core/session/preflight.h"
#include "ui/kit/newest_job.h"
#include "ui/kit/remarks.h"
#include "ui/run/choice_list.h"
#include "ui/run/run_options.h"

namespace contend::ui {

/// Before a run: what to run, whether it can, and the equal command line.
class RunSetup : public QWidget {
    Q_OBJECT

public:
    RunSetup();

    void setSuite(const Project& project, const std::string& suite);
    /// Reads the project's files again, and checks the prerequisites anew.
    void reload();

    /// Refused where the form does not make one, as with no case ticked.
    [[nodiscard]] Result<RunRequest> request() const;

signals:
    void startRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void check();
    void showChecks(const Preflight& checked);

    ChoiceList* m_contenders = new ChoiceList("contenderChoice", tr("Contenders"), true);
    ChoiceList* m_cases = new ChoiceList("caseChoice", tr("Cases"), false);
    RunOptions* m_options = new RunOptions;
    QLabel* m_title = named(paragraph({}, "title"), "planTitle", tr("Size of the run"));
    QLabel* m_plan = paragraph({}, "muted");
    QPushButton* m_start =
        named(withRole(new QPushButton(tr("Start the run")), "primary"), "start", tr("Start the run"));
    Remarks* m_checks = new Remarks("prerequisites", 8);
    QLineEdit* m_command = named(new QLineEdit, "commandLine", tr("The same from a terminal"));
    Project m_project;
    std::string m_suite;
    NewestJob m_reading;
    NewestJob m_checking;
};

} // namespace contend::ui
