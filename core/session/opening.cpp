#include "core/session/opening.h"

#include "core/analyse/publishable.h"
#include "core/base/digest.h"
#include "core/prepare/corpus.h"
#include "core/prepare/machine.h"
#include "core/prepare/prerequisites.h"
#include "core/prepare/provenance.h"
#include "core/record/baseline.h"
#include "core/record/run_file.h"
#include "core/record/store.h"
#include "core/session/stored_request.h"

#include <QRandomGenerator>
#include <unistd.h>

namespace contend {
namespace {

Result<Plan> loadAndWarn(Tracker& tracker, RunRequest request) {
    Loaded<std::optional<Plan>> loaded = loadPlan(std::move(request));
    TRY(requireNone(loaded.diagnostics));
    for (const Diagnostic& warning : loaded.diagnostics) {
        tracker.warn(warning);
    }
    return std::move(*loaded.value);
}

Result<> requireWritable(Path folder) {
    while (::access(folder.c_str(), F_OK) != 0 && folder.has_relative_path()) {
        folder = folder.parent_path();
    }
    if (!isFolder(folder)) {
        return cannotWrite(folder, ENOTDIR);
    }
    return ::access(folder.c_str(), W_OK | X_OK) == 0 ? Result<>() : cannotWrite(folder, errno);
}

/// So that a long run does not end in an export that is refused.
Result<> requireMayExport(const Plan& plan) {
    RunHead head;
    for (const std::string& id : corporaUsed(plan)) {
        head.corpora.push_back({.id = id, .publishable = plan.manifest.corpora.at(id).publishable});
    }
    return requirePublishable(head);
}

Result<Path> folderOfUnfinished(const RunRequest& request) {
    const Path results = request.project.resultsFolder();
    std::string id = request.resume;
    if (id == "latest") {
        const std::vector<RunListing> runs = listRuns(results).value;
        const auto found = std::ranges::find_if(runs, [&](const RunListing& run) {
            return run.state != RunState::Finished && (request.suite.empty() || run.head.suite.id == request.suite);
        });
        if (found == runs.end()) {
            return refuse(Subject::Store, Cause::Invalid, fmt::format("no run in {} is unfinished", results.string()));
        }
        id = found->head.id;
    } else if (const Path named = resolvePath({}, id); named.has_parent_path() || named.has_extension()) {
        id = named.extension() == ".jsonl" ? named.parent_path().filename() : named.stem();
    }
    if (const Path file = results / (id + ".json"); isFile(file)) {
        return alreadyRecorded(file);
    }
    if (!isFile(journalFile(results / id))) {
        return refuse(Subject::Store, Cause::Invalid, fmt::format("no run {} is in {}", id, results.string()),
                      fmt::format("{} list shows the runs.", programName()));
    }
    return results / id;
}

} // namespace

Clearance clearForStart(Plan& plan, const Path& work) {
    Clearance clearance{checkPrerequisites(plan)};
    const auto take = [&](auto result, auto& target) {
        if (result) {
            target = std::move(*result);
        } else {
            clearance.problems.push_back(result.error());
        }
    };
    if (!plan.request.against.empty()) {
        take(findRevision(plan), clearance.revision);
    }
    if (clearance.revision) {
        addRevision(plan, *clearance.revision, work / revisionFolder);
    }
    if (!plan.request.baseline.empty()) {
        take(baselineForRun(plan.manifest.folder(), plan.request.baseline), clearance.baseline);
    }
    std::ranges::move(checkPlan(plan), std::back_inserter(clearance.problems));
    if (const Result<> writable = requireWritable(plan.request.project.resultsFolder()); !writable) {
        clearance.problems.push_back(writable.error());
    }
    return clearance;
}

RunHead currentHead(const Sitting& sitting, const JournalHeader& header) {
    RunHead head = describeRun(sitting.plan);
    head.id = header.head.id;
    head.startedAt = header.head.startedAt;
    head.baseline = header.head.baseline;
    return head;
}

Result<> openNewRun(Sitting& sitting, RunRequest request) {
    request.seed = request.seed.value_or(QRandomGenerator::system()->generate());
    sitting.plan = TRY(loadAndWarn(sitting.tracker, std::move(request)));
    TRY(sitting.plan.request.exported ? requireMayExport(sitting.plan) : Result<>());
    JournalHeader header{.request = encode(sitting.plan.request), .salt = randomHex(32), .host = hostName()};
    header.head.startedAt = utcNow();
    header.head.id = newRunId(header.head.startedAt);
    const Path folder = sitting.plan.request.project.resultsFolder() / header.head.id;
    Clearance clearance = clearForStart(sitting.plan, folder / "work");
    TRY(requireNone(clearance.problems));
    header.head.baseline = std::move(clearance.baseline);
    header.head = currentHead(sitting, header);
    if (clearance.revision) {
        const auto& ours = header.head.contenders[*header.head.contenderNamed(header.head.ours)].source;
        header.head.contenders.back().source = {ours ? ours->repository : std::nullopt, clearance.revision->commit};
        header.workTree = clearance.revision->workTree;
    }
    sitting.folder = folder;
    TRY(sitting.journal.create(journalFile(folder), header));
    return sitting.ledger.catchUp(sitting.journal.file());
}

Result<> reopenRun(Sitting& sitting, const RunRequest& request) {
    const Path folder = TRY(folderOfUnfinished(request));
    TRY(sitting.journal.reopen(journalFile(folder), sitting.ledger));
    sitting.folder = folder;
    RunRequest stored = TRY(storedRequest(sitting.ledger.header));
    stored.project = request.project;
    stored.redoChanged = request.redoChanged;
    stored.acceptChanged = request.acceptChanged;
    stored.maxDiskMegabytes = request.maxDiskMegabytes ? request.maxDiskMegabytes : stored.maxDiskMegabytes;
    stored.keepOutputs = request.keepOutputs ? request.keepOutputs : stored.keepOutputs;
    stored.slurmArguments = request.slurmArguments.empty() ? stored.slurmArguments : request.slurmArguments;
    const auto changed = [&](std::string_view what) {
        return refuse(Subject::Run, Cause::Invalid,
                      fmt::format("run {} cannot be resumed {}", sitting.head().id, what));
    };
    if (request.executor == Executor::Slurm && stored.executor != Executor::Slurm) {
        return changed("on Slurm, since it was started on one machine");
    }
    sitting.plan = TRY(loadAndWarn(sitting.tracker, stored));
    const std::vector<Contender>& contenders = sitting.plan.contenders;
    if (!std::ranges::equal(contenders, stored.contenders, {}, &Contender::id)) {
        return changed("while one of its contenders has a matrix that it did not have");
    }
    if (std::ranges::find(sitting.plan.manifest.contenders, true, &Contender::ours)->id != sitting.head().ours) {
        return changed(fmt::format("unless {} is ours again", sitting.head().ours));
    }
    const Strings declared = sitting.plan.declaredVariables();
    for (const std::string& name : request.acceptChanged) {
        if (!contains(declared, name)) {
            return refuse(Subject::Run, Cause::Invalid,
                          fmt::format("--accept-changed {}: the run has no such variable; its variables: {}", name,
                                      joinSome(declared)));
        }
    }
    TRY(requireNone(checkPrerequisites(sitting.plan)));
    if (const auto revision = storedRevision(sitting.ledger.header)) {
        addRevision(sitting.plan, *revision, sitting.work() / revisionFolder);
    }
    return requireNone(checkPlan(sitting.plan));
}

} // namespace contend
