#include "tests/runner/arena.h"
#include "tests/runner/spread_suite.h"
#include "tests/support/cluster.h"

#include <QScopeGuard>
#include <csignal>
#include <set>

namespace contend::test {

class SlurmTest : public QObject {
    Q_OBJECT

    Cluster m_cluster;

    /// A command of ours or of Slurm, inside the cluster's network.
    std::unique_ptr<QProcess> startInside(const Arena& arena, const Strings& words) const {
        Strings all = m_cluster.inside();
        all.insert(all.end(), words.begin(), words.end());
        return arena.start(all.front(), {all.begin() + 1, all.end()});
    }

    std::string ask(const Arena& arena, const std::string& script) const {
        return std::string(trimmed(finish(*startInside(arena, {"sh", "-c", script})).out));
    }

    std::unique_ptr<QProcess> submit(const Arena& arena, const Strings& more = {"--executor", "slurm"}) const {
        Strings words{builtProgram("contend"), "run"};
        words.insert(words.end(), more.begin(), more.end());
        return startInside(arena, words);
    }

    static Strings localOutcomes() {
        static const Strings outcomes = [] {
            Arena arena;
            writeSpreadSuite(arena, 0);
            return arena.runSuite().outcomes();
        }();
        return outcomes;
    }

    static Strings correctnessVerdicts(const Ran& ran) {
        Strings verdicts = ran.verdicts();
        std::erase_if(verdicts, [](const std::string& verdict) { return !verdict.ends_with(":unsolved"); });
        return verdicts;
    }

private slots:

    void initTestCase() { START_CLUSTER(m_cluster); }

    void bothNodesGiveTheSamplesOfALocalRunAndNoSecretIsWritten() {
        Arena arena;
        writeSpreadSuite(arena, 50);
        const auto process = submit(arena);
        QVERIFY(eventually([&] { return arena.journalledSamples() > 0; }));
        const std::string seen =
            arena.everythingStored() +
            ask(arena, "scontrol show job; for job in $(squeue -h -o %A); do scontrol write batch_script $job -; done");
        VERIFY_CONTAINS(seen, "slurm-task");
        VERIFY_CONTAINS(seen, "OverSubscribe=NO");
        const Ran ran = arena.readAnswer(finish(*process));
        VERIFY_EXIT(ran, 0);
        QCOMPARE(localOutcomes().size(), 54U);
        VERIFY_SAME(ran.outcomes(), localOutcomes());
        VERIFY_SAME(correctnessVerdicts(ran), Strings{"c[n=2]:unsolved"});
        std::map<std::string, std::set<std::string>> hostsByCase;
        std::set<std::string> hosts;
        for (const Json& sample : ran.run["samples"]) {
            hostsByCase[at(sample, "/case")].insert(*hosts.insert(at(sample, "/host")).first);
        }
        QVERIFY(hosts == (std::set<std::string>{"one", "two"}));
        QVERIFY(std::ranges::all_of(hostsByCase, [](const auto& item) { return item.second.size() == 1; }));
        QCOMPARE(arena.read("builds").size(), 3U);
        QVERIFY((seen + arena.everythingStored()).find("a-secret-token") == std::string::npos);
    }

    void aRunSurvivesACancelledAndARequeuedTask() {
        Arena arena;
        writeSpreadSuite(arena, 200);
        const auto process = submit(arena);
        QVERIFY(eventually([&] { return arena.journalledSamples() > 0; }));
        QCOMPARE(ask(arena, "set -- $(squeue -h -r -t R -o %i); scancel $1 && scontrol requeue $2 && echo done"),
                 "done");
        const Ran ran = arena.readAnswer(finish(*process));
        VERIFY_EXIT(ran, 0);
        VERIFY_SAME(ran.outcomes(), localOutcomes());
    }

    void aRunSurvivesANodeThatDies() {
        Arena arena;
        writeSpreadSuite(arena, 200);
        const auto process = submit(arena);
        QVERIFY(
            eventually([&] { return arena.journalledSamples() > 0 && !ask(arena, "squeue -h -t R -w two").empty(); }));
        // Its task gets no warning, and Slurm is told at once what it would notice only after minutes.
        const auto revive = qScopeGuard([&] { ask(arena, "scontrol update nodename=two state=resume"); });
        const std::string die = R"sh(for task in $(pgrep -f "slurm-task.*$(basename "$(dirname "$PWD")")"); do
            grep -qzx SLURMD_NODENAME=two /proc/$task/environ && kill -KILL $task && echo killed
        done; scontrol update nodename=two state=down reason=test && echo down)sh";
        VERIFY_CONTAINS(ask(arena, die), "killed\ndown");
        const Ran ran = arena.readAnswer(finish(*process));
        VERIFY_EXIT(ran, 0);
        VERIFY_SAME(ran.outcomes(), localOutcomes());
        VERIFY_AT(ran.run["samples"].back(), "/host", "one");
    }

    void aDiskBudgetThatStopsTheTasksStopsTheRunResumably() {
        Arena arena;
        arena.contenders("a: {ours: true, command: [$T, stdout, 2000000]}");
        arena.suite(R"("keepOutputs":"all","cases":[{"id":"c","assertions":[{"pointer":"/exitCode","equals":0}]}])");
        const Answer stopped = finish(*submit(arena, {"--executor", "slurm", "--max-disk-mb", "1"}));
        VERIFY_EXIT(stopped, 75);
        VERIFY_CONTAINS(stopped.detail(), "--max-disk-mb");
        VERIFY_SAME(arena.readAnswer(finish(*submit(arena, {"--resume", "latest", "--max-disk-mb", "3"}))).outcomes(),
                    Strings{"c/a/1:completed:true"});
    }

    void jobsOutliveAKilledSubmitterAndResumeCollectsThem() {
        Arena arena;
        writeSpreadSuite(arena, 50);
        const auto process = submit(arena);
        QVERIFY(eventually([&] { return arena.journalledSamples() > 0; }));
        process->kill();
        finish(*process);
        const std::string newest = "squeue -h -t all -o %F | sort -n | tail -n 1";
        const std::string array = ask(arena, newest);
        const Ran ran = arena.readAnswer(finish(*submit(arena, {"--resume", "latest"})));
        VERIFY_SAME(ran.outcomes(), localOutcomes());
        QCOMPARE(ask(arena, newest), array);
    }

    void ctrlCCancelsOurJobsAndNoOthers() {
        Arena arena;
        writeSpreadSuite(arena, 100);
        const std::string other = ask(arena, "sbatch --parsable --hold --output=/dev/null --wrap=true");
        const auto process = submit(arena);
        QVERIFY(eventually([&] { return arena.journalledSamples() > 0; }));
        ::kill(static_cast<pid_t>(process->processId()), SIGINT);
        VERIFY_EXIT(finish(*process), 130);
        QVERIFY(eventually([&] { return ask(arena, "squeue -h -o %A") == other; }));
        QVERIFY(arena.journalledSamples() < 54);
        ask(arena, "scancel " + other);
        VERIFY_SAME(arena.readAnswer(finish(*submit(arena, {"--resume", "latest"}))).outcomes(), localOutcomes());
    }

    void aRefusingOrMissingSbatchIsQuoted() {
        Arena arena;
        arena.contenders("a: {ours: true, program: $T, args: [answer]}");
        arena.sumSuite();
        const Answer refused = finish(*submit(arena, {"--executor", "slurm", "--slurm-arg", "--partition=none"}));
        VERIFY_EXIT(refused, 1);
        VERIFY_CONTAINS(refused.detail(), "invalid partition");
        QVERIFY(entriesOf(arena.results()).empty());
        VERIFY_CONTAINS(arena.shell("PATH=/nowhere $CONTEND run --executor slurm").detail(), "sbatch is not on PATH");
    }
};

CONTEND_TEST(SlurmTest)

} // namespace contend::test

#include "slurm_test.moc"
