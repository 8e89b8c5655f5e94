#pragma once

#include "core/plan/request.h"
#include "ui/kit/widgets.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace contend::ui {

/// What the project's files offer to choose from.
struct RunChoices {
    Strings contenders;
    Strings cases;
    Strings labels; ///< `key=value`
    Strings presets;
    Strings baselines;

    /// Reads the files, so it belongs on another thread. Their faults are left to the checks before a run.
    static RunChoices read(const Project& project, const std::string& suite);
};

/// The form for all of a request but its contenders and cases.
class RunOptions : public QWidget {
    Q_OBJECT

public:
    RunOptions();

    void offer(const RunChoices& choices);
    Result<> fill(RunRequest& request) const;

signals:
    void changed();

private:
    QComboBox* m_rounds = picker("rounds", tr("Repetitions"));
    QSpinBox* m_roundCount = named(new QSpinBox, "roundCount", tr("Number of rounds"));
    QSpinBox* m_warmup = named(new QSpinBox, "warmup", tr("Warm-up rounds"));
    QSpinBox* m_timeout = named(new QSpinBox, "timeout", tr("Timeout"));
    QComboBox* m_preset = picker("preset", tr("Preset"));
    QComboBox* m_label = picker("runLabel", tr("Label"));
    QComboBox* m_keep = picker("keep", tr("Keep outputs"));
    QComboBox* m_baseline = picker("runBaseline", tr("Baseline"));
    QLineEdit* m_against = named(new QLineEdit, "against", tr("Against revision"));
    QSpinBox* m_jobs = named(new QSpinBox, "jobs", tr("Jobs"));
    QComboBox* m_executor = picker("executor", tr("Run on"));
    QLineEdit* m_slurmArguments = named(new QLineEdit, "slurmArguments", tr("For sbatch"));
    QCheckBox* m_skipBuild = named(new QCheckBox(tr("Skip the builds")), "skipBuild", tr("Skip the builds"));
};

} // namespace contend::ui
