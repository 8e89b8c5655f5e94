#include "core/measure/slurm.h"
#include "core/measure/tool.h"
#include "core/prepare/provenance.h"
#include "core/record/kept_outputs.h"
#include "core/session/executors.h"
#include "core/session/task_journals.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <set>
#include <thread>

namespace contend {
namespace {

using namespace std::chrono_literals;

// More tasks than this would only load the scheduler and the file system: each then takes several cases.
constexpr std::size_t mostTasks = 1000;
constexpr int mostFruitlessArrays = 2;
constexpr int mostFailedLooks = 20;

class Submitter {
public:
    explicit Submitter(Sitting& sitting) : m_sitting(sitting), m_jobs(sitting.head().id), m_journals(sitting) {}

    Result<> toTheEnd() {
        for (;;) {
            TRY(merge());
            if (m_sitting.ledger.finishedCases() == m_sitting.ledger.cases.size()) {
                return recordNodes();
            }
            if (m_sitting.controls.stopped) {
                return cancel(interrupted());
            }
            if (m_nextLook.hasExpired()) {
                TRY(lookAtQueue());
            }
            // The journals are read more often than the controller is asked, but less so where they are many.
            const QDeadlineTimer pause(200ms + 2ms * m_tasks);
            while (!pause.hasExpired() && !m_sitting.controls.stopped) {
                std::this_thread::sleep_for(50ms);
            }
        }
    }

private:
    Result<> merge() {
        m_fruitlessArrays = TRY(m_journals.merge()) > 0 ? 0 : m_fruitlessArrays;
        return {};
    }

    Result<> cancel(const Refusal& why) {
        TRY(m_jobs.cancel());
        TRY(merge());
        return why;
    }

    Result<> lookAtQueue() {
        m_interval = std::min<std::chrono::milliseconds>(m_interval * 5 / 4, 30s);
        m_nextLook = QDeadlineTimer(m_interval);
        if (treeBytes(m_sitting.folder / "outputs").value_or(0) > m_sitting.diskBudget()) {
            return cancel(KeptOutputs::overBudget(m_sitting.diskBudget()));
        }
        const Result<SlurmJobs::Queue> queue = m_jobs.queue();
        if (!queue) {
            // A controller that restarts loses no job, so neither do we. Before our first array, it is simply down.
            const bool hasJobs = isFolder(TaskJournals::folderOf(m_sitting));
            return hasJobs && ++m_failedLooks < mostFailedLooks ? Result<>() : Refusal(queue.error());
        }
        m_failedLooks = 0;
        if (!queue->isEmpty()) {
            m_sitting.tracker.step(fmt::format("Slurm: {} running, {} waiting", queue->running, queue->waiting));
            return {};
        }
        TRY(merge());
        return submitMissing();
    }

    Result<> submitMissing() {
        std::vector<std::size_t> missing;
        for (std::size_t index = 0; index < m_sitting.ledger.cases.size(); ++index) {
            if (!m_sitting.ledger.cases[index].mark.last) {
                missing.push_back(index);
            }
        }
        if (missing.empty()) {
            return {};
        }
        if (m_fruitlessArrays++ >= mostFruitlessArrays) {
            return refuse(Subject::Executor,
                          isFile(TaskJournals::diskFullMark(m_array)) ? Cause::DiskFull : Cause::Prerequisite,
                          "Slurm's tasks ended twice without finishing a round; " + TaskJournals::lastLog(m_array));
        }
        m_tasks = std::min({missing.size(), mostTasks, TRY(SlurmJobs::largestArray())});
        m_array = TRY(m_journals.deal(missing, m_tasks));
        const std::string program = QCoreApplication::applicationDirPath().toStdString() + "/contend";
        m_sitting.tracker.step(fmt::format("submit {} cases to Slurm as {} tasks", missing.size(), m_tasks));
        m_interval = 2s;
        m_nextLook = QDeadlineTimer(m_interval);
        Result<> submitted =
            m_jobs.submit(m_tasks, {program, "slurm-task", "--text"}, m_array, m_sitting.plan.request.slurmArguments);
        // An sbatch that timed out may have queued the array all the same.
        if (!submitted) {
            static_cast<void>(m_jobs.cancel());
            removeTree(m_array);
        }
        return submitted;
    }

    /// The samples were taken on the nodes, so it is those that the run describes, and not the submitting host.
    Result<> recordNodes() {
        if (m_journals.machines.empty()) {
            return {};
        }
        Machine machine = m_journals.machines.front();
        std::set<std::string> cpus;
        std::ranges::transform(m_journals.machines, std::inserter(cpus, cpus.end()), &Machine::cpu);
        machine.cpu = join({cpus.begin(), cpus.end()}, " and ");
        JournalHeader header = m_sitting.ledger.header;
        header.voidCases.clear();
        header.head.noise = m_journals.noise;
        recordMachine(header.head, machine);
        return m_sitting.state(headerLine(header));
    }

    Sitting& m_sitting;
    SlurmJobs m_jobs;
    TaskJournals m_journals;
    Path m_array;
    std::size_t m_tasks = 0;
    int m_fruitlessArrays = 0;
    int m_failedLooks = 0;
    std::chrono::milliseconds m_interval = 2s;
    QDeadlineTimer m_nextLook;
};

} // namespace

Result<> runOnSlurm(Sitting& sitting) {
    return Submitter(sitting).toTheEnd();
}

Result<> cancelSlurmJobs(const Sitting& sitting) {
    const SlurmJobs jobs(sitting.head().id);
    TRY(jobs.cancel());
    while (!TRY(jobs.queue()).isEmpty()) {
        if (sitting.controls.stopped) {
            return interrupted();
        }
        std::this_thread::sleep_for(1s);
    }
    return {};
}

} // namespace contend
