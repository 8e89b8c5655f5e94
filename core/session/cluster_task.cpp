#include "core/prepare/dependencies.h"
#include "core/prepare/machine.h"
#include "core/prepare/prerequisites.h"
#include "core/prepare/revision.h"
#include "core/prepare/workshop.h"
#include "core/record/journal.h"
#include "core/session/executors.h"
#include "core/session/stored_request.h"
#include "core/session/task_journals.h"

#include <QScopeGuard>

namespace contend {
namespace {

Result<Plan> planOfTask(const Sitting& sitting) {
    const JournalHeader& header = sitting.ledger.header;
    RunRequest request = TRY(storedRequest(header));
    request.cases.clear();
    std::ranges::transform(header.head.cases, std::back_inserter(request.cases), &CaseInfo::id);
    request.executor = Executor::Local;
    request.slurmArguments.clear();
    Plan plan = *TRY(loadPlan(std::move(request)).accepted());
    if (plan.suite.hash != header.head.suite.hash || plan.cases.size() != header.caseNumbers.size()) {
        return refuse(Subject::Suite, Cause::Invalid, "the suite has changed since the run was submitted");
    }
    for (std::size_t index = 0; index < plan.cases.size(); ++index) {
        plan.cases[index].number = header.caseNumbers[index];
    }
    if (const auto revision = storedRevision(header)) {
        addRevision(plan, *revision, sitting.work() / revisionFolder);
    }
    return plan;
}

Result<> requireUnchanged(const Sitting& sitting, const std::vector<Home>& homes) {
    const JournalHeader& header = sitting.ledger.header;
    RunHead head = header.head;
    const Dependencies now = TRY(hashDependencies(sitting.plan, homes, header.salt, head, sitting.stopped()));
    JournalHeader expected = header;
    // Slurm sets some of these anew on each node, and the task's cases may use fewer corpora than the run's.
    expected.dependencies.variables = now.variables;
    expected.dependencies.corpora = now.corpora;
    const Changes changes = findChanges(sitting.plan, expected, now);
    if (!changes.what.empty()) {
        return refuse(
            Subject::Run, Cause::Invalid,
            fmt::format("on {} this differs from what was submitted: {}", hostName(), joinSome(changes.what)));
    }
    return {};
}

Result<> performTask(const Path& journal, Controls& controls) {
    Tracker tracker({});
    Sitting sitting(controls, tracker);
    const Path array = journal.parent_path();
    sitting.folder = array.parent_path().parent_path();
    TRY(File::openToRead(journal));
    TRY(sitting.journal.reopen(journal, sitting.ledger));
    sitting.wholeRun = static_cast<RunHead&&>(TRY(readJournalHead(headerCopy(journal))));
    sitting.plan = TRY(planOfTask(sitting));
    const Plan& plan = sitting.plan;
    const std::vector<Home> built = homesIn(sitting.work(), builtSlot, plan.contenders.size());
    TRY(requireNone(checkVariables(plan)));
    TRY(requireUnchanged(sitting, built));

    // A requeued task may be on another node now, where the rest of a round would not be paired with its start.
    JournalHeader header = sitting.ledger.header;
    header.voidOpenRounds = true;
    header.head.machine = describeMachine();
    header.head.noise = findNoise();
    TRY(sitting.state(headerLine(header)));

    const std::string slot = fmt::format("task-{}-{}", array.filename().string(), journal.stem().string());
    const std::vector<Home> homes = homesIn(sitting.work(), slot, plan.contenders.size());
    const auto tidyUp = qScopeGuard([&] { removeTree(sitting.work() / slot); });
    TRY(copyHomes(built, homes));
    {
        Workshop workshop(plan, sitting.stopped(), [](const std::string& /*step*/) {});
        TRY(workshop.setUp(homes));
        for (const SetupRecord& record : workshop.records) {
            TRY(sitting.state(setupLine(record)));
        }
    }
    TRY(requireNone(checkPrograms(plan, homes)));
    return runLocally(sitting, {slot});
}

} // namespace

Result<> runClusterTask(const Path& journal, Controls& controls) {
    Result<> done = performTask(journal, controls);
    if (!done && done.error().cause == Cause::DiskFull) {
        static_cast<void>(File::openToAppend(TaskJournals::diskFullMark(journal.parent_path())));
    }
    return done;
}

} // namespace contend
