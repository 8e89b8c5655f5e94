#include "core/session/run_session.h"

#include "core/measure/tool.h"
#include "core/record/run_file.h"
#include "core/record/store.h"
#include "core/session/executors.h"
#include "core/session/opening.h"
#include "core/session/preparation.h"
#include "core/session/task_journals.h"

namespace contend {
namespace {

Result<FinishedRun> carryOut(Sitting& sitting, bool resumed) {
    sitting.tracker.opened(sitting.head().id, journalFile(sitting.folder));
    TRY(prepareRun(sitting, resumed));
    sitting.tracker.begin(sitting.ledger, sitting.plan.samples());
    TRY(sitting.plan.request.executor == Executor::Slurm ? runOnSlurm(sitting)
                                                         : runLocally(sitting, localSlots(sitting.plan)));

    const Path results = sitting.folder.parent_path();
    sitting.plan.cases = std::vector<PlannedCase>();
    TRY(sitting.ledger.catchUp(sitting.journal.file()));
    Run run = sitting.ledger.takeRun(journalFile(sitting.folder));
    run.finishedAt = utcNow();
    Path file = TRY(publishRun(run, results));
    removeTree(sitting.work());
    removeTree(TaskJournals::folderOf(sitting));
    return FinishedRun{std::move(file), std::move(run)};
}

std::string resumeCommand(const Sitting& sitting) {
    const Project& project = sitting.plan.request.project;
    return "Resume it with: " + shellQuoted(commandLineOf({.project = project, .resume = sitting.folder.filename()}));
}

} // namespace

struct RunSession::State {
    State(RunRequest request, RunListener listener) : request(std::move(request)), tracker(std::move(listener)) {}

    RunRequest request;
    Controls controls;
    Tracker tracker;
};

RunSession::RunSession(RunRequest request, RunListener listener)
    : m_state(std::make_unique<State>(std::move(request), std::move(listener))) {}

RunSession::~RunSession() = default;

Result<FinishedRun> RunSession::run() {
    const RunRequest& request = m_state->request;
    const bool resumed = !request.resume.empty();
    Sitting sitting(m_state->controls, m_state->tracker);
    const Result<> opened = resumed ? reopenRun(sitting, request) : openNewRun(sitting, request);
    Result<FinishedRun> finished = opened ? carryOut(sitting, resumed) : Refusal(opened.error());
    if (finished || sitting.folder.empty()) {
        return finished;
    }
    // Ctrl-C reaches git and Slurm's commands too, and their failure is then no news.
    Diagnostic refusal = m_state->controls.stopped && finished.error().subject != Subject::Executor
                             ? interrupted().value()
                             : finished.error();
    const bool cutShort = refusal.cause == Cause::Interrupted || refusal.cause == Cause::DiskFull;
    const bool begun =
        m_state->tracker.progress().samplesDone > 0 || !entriesOf(TaskJournals::folderOf(sitting)).empty();
    if (!resumed && (!opened || (!cutShort && !begun))) {
        removeTree(sitting.folder);
        m_state->tracker.opened({}, {});
    } else if (opened && refusal.hint.empty()) {
        refusal.hint = resumeCommand(sitting);
        refusal.resumable = true;
    }
    return Refusal(std::move(refusal));
}

void RunSession::stop() {
    m_state->controls.stopped = true;
}

void RunSession::skip() {
    ++m_state->controls.skips;
}

RunProgress RunSession::progress() const {
    return m_state->tracker.progress();
}

} // namespace contend
