#include "core/syntax/json_reader.h"
#include "tests/runner/arena.h"

#include <set>

namespace contend::test {

class RecordingTest : public QObject {
    Q_OBJECT

    static constexpr const char* pair =
        "a: {ours: true, program: $T, args: [answer]}\nb: {program: $T, args: [answer]}";

    static Strings orderOf(const Ran& ran) {
        Strings order;
        for (const Json& sample : ran.run.value("samples", Json::array())) {
            order.push_back(at(sample, "/contender"));
        }
        return order;
    }

private slots:

    void probierzsHarnessGivesTheSamplesThatProbierzRecorded() {
        Arena arena;
        arena.copyFrom("tests/data/probierz/harness");
        arena.environment.insert("DEMO_ORIGIN", "http://fixture.invalid");
        arena.environment.insert("DEMO_TOKEN", "a-long-token");
        const auto recorded = [&](const std::string& id) {
            return Ran{{}, Json::parse(arena.read("test-results/.benchmark/demo/" + id + ".json"))};
        };
        const Ran all = arena.readAnswer(arena.contend({"benchmark", "run", "demo", "--suite", "basic"}));
        VERIFY_EXIT(all, 0);
        const Ran theirs = recorded("bench-20270102170543-bbf92b70");
        VERIFY_SAME(all.outcomes(), theirs.outcomes());
        VERIFY_AT(all.run, "/suite/hash", at(theirs.run, "/suite/hash"));
        for (const std::string id : {"exit3", "signal", "wrong", "wrong-schema", "failed", "right"}) {
            for (const std::string key : {"/ended", "/broken", "/error", "/failedAssertions", "/steps", "/output"}) {
                VERIFY_AT(all.sample(id), key, at(theirs.sample(id), key));
            }
        }
        const Ran some =
            arena.readAnswer(arena.contend({"--run", "demo", "--suite", "basic", "--repetitions", "3", "--contender",
                                            "wrong", "--contender", "right", "--contender", "exit3"}));
        VERIFY_SAME(some.outcomes(), recorded("bench-20270102170544-cd84e39c").outcomes());
        VERIFY_CONTAINS(some.err, "contend benchmark: sum exit3 #1: \"broken\" in ");
    }

    void theTaskIsProbierzsByteForByte() {
        Arena arena;
        arena.copyFrom("tests/data/probierz/harness");
        arena.environment.insert("DEMO_ORIGIN", " http://fixture.invalid\n");
        arena.write("apps/demo/contenders/fast.sh", "#!/bin/sh\n/bin/cat >task.json\n");
        VERIFY_EXIT(arena.runSuite({"--suite", "basic", "--contender", "fast", "--case", "sum", "--repetitions", "1"}),
                    0);
        QCOMPARE(qt(arena.read("task.json")), qt(arena.read(sourcePath("tests/data/probierz/answers/task.json"))));
    }

    void roundsAreShuffledByTheRecordedSeed() {
        const Arena arena;
        arena.contenders(pair);
        arena.sumSuite(R"("repetitions":40,"warmup":2,)");
        const Ran first = arena.runSuite();
        const Strings order = orderOf(first);
        std::set<std::string> rounds;
        for (std::size_t index = 0; index + 1 < order.size(); index += 2) {
            rounds.insert(order[index] + order[index + 1]);
        }
        QVERIFY(rounds == (std::set<std::string>{"ab", "ba"}));
        QCOMPARE(first.run["warmups"].size(), 4U);
        VERIFY_SAME(orderOf(arena.runSuite({"--seed", at(first.run, "/seed")})), order);
        VERIFY_SAME(
            orderOf(arena.runSuite({"--order", "fixed", "--repetitions", "2", "--contender", "b", "--contender", "a"})),
            (Strings{"b", "a", "b", "a"}));
    }

    void twoThousandSamplesNeedFewDescriptors() {
        const Arena arena;
        arena.contenders(
            "a: {ours: true, program: $T, args: [read, stderr, 40000, answer]}\nb: {program: $T, args: [exit, 1]}");
        arena.sumSuite(R"("repetitions":1000,)");
        const Ran ran = arena.readAnswer(arena.shell("ulimit -n 64; $CONTEND run --progress off"));
        VERIFY_EXIT(ran, 0);
        VERIFY_AT(ran.run, "/summary/a/passed", "1000");
        VERIFY_AT(ran.samples("b").at(999), "/ended", "exited 1");
    }

    void anyCaseIdWorksAndFilesArePrivate() {
        const Arena arena;
        arena.contenders("a: {ours: true, program: $T, args: [answer]}");
        const std::string check = R"(,"assertions":[{"pointer":"/sum","equals":6}]})";
        arena.suite(R"("cases":[{"id":"../../a/b")" + check + R"(,{"id":)" + compactJson(std::string(300, 'i')) +
                    check + "]");
        const Ran ran = arena.runSuite();
        QCOMPARE(ran.samples("a").size(), 2U);
        QCOMPARE(entriesOf(arena.journal().parent_path() / "outputs").size(), 2U);
        QCOMPARE(arena.shell("find test-results -perm /077").out, "");
        QVERIFY(entriesOf(arena.path("../tmp")).empty());
    }

    void aGermanLocaleChangesNoStoredNumber() {
        Arena arena;
        VERIFY_EXIT(arena.shell("mkdir locales && localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8"), 0);
        arena.environment.insert("LOCPATH", qt(arena.path("locales").native()));
        arena.environment.insert("LC_ALL", "de_DE.UTF-8");
        QCOMPARE(arena.shell("locale decimal_point").out, ",\n");
        arena.contenders("a: {ours: true, command: [echo, 'cost: 0.25'], parse: fields}");
        arena.suite(R"("margin":0.125,"metrics":{"cost":{"pointer":"/fields/cost"}},)"
                    R"("cases":[{"id":"c","assertions":[{"pointer":"/fields/cost","equals":0.25}]}])");
        const Ran ran = arena.runSuite({"--timeout", "100.5"});
        VERIFY_AT(ran.sample("a"), "/passed", "true");
        VERIFY_AT(ran.sample("a"), "/metrics/cost", "0.25");
        VERIFY_AT(ran.run, "/margin", "0.125");
    }

    void twoRunsAtOnceDoNotCollide() {
        const Arena arena;
        arena.contenders(pair);
        arena.sumSuite(R"("repetitions":200,)");
        const auto one = arena.startRun();
        const Ran second = arena.runSuite();
        const Ran first = arena.readAnswer(finish(*one));
        QVERIFY(at(first.run, "/runId") != at(second.run, "/runId"));
        QCOMPARE(first.outcomes().size(), 400U);
        VERIFY_SAME(first.outcomes(), second.outcomes());
    }

    void noSecretIsStoredOrShown() {
        Arena arena;
        arena.environment.insert("TOKEN", "s3cr3t\"quoted/va\\lue");
        arena.environment.insert("ORIGIN", "hidden.example.invalid");
        arena.environment.insert("UNDECLARED", "never-passed-on");
        arena.write("echo.py",
                    "import json, os, sys\nprint(json.dumps({'schema': 'ai.wisent.probierz.benchmark.result.v1', "
                    "'status': 'completed', 'output': [dict(os.environ), json.load(sys.stdin)]}))\n");
        // The second cuts through the secret where the reason starts, and where the kept stream is read in pieces.
        arena.contenders(
            "a: {ours: true, program: /usr/bin/python3, args: [echo.py], env: [TOKEN]}\n"
            "b: {shell: '$T stderr 98300; printf %s \"$TOKEN\" >&2; $T stderr 2040 exit 1', env: [TOKEN]}");
        arena.suite(R"("variables":{"O":"ORIGIN"},"keepOutputs":"all","cases":[{"id":"c","input":"${O}","assertions":[)"
                    R"({"pointer":"/1/case/input","includes":"hidden"},{"pointer":"/0/TOKEN","equals":1}]}])");
        const Ran ran = arena.runSuite({"--progress", "json"});
        VERIFY_AT(ran.sample("a"), "/output/0/TOKEN", "${TOKEN}");
        VERIFY_AT(ran.sample("a"), "/output/1/case/input", "${ORIGIN}");
        QCOMPARE(ran.sample("a")["failedAssertions"].size(), 1U);
        VERIFY_CONTAINS(at(ran.sample("b"), "/broken"), "stderr: ${TOKEN}xxx");
        const std::string everything = arena.everythingStored() + ran.out + ran.err;
        for (const char* part : {"s3cr", "quoted", "hidden.example", "never-passed-on"}) {
            QVERIFY2(everything.find(part) == std::string::npos, part);
        }
    }

    void noFieldOrMetricCarriesAPieceOfASecret() {
        Arena arena;
        arena.environment.insert("PIN", "987654321987");
        arena.environment.insert("KEY", "upper-half-of-it\nlower-half-of-it");
        arena.contenders("a: {ours: true, shell: 'echo pin: $PIN; echo \"key: $KEY\"', env: [PIN, KEY], parse: fields, "
                         "extract: {cut: 'pin: (.{9})'}}");
        arena.suite(R"("metrics":{"pin":{"pointer":"/fields/pin"}},"cases":[{"id":"c","assertions":[)"
                    R"({"pointer":"/fields/pin","atLeast":1},{"pointer":"/fields/cut","equals":0}]}])");
        const Ran ran = arena.runSuite();
        QCOMPARE(ran.sample("a")["failedAssertions"].size(), 1U);
        VERIFY_AT(ran.sample("a"), "/output/fields/key", "${KEY}");
        QVERIFY(arena.everythingStored().find("987654321") == std::string::npos);
    }

    void noExportReplacesARunASuiteOrAPipe() {
        const Arena arena;
        arena.contenders(pair);
        arena.sumSuite();
        const std::string older = at(arena.runSuite().json(), "/file");
        arena.runSuite();
        const std::string before = arena.read(older) + arena.read("s.json");
        VERIFY_EXIT(arena.shell("mkfifo pipe"), 0);
        for (const std::string& target : Strings{older, "s.json", "pipe"}) {
            VERIFY_CONTAINS(arena.runSuite({"--output", target}).detail(), "name another file");
            VERIFY_CONTAINS(arena.contend({"report", "--output", target}).detail(), "name another file");
        }
        QVERIFY(arena.read(older) + arena.read("s.json") == before && is_fifo(arena.path("pipe")));
    }

    void aLargeOutputIsStoredByHashAndAlwaysKept() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: [$T, stdout, 100000]}\nb: {command: [$T, stdout, 17000000]}");
        arena.suite(R"("keepOutputs":"none","cases":[{"id":"c","assertions":[{"pointer":"/stdout","includes":"x"}]}])");
        const Ran ran = arena.runSuite();
        VERIFY_AT(ran.sample("a"), "/passed", "true");
        VERIFY_AT(ran.sample("a"), "/output", "null");
        const std::string kept = arena.read(arena.journal().parent_path() / at(ran.sample("a"), "/kept/output"));
        VERIFY_AT(ran.sample("a"), "/outputRef/bytes", std::to_string(kept.size()));
        VERIFY_CONTAINS(at(ran.sample("b"), "/broken"), "the limit for text that an assertion reads is 16 MiB");
    }

    void theSourceIsRecordedAndResultsDoNotMakeItDirty() {
        const Arena arena;
        arena.write("a.sh", fmt::format("#!/bin/sh\nexec '{}' answer\n", builtProgram("test-contender").string()));
        arena.contenders("a: {ours: true, program: a.sh}\nb: {command: cat a.sh}");
        arena.sumSuite();
        const Answer made = arena.shell("git init -q && git remote add origin https://me:pass@example.invalid/a.git && "
                                        "git add -A && git commit -qm one && git rev-parse HEAD");
        arena.runSuite();
        const Ran clean = arena.runSuite();
        VERIFY_AT(
            clean.run, "/contenders/0/source",
            compactJson(
                {{"repository", "https://example.invalid/a.git"}, {"commit", trimmed(made.out)}, {"dirty", false}}));
        VERIFY_AT(clean.run, "/contenders/1/source", "null");
        arena.write("new.txt", "x");
        VERIFY_AT(arena.runSuite().run, "/contenders/0/source/dirty", "true");
        VERIFY_AT(arena.readAnswer(arena.shell("PATH=/nowhere $CONTEND run --contender a")).run, "/contenders/0/source",
                  "null");
    }

    void progressComesAsJsonLines() {
        const Arena arena;
        arena.contenders("a: {ours: true, program: $T, args: [answer], build: 'true'}");
        arena.sumSuite(R"("repetitions":2,)");
        const Ran ran = arena.runSuite({"--progress", "json"});
        Strings events;
        for (const std::string_view line : split(trimmed(ran.err), '\n')) {
            const Json event = REQUIRE(parseJson(line));
            events.push_back(
                fmt::format("{}:{}:{}", at(event, "/event"), at(event, "/done"), at(event, "/sample/repetition")));
        }
        VERIFY_SAME(events, (Strings{"step:missing:missing", "started:0:missing", "sample:1:1", "sample:2:2",
                                     "finished:missing:missing"}));
    }

    void tooManySamplesAndBadCountsAreRefusedAtOnce() {
        const Arena arena;
        arena.contenders(pair);
        arena.sumSuite();
        VERIFY_CONTAINS(arena.runSuite({"--repetitions", "1000001"}).detail(), "the limit is 2000000");
        const Ran zero = arena.runSuite({"--repetitions", "0"});
        VERIFY_EXIT(zero, 2);
        VERIFY_CONTAINS(zero.err, "it must be a positive number");
        QVERIFY(entriesOf(arena.results()).empty());
    }
};

CONTEND_TEST(RecordingTest)

} // namespace contend::test

#include "recording_test.moc"
