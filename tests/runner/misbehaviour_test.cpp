#include "tests/runner/arena.h"

#include <csignal>

namespace contend::test {

class MisbehaviourTest : public QObject {
    Q_OBJECT

    /// Runs `bad` before a sound contender, twice, so that the sound one shows that the run went on.
    static Ran beside(const Arena& arena, const std::string& bad, const std::string& members = {}) {
        arena.contenders("good: {ours: true, program: $T, args: [read, answer]}\nbad: " + bad);
        if (!isFile(arena.path("s.json"))) {
            arena.sumSuite(members);
        }
        return arena.runSuite({"--repetitions", "2", "--order", "fixed"});
    }

private slots:

    void eachFaultGivesItsSampleAndTheRunGoesOn_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("reason");
        QTest::newRow("crash") << "crash" << "the contender ended by signal 11; stderr: ";
        QTest::newRow("exit") << "answer, stderr, 3, exit, 3" << "the contender exited 3; stderr: xxx";
        QTest::newRow("endless output") << "flood" << "the contender passed the limit of 16 MiB on stdout; stdout: xxx";
        QTest::newRow("no result") << "print, hello" << "result.v1 document: ";
        QTest::newRow("silence") << "read" << "document: it is empty; stdout: ";
    }

    void eachFaultGivesItsSampleAndTheRunGoesOn() {
        QFETCH(QString, arguments);
        QFETCH(QString, reason);
        const Arena arena;
        const Ran ran = beside(arena, fmt::format("{{program: $T, args: [{}]}}", arguments.toStdString()));
        VERIFY_EXIT(ran, 0);
        VERIFY_SAME(ran.outcomes(), (Strings{"c/bad/1:broken:false", "c/bad/2:broken:false", "c/good/1:completed:true",
                                             "c/good/2:completed:true"}));
        VERIFY_CONTAINS(at(ran.sample("bad"), "/broken"), reason.toStdString());
        QVERIFY(at(ran.sample("bad"), "/broken").size() < 2300);
    }

    void aHangIsEndedAtTheTimeoutEvenIfItIgnoresSigterm() {
        const Arena arena;
        arena.contenders("a: {ours: true, program: $T, args: [pid, a.pid, hang]}\n"
                         "b: {program: $T, args: [ignore-term, pid, b.pid, hang]}");
        arena.sumSuite(R"("timeoutSeconds":1,)");
        const Ran ran = arena.runSuite();
        VERIFY_EXIT(ran, 0);
        for (const std::string id : {"a", "b"}) {
            VERIFY_AT(ran.sample(id), "/timedOut", "true");
            VERIFY_CONTAINS(at(ran.sample(id), "/broken"), "timed out after 1 s");
            QVERIFY(!arena.read(id + ".pid").empty() && !arena.isAlive(id + ".pid"));
        }
    }

    void aLargeTaskPassesWhetherItIsReadLateOrNever() {
        const Arena arena;
        arena.contenders("late: {ours: true, program: $T, args: [stderr, 3000000, read, answer]}\n"
                         "never: {program: $T, args: [answer]}");
        arena.suite(R"("repetitions":2,"cases":[{"id":"c","assertions":[{"pointer":"/sum","equals":5}],"input":)" +
                    compactJson(std::string(1'000'000, 'y')) + "}]");
        const Ran ran = arena.runSuite();
        VERIFY_AT(ran.run, "/summary/late/passed", "2");
        VERIFY_AT(ran.run, "/summary/never/passed", "2");
        QVERIFY(numberAt(ran.sample("late"), "/output/task") > 1'000'000);
    }

    void bytesThatAreNotUtf8BreakTheSampleAndAreKept() {
        const Arena arena;
        arena.write("bad.sh", "#!/bin/sh\nprintf 'a\\377\\376b'\n");
        const Ran ran = beside(arena, "{program: bad.sh}");
        VERIFY_CONTAINS(at(ran.sample("bad"), "/broken"), "stdout: a\uFFFD\uFFFDb");
        QVERIFY(arena.read(arena.journal().parent_path() / at(ran.sample("bad"), "/kept/stdout")) == "a\377\376b");
    }

    void whatAContenderLeavesBehindIsEndedAndNotWaitedFor() {
        const Arena arena;
        const Ran ran = beside(arena, "{program: $T, args: [orphan, orphan.pid, answer]}");
        VERIFY_AT(ran.run, "/summary/bad/passed", "2");
        QVERIFY(!arena.read("orphan.pid").empty() && !arena.isAlive("orphan.pid"));
    }

    void aProgramThatVanishesBreaksItsLaterSamples() {
        const Arena arena;
        arena.write("bad.sh", fmt::format("#!/bin/sh\n/bin/rm \"$0\"\nexec '{}' answer\n",
                                          builtProgram("test-contender").string()));
        const Ran ran = beside(arena, "{program: bad.sh}");
        VERIFY_SAME(ran.outcomes(), (Strings{"c/bad/1:completed:true", "c/bad/2:broken:false",
                                             "c/good/1:completed:true", "c/good/2:completed:true"}));
        VERIFY_CONTAINS(at(ran.samples("bad")[1], "/broken"), "could not start");
        VERIFY_AT(ran.samples("bad")[1], "/metrics/wallNs", "missing");
    }

    void aContenderThatKillsItsMeterOnlyBreaksItself() {
        const Arena arena;
        arena.write("bad.sh", "#!/bin/sh\nkill -9 $PPID\n");
        const Ran ran = beside(arena, "{program: bad.sh}");
        VERIFY_AT(ran.run, "/summary/bad/broken", "2");
        VERIFY_AT(ran.run, "/summary/good/passed", "2");
    }

    void aSmallProgramReadsSmallAfterALargeOne() {
        const Arena arena;
        const Ran ran = beside(arena, "{program: $T, args: [memory, 200, answer]}");
        QVERIFY(numberAt(ran.sample("bad"), "/metrics/peakRssBytes") > 200 << 20);
        QVERIFY(numberAt(ran.sample("good"), "/metrics/peakRssBytes") < (CONTEND_SANITIZED ? 64 : 4) << 20);
    }

    void aContenderInheritsNoSignalsDescriptorsOrFlags() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: [$T, nonblocking]}\n"
                         "b: {command: [grep, -E, 'Sig(Blk|Ign)', /proc/self/status]}\n"
                         "c: {command: ls /proc/self/fd}\n"
                         "d: {command: grep flags /proc/self/fdinfo/1}");
        arena.suite(R"("cases":[{"id":"c","assertions":[{"pointer":"/stdout","exists":true}]}])");
        const Ran ran = arena.readAnswer(arena.shell("trap '' INT PIPE; exec 7</dev/null; $CONTEND run --order fixed"));
        VERIFY_AT(ran.sample("b"), "/output/stdout", "SigBlk:\t0000000000000000\nSigIgn:\t0000000000000000\n");
        VERIFY_AT(ran.sample("c"), "/output/stdout", "0\n1\n2\n3\n");
        VERIFY_AT(ran.sample("d"), "/output/stdout", "flags:\t01\n");
    }

    void aFastFailureNeverWinsAndEntersNoMedian() {
        const Arena arena;
        arena.contenders(
            "slow: {ours: true, program: $T, args: [sleep, 20, answer]}\nfast: {program: $T, args: [exit, 1]}");
        arena.sumSuite(R"("repetitions":3,)");
        const Ran ran = arena.runSuite();
        VERIFY_SAME(ran.verdicts(), Strings{"c:won"});
        VERIFY_AT(ran.run, "/summary/fast/p50Ms", "null");
    }

    void aResultWithBadFiguresIsBrokenAndAWholeFloatIsNot() {
        const Arena arena;
        const auto result = [](const std::string& figures) {
            return R"({program: $T, args: [print, '{"schema":"ai.wisent.probierz.benchmark.result.v1",)"
                   R"("status":"completed","output":{"sum":5.0},)" +
                   figures + "}']}\n";
        };
        arena.contenders("good: {ours: true, program: $T, args: [answer]}\nwhole: " + result(R"("steps":12.0)") +
                         "negative: " + result(R"("costUsd":-1)") + "half: " + result(R"("tokens":1.5)"));
        arena.sumSuite();
        const Ran ran = arena.runSuite();
        VERIFY_SAME(ran.outcomes(), (Strings{"c/good/1:completed:true", "c/half/1:broken:false",
                                             "c/negative/1:broken:false", "c/whole/1:completed:true"}));
        VERIFY_AT(ran.sample("whole"), "/steps", "12");
    }
};

CONTEND_TEST(MisbehaviourTest)

} // namespace contend::test

#include "misbehaviour_test.moc"
