#include "tests/runner/arena.h"

namespace contend::test {

class CommandsTest : public QObject {
    Q_OBJECT

    static constexpr const char* exitsWell = R"("assertions":[{"pointer":"/exitCode","equals":0}],)";

private slots:

    void aHostileFileNameReachesCommandAndShellIntact() {
        const Arena arena;
        const std::string name = "a b;$(touch x)'\".txt";
        arena.write("data/" + name, "content");
        arena.contenders("list: {ours: true, command: 'cat ${input.file}'}\nbare: {shell: 'cat ${input.file}'}\n"
                         "quoted: {shell: 'cat \"${input.file}\"'}\nfed: {command: cat, stdin: '${input.file}'}");
        arena.suite(
            R"("cases":[{"id":"c","glob":"data/?*.txt","assertions":[{"pointer":"/stdout","equals":"content"}]}])");
        const Ran ran = arena.runSuite();
        for (const std::string id : {"list", "bare", "quoted", "fed"}) {
            VERIFY_AT(ran.sample(id), "/passed", "true");
        }
        QCOMPARE(arena.shell("find . -name x").out, "");
    }

    void theEnvironmentHoldsOnlyWhatIsDeclared() {
        Arena arena;
        arena.environment.insert("WANTED", "yes");
        arena.environment.insert("UNWANTED", "no");
        arena.write("sub/file", "");
        arena.contenders("a: {ours: true, shell: 'echo $WANTED $UNWANTED $SET *', env: [WANTED], cwd: sub, "
                         "setEnv: {SET: '${case.id}-${repetition}-${matrix.n}-${input.v}'}, matrix: {n: [7]}}");
        arena.suite(
            R"("repetitions":2,"cases":[{"id":"c","input":{"v":"${case.id}"},"assertions":[{"pointer":"/stdout","exists":true}]}])");
        VERIFY_AT(arena.runSuite().samples("a[n=7]").at(1), "/output/stdout", "yes c-2-7-${case.id} file\n");
    }

    void eachCheckPassesAndFailsAsDocumented_data() {
        QTest::addColumn<QString>("assertion");
        QTest::addColumn<bool>("holds");
        const auto row = [](const char* pointer, const char* check, const Json& expected, bool holds) {
            const std::string text = compactJson({{"pointer", std::string("/json") + pointer}, {check, expected}});
            QTest::newRow(text.c_str()) << qt(text) << holds;
        };
        row("/map", "equals", {{"b", 2.0}, {"a", 1}}, true);
        row("/big", "equals", 18446744073709551614U, false);
        row("/none", "equals", nullptr, true);
        row("/absent", "equals", nullptr, false);
        row("/none", "exists", true, true);
        row("/list", "includes", 2.0, true);
        row("/list", "includes", "2", false);
        row("/text", "matches", "^h.llo$", true);
        row("/x", "matches", "1", false);
        row("/x", "atLeast", 1.1, true);
        row("/x", "atMost", 1, false);
        row("/text", "atMost", 1, false);
        row("/big", "atMost", 18446744073709551614U, false);
        row("/x", "near", {{"value", 1}, {"tolerance", 0.1}}, true);
        row("/x", "near", {{"value", 1}, {"tolerance", 0.099}}, false);
    }

    void eachCheckPassesAndFailsAsDocumented() {
        QFETCH(QString, assertion);
        QFETCH(bool, holds);
        const Arena arena;
        arena.write(
            "answer.json",
            R"({"map":{"a":1,"b":2},"big":18446744073709551615,"none":null,"list":[1,2],"text":"héllo","x":1.1})");
        arena.contenders("a: {ours: true, command: cat answer.json, parse: json}");
        arena.suite(R"("cases":[{"id":"c","assertions":[)" + assertion.toStdString() + "]}]");
        VERIFY_SAME(arena.runSuite().outcomes(), Strings{fmt::format("c/a/1:completed:{}", holds)});
    }

    void aReportedTimeCanDecideWithTheWallTimeBesideIt() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: [$T, sleep, 30, print, 'took 5 ns'], extract: {ns: 'took (\\d+)'}}\n"
                         "b: {command: [$T, print, 'ns: 50', exit, 1], parse: fields, exitCodes: [0, 1]}");
        arena.suite(R"("metrics":{"own":{"pointer":"/fields/ns","unit":"ns"}},"rankBy":"own",)"
                    R"("cases":[{"id":"c","assertions":[{"pointer":"/fields/ns","atLeast":1}]}])");
        const Ran ran = arena.runSuite();
        VERIFY_SAME(ran.verdicts(), Strings{"c:won"});
        QVERIFY(numberAt(ran.sample("a"), "/metrics/wallNs") >= 30e6);
        VERIFY_AT(ran.sample("a"), "/metrics/outputBytes", "9");
        VERIFY_AT(ran.sample("a"), "/metrics/tokensProxy", "3");
    }

    void aChangedChecksumFailsThatContenderAlone() {
        const Arena arena;
        arena.contenders(
            "a: {ours: true, command: [echo, 'sum: 123456789012345678901234'], parse: fields}\n"
            "b: {command: [echo, 'sum: 123456789012345678901234'], parse: fields}\n"
            "odd: {command: [echo, 'sum: 123456789012345678901235'], parse: fields, matrix: {n: [1, 2, 3]}}");
        arena.suite(R"("cases":[{"id":"c","assertions":[{"pointer":"/fields/sum","agrees":true}]}])");
        const Ran ran = arena.runSuite();
        VERIFY_SAME(ran.outcomes(),
                    (Strings{"c/a/1:completed:true", "c/b/1:completed:true", "c/odd[n=1]/1:completed:false",
                             "c/odd[n=2]/1:completed:false", "c/odd[n=3]/1:completed:false"}));
        VERIFY_CONTAINS(arena.read(arena.journal().parent_path() / at(ran.sample("odd[n=1]"), "/kept/stdout")), "235");

        const Ran tie = arena.runSuite({"--contender", "a", "--contender", "odd"});
        VERIFY_SAME(tie.verdicts(), Strings{"c:unsolved"});
        VERIFY_CONTAINS(at(tie.sample("a"), "/failedAssertions/0/note"), "odd[n=2] gave");
        VERIFY_CONTAINS(arena.runSuite({"--contender", "odd"}).detail(), "only odd would vote");
    }

    void theFirstAgreedValueHoldsForLaterRounds() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: 'echo ${repetition}'}\nb: {command: 'echo ${repetition}'}");
        arena.suite(R"("repetitions":2,"cases":[{"id":"c","assertions":[{"pointer":"/stdout","agrees":true}]}])");
        VERIFY_SAME(arena.runSuite().outcomes(), (Strings{"c/a/1:completed:true", "c/a/2:completed:false",
                                                          "c/b/1:completed:true", "c/b/2:completed:false"}));
    }

    void noContenderPassesOnAnothersOutputFile() {
        const Arena arena;
        arena.contenders("a: {ours: true, shell: 'printf ok >${output}', verify: 'grep ok ${output}'}\n"
                         "b: {command: 'true ${output}', verify: 'grep ok ${output}'}");
        arena.suite(R"("cases":[{"id":"c","assertions":[{"pointer":"/file/text","equals":"ok"}]}])");
        const Ran ran = arena.runSuite({"--order", "fixed"});
        VERIFY_SAME(ran.outcomes(), (Strings{"c/a/1:completed:true", "c/b/1:completed:false"}));
        VERIFY_AT(ran.sample("a"), "/metrics/outputBytes", "2");
        VERIFY_AT(ran.sample("b"), "/failedAssertions/0/present", "false");
        VERIFY_CONTAINS(at(ran.sample("b"), "/error"), "verify exited 2; stderr: grep: ");
    }

    void hooksRunInOrderAndAreNotMeasured() {
        const Arena arena;
        std::string hooks;
        for (const char* hook : {"build", "setup", "prepare", "verify", "cleanup"}) {
            hooks += fmt::format(", {0}: {{shell: 'echo {0} >>log; date +%s%N >{0}.began; $T memory 60 sleep 50; date "
                                 "+%s%N >{0}.ended'}}",
                                 hook);
        }
        arena.contenders("a: {ours: true, shell: echo run >>log, artifacts: [log]" + hooks + "}");
        arena.suite(R"("cases":[{"id":"c"}])");
        const Ran ran = arena.runSuite();
        QCOMPARE(arena.read("log"), "build\nsetup\nprepare\nrun\nverify\ncleanup\n");
        const auto between = std::stoll(arena.read("verify.began")) - std::stoll(arena.read("prepare.ended"));
        QVERIFY(numberAt(ran.sample("a"), "/metrics/wallNs") <= static_cast<double>(between));
        QVERIFY(numberAt(ran.sample("a"), "/metrics/peakRssBytes") < 60 << 20);
        VERIFY_AT(ran.run, "/setup/1/step", "setup");
        VERIFY_AT(ran.run, "/setup/1/artifactBytes", "12");
        QVERIFY(numberAt(ran.run, "/setup/0/wallNs") >= 50e6);
    }

    void aFailedPrepareBreaksTheSampleAndStillCleansUp() {
        const Arena arena;
        arena.contenders(
            "a: {ours: true, command: touch ran, prepare: {shell: echo why; exit 4}, cleanup: touch cleaned}");
        arena.suite(std::string(exitsWell) + R"("cases":[{"id":"c"}])");
        VERIFY_AT(arena.runSuite().sample("a"), "/broken", "prepare exited 4; stdout: why");
        QVERIFY(!isFile(arena.path("ran")) && isFile(arena.path("cleaned")));
    }

    void aFailedBuildShowsItsCommandAndBothStreams() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: ./made, matrix: {n: [9]}, build: [$T, print, said, stderr, "
                         "'${matrix.n}', exit, 2]}");
        arena.suite(std::string(exitsWell) + R"("cases":[{"id":"c"}])");
        const Ran failed = arena.runSuite();
        VERIFY_EXIT(failed, 1);
        VERIFY_CONTAINS(failed.detail(), "print said stderr 9 exit 2");
        VERIFY_CONTAINS(failed.detail(), "stdout: said\nstderr: xxxxxxxxx");
        QVERIFY(entriesOf(arena.results()).empty());
        VERIFY_CONTAINS(arena.runSuite({"--skip-build"}).detail(), "/made cannot be read");
    }

    void aGigabyteOfStdoutPassesInBoundedMemory() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: [$T, stdout, 1000000000], verify: 'test -s ${stdout}'}");
        arena.suite(R"("cases":[{"id":"c","assertions":[{"pointer":"/stdoutBytes","equals":1000000000}]}])");
        const Ran ran =
            arena.readAnswer(arena.shell(CONTEND_SANITIZED ? "$CONTEND run" : "ulimit -d 150000; $CONTEND run"));
        VERIFY_EXIT(ran, 0);
        VERIFY_AT(ran.sample("a"), "/passed", "true");
    }

    void filtersSelectCasesAndMakeTheRunPartial() {
        const Arena arena;
        arena.contenders(
            "a: {ours: true, command: 'true', version: echo 1.0}\nb: {command: 'false', version: echo 2.0}",
            "tools: {t: echo 3.0}");
        arena.suite(
            std::string(exitsWell) +
            R"("presets":{"small":{"labels":{"size":"s"},"repetitions":2}},"cases":[)"
            R"({"id":"c","labels":{"size":"s"},"commands":{"b":"true"}},{"id":"d","labels":{"size":"l"},"unsupported":{"b":"no"}}])");
        const Ran all = arena.runSuite();
        VERIFY_SAME(all.outcomes(), (Strings{"c/a/1:completed:true", "c/b/1:completed:true", "d/a/1:completed:true"}));
        VERIFY_AT(all.run, "/fingerprint/version.b", "2.0");
        VERIFY_AT(all.run, "/fingerprint/version.a", "missing");
        VERIFY_AT(all.run, "/fingerprint/tool.t", "3.0");
        for (const Strings& filter : {Strings{"--case", "c"}, Strings{"--label", "size=s"}, Strings{"--limit", "1"}}) {
            const Ran some = arena.runSuite(filter);
            QCOMPARE(some.outcomes().size(), 2U);
            VERIFY_AT(some.run, "/partial", "true");
        }
        const Ran preset = arena.runSuite({"--preset", "small"});
        QCOMPARE(preset.outcomes().size(), 4U);
        VERIFY_AT(preset.run, "/partial", "missing");
        VERIFY_CONTAINS(arena.runSuite({"--case", "e"}).detail(), "its cases: c, d");
        VERIFY_CONTAINS(arena.runSuite({"--label", "size=m"}).detail(), "its values: l, s");
        VERIFY_CONTAINS(arena.runSuite({"--label", "size=l", "--case", "c"}).detail(), "passes all of the filters");
    }

    void aPresetIsHeldToItsOwnPartOfAFullBaseline() {
        const Arena arena;
        arena.write("c.txt", "c");
        arena.write("d.txt", "d");
        arena.contenders("a: {ours: true, command: echo a}\nb: {command: echo b, version: echo 2.0}");
        arena.suite(std::string(exitsWell) +
                    R"("repetitions":5,"presets":{"small":{"cases":["c"],"contenders":["a"]}},)"
                    R"("gates":[{"regression":0.1,"metrics":["outputBytes"]}],)"
                    R"("cases":[{"id":"c","files":["c.txt"]},{"id":"d","files":["d.txt"]}])");
        VERIFY_EXIT(
            arena.shell(
                "$CONTEND run; $CONTEND baseline capture --run latest --name m && $CONTEND baseline approve --name m"),
            0);
        const Ran same = arena.runSuite({"--preset", "small", "--baseline", "m"});
        VERIFY_EXIT(same, 0);
        arena.write("c.txt", "other");
        QCOMPARE(arena.runSuite({"--preset", "small", "--baseline", "m"}).exitCode, 4);
    }

    void checksumsThatLookLikeFloatsStayText() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: [echo, 'v: 0e123456'], parse: fields}\nb: {command: [echo, 'v: "
                         "0e999999'], parse: fields}");
        arena.suite(R"("cases":[{"id":"c","assertions":[{"pointer":"/fields/v","agrees":true}]}])");
        VERIFY_SAME(arena.runSuite().verdicts(), Strings{"c:unsolved"});
    }

    void automaticRepetitionsStopWhenNobodyPassesOrTheVerdictIsClear() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: [$T, exit, '${input.code}']}\nb: {command: [$T, sleep, 300, exit, "
                         "'${input.code}']}");
        arena.suite(std::string(exitsWell) +
                    R"("repetitions":"auto","cases":[{"id":"c","input":{"code":0}},{"id":"d","input":{"code":1}}])");
        const Ran ran = arena.runSuite({"--max-time", "1000"});
        VERIFY_SAME(ran.verdicts(), (Strings{"c:won", "d:unsolved"}));
        QCOMPARE(ran.samples("a", "d").size(), 4U);
        QVERIFY(ran.samples("a", "c").size() >= 4);
        VERIFY_AT(ran.run, "/suite/repetitions", std::to_string(ran.samples("a", "c").size()));
    }

    void doctorNamesEveryMissingPrerequisiteAtOnce() {
        const Arena arena;
        arena.write("windows.sh", "#!/bin/sh\r\n");
        arena.write("orphan.py", "#!/usr/bin/env no-such-python\n");
        arena.contenders("a: {ours: true, command: no-such-program, env: [NO_SUCH_VARIABLE]}\nb: {program: "
                         "windows.sh}\nc: {program: orphan.py}");
        arena.suite(std::string(exitsWell) + R"("cases":[{"id":"c","files":["no-such-file"]}])");
        const Answer answer = arena.contend({"doctor"});
        VERIFY_EXIT(answer, 1);
        for (const char* part : {"no-such-program is not on PATH", "NO_SUCH_VARIABLE", "Windows line endings",
                                 "the interpreter no-such-python", "no-such-file"}) {
            VERIFY_CONTAINS(at(answer.json(), "/problems"), part);
        }
    }
};

CONTEND_TEST(CommandsTest)

} // namespace contend::test

#include "commands_test.moc"
