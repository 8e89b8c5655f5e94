#include "core/session/preparation.h"

#include "core/prepare/corpus.h"
#include "core/prepare/dependencies.h"
#include "core/prepare/machine.h"
#include "core/prepare/prerequisites.h"
#include "core/prepare/workshop.h"
#include "core/session/executors.h"
#include "core/session/opening.h"
#include "core/session/stored_request.h"
#include "core/session/task_journals.h"

namespace contend {
namespace {

class Preparation {
public:
    Preparation(Sitting& sitting, bool resumed)
        : m_sitting(sitting), m_plan(sitting.plan), m_before(sitting.ledger.header), m_next(m_before),
          m_homes(homesIn(sitting.work(), builtSlot, m_plan.contenders.size())),
          m_onSlurm(m_plan.request.executor == Executor::Slurm), m_resumed(resumed) {}

    Result<> perform() {
        const bool wasReady = isFile(readyMark());
        if (m_resumed) {
            renewHead();
        }
        Changes changes;
        if (wasReady) {
            changes = TRY(checkChanges());
        }
        if (!wasReady || changes.needsBuild) {
            TRY(stopTasks());
            TRY(build());
            changes = TRY(checkChanges());
        }
        if (!changes.what.empty()) {
            TRY(stopTasks());
        }
        const std::string host = hostName();
        m_next.voidCases = {changes.cases.begin(), changes.cases.end()};
        // The samples of one round are paired only if they ran on one machine.
        m_next.voidOpenRounds = m_onSlurm || host != m_before.host;
        m_next.host = host;
        std::ranges::copy(m_plan.request.acceptChanged, std::back_inserter(m_next.rotated));
        m_next.sitting += m_resumed ? 1 : 0;
        m_next.request = encode(m_plan.request);
        TRY(m_sitting.state(headerLine(m_next)));
        TRY(File::openToAppend(readyMark()));
        return {};
    }

private:
    [[nodiscard]] Path readyMark() const { return m_sitting.work() / "ready"; }

    /// The suite may have changed; what was found by building and asking stays until that is done again.
    void renewHead() {
        RunHead head = currentHead(m_sitting, m_before);
        const RunHead& old = m_before.head;
        for (std::size_t index = 0; index < head.contenders.size(); ++index) {
            ContenderInfo& contender = head.contenders[index];
            contender.version = old.contenders[index].version;
            contender.source = contender.revision.empty() && m_plan.request.redoChanged ? contender.source
                                                                                        : old.contenders[index].source;
        }
        for (const auto& [part, value] : old.fingerprint) {
            std::string& now = head.fingerprint.emplace(part, value).first->second;
            if (m_onSlurm || qt(value).split(" and ").contains(qt(now)) || now == value) {
                now = value;
            } else {
                head.noise.push_back(
                    {fmt::format("the run was resumed with another {}: {}, and before {}", part, now, value),
                     "Ratios within a case hold, but compare no figures across cases or runs."});
                now = fmt::format("{} and {}", value, now);
            }
        }
        head.noise.insert(head.noise.begin(), old.noise.begin(), old.noise.end());
        head.corpora = old.corpora;
        head.setup = old.setup;
        m_next.head = std::move(head);
    }

    Result<Changes> checkChanges() {
        m_next.dependencies = TRY(hashDependencies(m_plan, m_homes, m_before.salt, m_next.head, m_sitting.stopped()));
        if (m_before.dependencies.suiteWide.empty()) {
            return Changes();
        }
        Changes changes = findChanges(m_plan, m_before, m_next.dependencies);
        const bool hasSamples = !m_sitting.ledger.entries.empty() || isFolder(TaskJournals::folderOf(m_sitting));
        if (changes.what.empty() || !hasSamples || m_plan.request.redoChanged) {
            return changes;
        }
        return refuse(Subject::Run, Cause::Invalid,
                      fmt::format("run {} cannot be resumed, since this has changed: {}", m_before.head.id,
                                  joinSome(changes.what)),
                      "--redo-changed repeats the rounds affected. --accept-changed NAME keeps them for a variable "
                      "whose value does not matter, such as a rotated token.");
    }

    /// Takes in what the tasks of an earlier sitting recorded, under the head that they ran with, and lets go of them.
    Result<> stopTasks() {
        if (const Path tasks = TaskJournals::folderOf(m_sitting); isFolder(tasks)) {
            TRY(cancelSlurmJobs(m_sitting));
            JournalHeader closing = m_sitting.ledger.header;
            closing.voidCases.clear();
            closing.voidOpenRounds = true;
            TRY(m_sitting.state(headerLine(closing)));
            TRY(TaskJournals(m_sitting).merge());
            removeTree(tasks);
        }
        return {};
    }

    Result<> build() {
        Tracker& tracker = m_sitting.tracker;
        RunHead& head = m_next.head;
        removeTree(m_sitting.work());
        // These are all found again below, and one that is no longer declared must not stay.
        std::erase_if(head.fingerprint, [](const auto& part) {
            return part.first.starts_with("corpus.") || part.first.starts_with("tool.") ||
                   part.first.starts_with("version.");
        });
        if (const auto revision = storedRevision(m_before)) {
            tracker.step("check out " + m_plan.request.against);
            TRY(checkOutRevision(*revision, m_sitting.work() / revisionFolder, m_sitting.stopped()));
        }
        tracker.step(corporaUsed(m_plan).empty() ? "" : "fetch the corpora");
        head.corpora = TRY(fetchCorpora(m_plan, Pinning::Write, m_sitting.stopped()));
        for (const CorpusInfo& corpus : head.corpora) {
            head.fingerprint["corpus." + corpus.id] = corpus.commit;
        }
        Workshop workshop(m_plan, m_sitting.stopped(), [&](const std::string& step) { tracker.step(step); });
        TRY(workshop.build(m_homes, head.corpora));
        const Strings names = localSlots(m_plan);
        for (const std::string& slot : names) {
            if (slot != builtSlot) {
                TRY(copyHomes(m_homes, homesIn(m_sitting.work(), slot, m_homes.size())));
            }
        }
        for (const std::string& slot : names) {
            TRY(workshop.setUp(homesIn(m_sitting.work(), slot, m_homes.size())));
        }
        TRY(requireNone(checkPrograms(m_plan, m_onSlurm ? std::vector<Home>() : m_homes)));
        if (const auto revision = storedRevision(m_before)) {
            TRY(requireOwnCode(m_plan, *revision, m_sitting.work()));
        }
        TRY(workshop.recordVersions(m_homes, head));
        head.setup = std::move(workshop.records);
        return {};
    }

    Sitting& m_sitting;
    const Plan& m_plan;
    const JournalHeader m_before;
    JournalHeader m_next;
    std::vector<Home> m_homes;
    bool m_onSlurm;
    bool m_resumed;
};

} // namespace

Strings localSlots(const Plan& plan) {
    Strings names;
    for (unsigned job = 0; plan.request.executor == Executor::Local && job < plan.request.jobs; ++job) {
        names.push_back(std::to_string(job));
    }
    return names;
}

Result<> prepareRun(Sitting& sitting, bool resumed) {
    return Preparation(sitting, resumed).perform();
}

} // namespace contend
