#include "ui/run/run_page.h"

#include "ui/run/live_view.h"
#include "ui/run/run_setup.h"

namespace contend::ui {

using Phase = RunHeader::Phase;

RunPage::RunPage(RunCatalog& catalog) : m_catalog(catalog), m_setup(new RunSetup), m_live(new LiveView) {
    QVBoxLayout* before = column({m_unsaved, m_unfinished, m_setup});
    before->setStretchFactor(m_setup, 1);
    m_views->addWidget(framed(before));
    m_views->addWidget(framed(column({m_header, m_live})));
    QVBoxLayout* layout = column({m_messages, m_views});
    layout->setStretchFactor(m_views, 1);
    setLayout(layout);

    // The window competes with the contenders for the CPU, so a live run is drawn five times a second and no more.
    m_ticker.setInterval(200);
    connect(&m_ticker, &QTimer::timeout, this, &RunPage::tick);
    connect(m_live, &LiveView::updated, this, &RunPage::showUpdate);
    connect(m_live, &LiveView::unreadable, this, [this](const Diagnostic& why) {
        m_ticker.stop();
        m_messages->showRefusal(why);
    });
    connect(&m_driver, &RunDriver::warned, m_messages, &Banner::showRefusal);
    connect(&m_driver, &RunDriver::ended, this, &RunPage::showEnd);
    connect(m_setup, &RunSetup::startRequested, this, &RunPage::startRequested);
    connect(m_header, &RunHeader::skipRequested, &m_driver, &RunDriver::skip);
    connect(m_header, &RunHeader::resumeRequested, this, [this] { resume(m_runId); });
    connect(m_header, &RunHeader::resultsRequested, this, [this] { emit resultsRequested(m_runId); });
    connect(m_header, &RunHeader::setupRequested, this, &RunPage::showSetup);
    connect(&m_catalog, &RunCatalog::modelReset, this, &RunPage::offerUnfinished);
}

void RunPage::setSuite(const std::string& suite) {
    m_setup->setSuite(*m_catalog.project(), suite);
}

void RunPage::setUnsaved(bool unsaved) {
    m_unsaved->showMessage(Tone::Accent,
                           unsaved ? tr("These checks are of the saved files. Your edits are saved when a run starts.")
                                   : QString());
    m_unsaved->addButton(tr("Save now"), [this] { emit saveRequested(); });
}

void RunPage::showSetup() {
    m_ticker.stop();
    m_watching = false;
    m_live->clear();
    m_messages->hide();
    m_views->setCurrentIndex(0);
}

void RunPage::start() {
    if (const Result<RunRequest> request = m_setup->request()) {
        launch(*request);
    } else {
        showSetup();
    }
}

void RunPage::resume(const std::string& runId, bool redoChanged) {
    launch({.project = *m_catalog.project(), .resume = runId, .redoChanged = redoChanged});
}

void RunPage::launch(RunRequest request) {
    if (isRunning()) {
        return;
    }
    m_resuming = request.redoChanged ? std::string() : request.resume;
    m_watching = false;
    m_runId.clear();
    m_catalog.setPolling(false);
    m_live->clear();
    m_driver.start(std::move(request));
    showLive(Phase::Running);
    emit runningChanged(true);
}

void RunPage::watch(const std::string& runId) {
    if (isRunning() || !m_catalog.project()) {
        return;
    }
    m_watching = true;
    m_runId = runId;
    m_live->follow(journalFile(m_catalog.project()->resultsFolder() / runId));
    showLive(Phase::Watching);
    m_live->look();
}

void RunPage::showLive(Phase phase) {
    m_messages->hide();
    m_header->setPhase(phase);
    m_header->showProgress(progress());
    m_views->setCurrentIndex(1);
    // Not on a button, where a stray key would skip a sample.
    m_live->setFocus();
    m_ticker.start();
}

void RunPage::stop() {
    if (isRunning()) {
        m_driver.stop();
        m_header->setPhase(Phase::Stopping);
    }
}

RunProgress RunPage::progress() const {
    if (!m_watching) {
        return m_driver.progress();
    }
    const std::size_t cases = m_live->log().head.cases.size();
    return {.runId = m_runId,
            .samplesDone = m_live->log().samples.size(),
            .casesDone = m_live->casesDone(),
            .casesPlanned = cases,
            .fraction =
                static_cast<double>(m_live->casesDone()) / static_cast<double>(std::max<std::size_t>(cases, 1))};
}

void RunPage::tick() {
    if (const RunProgress now = progress(); !m_live->isFollowing()) {
        m_header->showProgress(now);
        if (!now.runId.empty()) {
            m_runId = now.runId;
            m_live->follow(now.journal);
        }
    }
    m_live->look();
}

void RunPage::showUpdate(bool journalIsWritten) {
    if (!journalIsWritten && !isRunning()) {
        m_ticker.stop();
        if (m_watching) {
            const bool published = isFile(m_catalog.project()->resultsFolder() / (m_runId + ".json"));
            m_header->setPhase(published ? Phase::Finished : Phase::Interrupted);
            m_catalog.refresh();
        }
    }
    const RunProgress now = progress();
    m_header->showProgress(now);
    m_live->setRunning(isRunning() ? now.running : decltype(now.running)());
}

void RunPage::showEnd(const std::optional<Diagnostic>& refusal) {
    m_catalog.setPolling(true);
    emit runningChanged(false);
    if (progress().runId.empty()) {
        showSetup();
    } else {
        m_header->setPhase(refusal ? Phase::Interrupted : Phase::Finished);
        tick();
    }
    if (!refusal) {
        emit finished(m_runId);
    } else if (refusal->cause != Cause::Interrupted) {
        m_messages->showRefusal(*refusal);
        if (!m_resuming.empty() && (refusal->message + refusal->hint).find("--redo-changed") != std::string::npos) {
            m_messages->addButton(tr("Redo what changed"), [this] { resume(std::string(m_resuming), true); })
                ->setObjectName("redoChanged");
        }
    }
}

void RunPage::offerUnfinished() {
    const std::vector<CatalogEntry>& entries = m_catalog.entries();
    const auto newest = std::ranges::find(entries, false, &CatalogEntry::external);
    const auto running = std::ranges::find(newest, entries.end(), RunState::Running, &CatalogEntry::state);
    if (running != entries.end()) {
        m_unfinished->showMessage(
            Tone::Accent, tr("A run of %1 was started elsewhere, and is still going.").arg(qt(running->head.suite.id)));
        m_unfinished->addButton(tr("Watch"), [this, id = running->head.id] { watch(id); })->setObjectName("watch");
    } else if (newest != entries.end() && newest->state == RunState::Interrupted) {
        m_unfinished->showMessage(Tone::Warning,
                                  tr("The last run of %1 was interrupted.").arg(qt(newest->head.suite.id)));
        m_unfinished->addButton(tr("Resume"), [this, id = newest->head.id] { resume(id); })
            ->setObjectName("resumeLast");
    } else {
        m_unfinished->hide();
    }
}

} // namespace contend::ui
