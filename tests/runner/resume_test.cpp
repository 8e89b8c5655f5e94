#include "tests/runner/arena.h"

#include <csignal>

namespace contend::test {

class ResumeTest : public QObject {
    Q_OBJECT

    /// Two cases, two contenders, two rounds. While the file `hold` exists, the sixth sample hangs.
    static void prepare(Arena& arena) {
        arena.environment.insert("TOKEN", "first-token");
        arena.write(
            "a.sh",
            fmt::format(
                "#!/bin/sh\necho >>calls\n"
                "[ -e hold ] && [ $(/usr/bin/wc -l <calls) = 6 ] && exec '{0}' orphan orphan.pid pid own.pid hang\n"
                "exec '{0}' answer\n",
                builtProgram("test-contender").string()));
        arena.write("named.txt", "1");
        arena.write("input.txt", "1");
        arena.write("hold", "");
        arena.write("v.sh", "");
        arena.contenders(
            "a: {ours: true, program: a.sh, args: [named.txt], env: [TOKEN], verify: sh v.sh, build: {shell: echo "
            ">>builds}}\nb: {program: a.sh}");
        arena.suite(R"("repetitions":2,"assertions":[{"pointer":"/sum","equals":5}],)"
                    R"("cases":[{"id":"c","files":["input.txt"]},{"id":"d","input":"old"}])");
    }

    static Answer interrupt(const Arena& arena, int signal) {
        const auto process = arena.startRun();
        eventually([&] { return !arena.read("own.pid").empty(); });
        ::kill(static_cast<pid_t>(process->processId()), signal);
        Answer answer = finish(*process);
        removeTree(arena.path("hold"));
        return answer;
    }

    static std::size_t calls(const Arena& arena) { return arena.read("calls").size(); }

    static Strings planned() {
        Strings all;
        for (const char* sample : {"c/a/1", "c/a/2", "c/b/1", "c/b/2", "d/a/1", "d/a/2", "d/b/1", "d/b/2"}) {
            all.push_back(fmt::format("{}:completed:true", sample));
        }
        return all;
    }

private slots:

    void aSignalLosesOnlyTheSampleInFlightAndLeavesNoProcess_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl-C") << SIGINT;
        QTest::newRow("kill") << SIGKILL;
    }

    void aSignalLosesOnlyTheSampleInFlightAndLeavesNoProcess() {
        QFETCH(int, signal);
        Arena arena;
        prepare(arena);
        const Answer stopped = interrupt(arena, signal);
        const std::string id = arena.journal().parent_path().filename();
        if (signal == SIGINT) {
            VERIFY_EXIT(stopped, 130);
            VERIFY_CONTAINS(stopped.err, "--resume " + id);
        }
        QVERIFY(eventually([&] {
            return !arena.isAlive("own.pid") && !arena.isAlive("orphan.pid") && entriesOf(arena.path("../tmp")).empty();
        }));
        QCOMPARE(arena.journalledSamples(), 5U);
        VERIFY_AT(arena.contend({"list"}).json(), "/runs/0/state", "interrupted");
        VERIFY_EXIT(arena.contend({"standing", "--run", id}), 0);

        const Ran ran = arena.runSuite({"--resume", id});
        VERIFY_SAME(ran.outcomes(), planned());
        QCOMPARE(calls(arena), 9U);
        QCOMPARE(arena.read("builds"), "\n");
        VERIFY_CONTAINS(arena.runSuite({"--resume", id}).detail(), "; a run is never rewritten");
    }

    void aRunningRunCannotBeResumedTwice() {
        Arena arena;
        prepare(arena);
        const auto process = arena.startRun();
        QVERIFY(eventually([&] { return !arena.read("own.pid").empty(); }));
        VERIFY_AT(arena.contend({"list"}).json(), "/runs/0/state", "running");
        VERIFY_CONTAINS(arena.runSuite({"--resume", "latest"}).detail(), "is still running");
        process->terminate();
        VERIFY_EXIT(finish(*process), 130);
    }

    void aChangeIsNamedAndOnlyItsRoundsAreRedone_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("named");
        QTest::addColumn<unsigned>("redone");
        QTest::newRow("program") << "echo >>a.sh" << "contender a (file a.sh)" << 5U;
        QTest::newRow("named file") << "echo >>named.txt" << "contender a (file named.txt)" << 5U;
        QTest::newRow("script of a hook") << "echo >>v.sh" << "contender a (file v.sh)" << 5U;
        QTest::newRow("arguments") << "sed -i s/named.txt/other/ contend.yaml" << "contender a (definition)" << 5U;
        QTest::newRow("input") << "echo >>input.txt" << "case c (file input.txt)" << 4U;
        QTest::newRow("case") << "sed -i 's/old/new/' s.json" << "case d (task)" << 1U;
        QTest::newRow("suite") << "sed -i 's/\"1\"/\"2\"/' s.json" << "the settings of the suite" << 5U;
    }

    void aChangeIsNamedAndOnlyItsRoundsAreRedone() {
        QFETCH(QString, change);
        QFETCH(QString, named);
        QFETCH(unsigned, redone);
        Arena arena;
        prepare(arena);
        interrupt(arena, SIGINT);
        VERIFY_EXIT(arena.shell(change.toStdString()), 0);
        const Ran refused = arena.runSuite({"--resume", "latest"});
        VERIFY_EXIT(refused, 1);
        VERIFY_CONTAINS(refused.detail(), named.toStdString());
        VERIFY_SAME(arena.runSuite({"--resume", "latest", "--redo-changed"}).outcomes(), planned());
        QCOMPARE(calls(arena), 9U + redone);
    }

    void aVersionThatIsNoLongerAskedForLeavesTheFingerprint() {
        Arena arena;
        prepare(arena);
        arena.contenders("a: {ours: true, program: a.sh}\nb: {program: a.sh, version: echo 1}", "tools: {t: echo 2}");
        interrupt(arena, SIGINT);
        arena.contenders("a: {ours: true, program: a.sh}\nb: {program: a.sh, args: [new]}", "tools: {t: echo 2}");
        const Ran ran = arena.runSuite({"--resume", "latest", "--redo-changed"});
        VERIFY_AT(ran.run, "/fingerprint/tool.t", "2");
        VERIFY_AT(ran.run, "/fingerprint/version.b", "missing");
        VERIFY_AT(ran.run, "/contenders/1/version", "missing");
    }

    void otherContendersOrAnotherExecutorAreRefused() {
        Arena arena;
        prepare(arena);
        interrupt(arena, SIGINT);
        VERIFY_CONTAINS(arena.runSuite({"--resume", "latest", "--executor", "slurm"}).detail(),
                        "started on one machine");
        arena.contenders("a: {ours: true, program: a.sh}\nb: {program: a.sh, matrix: {n: [1, 2]}}");
        VERIFY_CONTAINS(arena.runSuite({"--resume", "latest", "--redo-changed"}).detail(), "has a matrix");
        arena.contenders("a: {program: a.sh}\nb: {ours: true, program: a.sh}");
        VERIFY_CONTAINS(arena.runSuite({"--resume", "latest", "--redo-changed"}).detail(), "unless a is ours again");
    }

    void ctrlCStillCleansUpAndItsHintKeepsTheOutput() {
        const Arena arena;
        arena.contenders("a: {ours: true, program: $T, args: [pid, own.pid, hang], cleanup: touch cleaned}");
        arena.sumSuite();
        const auto process = arena.startRun({"--output", "out.json"});
        QVERIFY(eventually([&] { return !arena.read("own.pid").empty(); }));
        process->terminate();
        VERIFY_CONTAINS(finish(*process).err, " --output out.json\n");
        QVERIFY(isFile(arena.path("cleaned")));
    }

    void aRotatedTokenCanBeAccepted() {
        Arena arena;
        prepare(arena);
        interrupt(arena, SIGINT);
        arena.environment.insert("TOKEN", "second-token");
        VERIFY_CONTAINS(arena.runSuite({"--resume", "latest"}).detail(), "variable TOKEN");
        VERIFY_CONTAINS(arena.runSuite({"--resume", "latest", "--accept-changed", "OTHER"}).detail(),
                        "no such variable");
        const Ran ran = arena.runSuite({"--resume", "latest", "--accept-changed", "TOKEN"});
        VERIFY_SAME(ran.outcomes(), planned());
        QCOMPARE(calls(arena), 9U);
        QVERIFY(arena.everythingStored().find("-token") == std::string::npos);
    }

    void aJournalCutAtAnyByteResumesToThePlannedSamples() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: echo 1}\nb: {command: echo 1}\nodd: {command: echo 2}\nbroken: "
                         "{command: 'false'}");
        arena.suite(
            R"("repetitions":2,"warmup":1,"assertions":[{"pointer":"/stdout","agrees":true}],"cases":[{"id":"c"},{"id":"d"}])");
        const Ran whole = arena.runSuite();
        VERIFY_AT(whole.run, "/summary/a/passed", "4");
        const Path journal = arena.journal();
        const std::string text = arena.read(journal);
        // A cut inside a line is like any other there, so each line is cut at both of its ends and in between.
        std::vector<std::size_t> cuts{0};
        for (const std::string_view line : split(trimmed(text), '\n')) {
            const auto begin = static_cast<std::size_t>(line.begin() - text.data());
            cuts.insert(cuts.end(), {begin + 1 + begin % line.size(), begin + line.size(), begin + line.size() + 1});
        }
        for (const std::size_t cut : cuts) {
            removeTree(at(whole.json(), "/file"));
            arena.write(journal, std::string_view(text).substr(0, cut));
            const Ran resumed = arena.runSuite({"--resume", at(whole.run, "/runId")});
            QVERIFY2(resumed.outcomes() == whole.outcomes(), fmt::format("cut at {}: {}", cut, resumed.err).c_str());
            QCOMPARE(resumed.run["warmups"].size(), 8U);
        }
    }

    void aFullDiskStopsTheRunAndItCanBeResumed() {
        const Arena arena;
        arena.contenders("a: {ours: true, program: $T, args: [answer]}");
        arena.sumSuite(R"("repetitions":200,)");
        // The file size limit gives a write that fails half-way, as a full disk does, and needs no privilege.
        const Answer full = arena.shell("ulimit -f 60; $CONTEND run --progress off");
        VERIFY_EXIT(full, 75);
        VERIFY_CONTAINS(full.detail(), "free some disk space");
        VERIFY_CONTAINS(full.err, "--resume");
        QVERIFY(arena.journalledSamples() > 0);
        VERIFY_AT(arena.runSuite({"--resume", "latest"}).run, "/summary/a/passed", "200");
    }

    void aFileSystemThatFillsUpBlamesNoContender() {
        const Arena arena;
        if (arena.shell("mkdir test-results && unshare -rm mount -t tmpfs none test-results").exitCode != 0) {
            QSKIP("this user cannot mount a small file system");
        }
        arena.contenders("a: {ours: true, shell: '$T stdout 100000 >${state}/${repetition}'}");
        arena.suite(R"("repetitions":20,"cases":[{"id":"c","assertions":[{"pointer":"/exitCode","equals":0}]}])");
        arena.write("steps.sh", "mount -t tmpfs -o size=1m none test-results\n$CONTEND run; echo $? >code\n"
                                "mount -o remount,size=9m test-results && $CONTEND run --resume latest\n");
        const Answer answer = arena.shell("unshare -rm sh steps.sh");
        QCOMPARE(arena.read("code"), "75\n");
        VERIFY_CONTAINS(answer.err, "No space left on device");
        VERIFY_AT(answer.json(), "/summary/a/passed", "20");
    }

    void theDiskBudgetStopsTheRunAndCanBeRaised() {
        const Arena arena;
        arena.contenders("a: {ours: true, program: $T, args: [stderr, 400000, exit, 1]}");
        arena.sumSuite(R"("repetitions":5,)");
        const Ran stopped = arena.runSuite({"--max-disk-mb", "1"});
        VERIFY_EXIT(stopped, 75);
        QCOMPARE(treeBytes(arena.journal().parent_path() / "outputs").value_or(0), 800'000U);
        QCOMPARE(arena.runSuite({"--resume", "latest", "--max-disk-mb", "2"}).outcomes().size(), 5U);
    }
};

CONTEND_TEST(ResumeTest)

} // namespace contend::test

#include "resume_test.moc"
