#pragma once

#include "core/session/run_session.h"
#include "ui/kit/widgets.h"

#include <QProgressBar>

namespace contend::ui {

/// Above a live run: how far it is, what runs now, and what can be done about it.
class RunHeader : public QFrame {
    Q_OBJECT

public:
    enum class Phase { Running, Stopping, Watching, Finished, Interrupted };

    RunHeader();

    void setPhase(Phase phase);

    [[nodiscard]] Phase phase() const { return m_phase; }

    void showProgress(const RunProgress& progress);

signals:
    void skipRequested();
    void resumeRequested();
    void resultsRequested();
    void setupRequested();

private:
    QPushButton* addButton(const char* objectName, const QString& text, void (RunHeader::*signal)());

    Phase m_phase = Phase::Finished;
    QLabel* m_title = named(plainLabel({}, "title"), "runPhase", tr("State of the run"));
    ElidedLabel* m_counts = named(new ElidedLabel("muted"), "runCounts", tr("Progress"));
    ElidedLabel* m_now = named(new ElidedLabel("muted"), "runningNow", tr("Running now"));
    QProgressBar* m_bar = named(new QProgressBar, "runProgress", tr("Progress"));
    QHBoxLayout* m_top = row({m_title, m_counts}, 0, 10);
    QPushButton* m_skip = addButton("skip", tr("Skip this sample"), &RunHeader::skipRequested);
    QPushButton* m_setup = addButton("anotherRun", tr("Set up a run"), &RunHeader::setupRequested);
    QPushButton* m_results = addButton("seeResults", tr("See the results"), &RunHeader::resultsRequested);
    QPushButton* m_resume = addButton("resume", tr("Resume"), &RunHeader::resumeRequested);
};

} // namespace contend::ui
