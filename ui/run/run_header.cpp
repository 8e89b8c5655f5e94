#include "ui/run/run_header.h"

#include "core/base/units.h"
#include "ui/samples/sample_log.h"

namespace contend::ui {

RunHeader::RunHeader() {
    withRole(this, "bar");
    m_bar->setTextVisible(false);
    m_bar->setRange(0, 1000);
    setButtonIcon(m_skip, icon(Icon::Skip));
    setButtonIcon(withRole(m_resume, "primary"), iconOnAccent(Icon::Resume));
    setButtonIcon(m_results, icon(Icon::Results, Tone::Accent));
    m_top->setStretchFactor(m_counts, 1);
    QVBoxLayout* lines = column({framed(m_top), m_bar, m_now}, 0, 7);
    lines->setContentsMargins(14, 10, 14, 8);
    setLayout(lines);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QPushButton* RunHeader::addButton(const char* objectName, const QString& text, void (RunHeader::*signal)()) {
    auto* button = named(new QPushButton(text), objectName, text);
    connect(button, &QPushButton::clicked, this, signal);
    m_top->addWidget(button);
    return button;
}

void RunHeader::setPhase(Phase phase) {
    m_phase = phase;
    const QStringList titles{tr("Running"), tr("Stopping…"), tr("Watching"), tr("Finished"), tr("Interrupted")};
    m_title->setText(titles[static_cast<int>(phase)]);
    const bool ours = phase == Phase::Running || phase == Phase::Stopping;
    m_skip->setVisible(ours);
    m_skip->setEnabled(phase == Phase::Running);
    m_setup->setVisible(!ours);
    m_results->setVisible(phase == Phase::Finished || phase == Phase::Interrupted);
    m_resume->setVisible(phase == Phase::Interrupted);
}

void RunHeader::showProgress(const RunProgress& progress) {
    const bool going = m_phase == Phase::Running || m_phase == Phase::Stopping;
    QStringList counts{progress.samplesPlanned
                           ? tr("Samples: %L1 of %L2").arg(progress.samplesDone).arg(*progress.samplesPlanned)
                           : tr("Samples: %L1").arg(progress.samplesDone),
                       tr("Cases: %L1 of %L2").arg(progress.casesDone).arg(progress.casesPlanned)};
    if (going && progress.secondsLeft) {
        counts.append(tr("about %1 left").arg(qt(formatDuration(std::max(1.0, *progress.secondsLeft)))));
    }
    m_counts->setText(progress.runId.empty() ? QString() : counts.join(" · "));
    m_bar->setValue(m_phase == Phase::Finished ? m_bar->maximum() : qRound(progress.fraction * m_bar->maximum()));

    QStringList now;
    for (const RunProgress::Running& each : progress.running) {
        const std::chrono::duration<double> age = std::chrono::steady_clock::now() - each.since;
        now.append(tr("%1 on %2, %3, for %4 s")
                       .arg(qt(each.contender), qt(each.caseId), roundPhrase(each.repetition, each.warmup),
                            QString::number(age.count(), 'f', 1)));
    }
    if (going) {
        m_now->setText(now.isEmpty() ? qt(progress.step) : now.join(" · "));
    } else {
        m_now->setText(m_phase == Phase::Watching
                           ? tr("Another process runs %1, and only that one can stop it.").arg(qt(progress.runId))
                           : qt(progress.runId));
    }
}

} // namespace contend::ui
