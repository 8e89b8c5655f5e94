#include "core/syntax/json_reader.h"
#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

namespace contend::test {

class ScaffoldTest : public QObject {
    Q_OBJECT

private slots:
    void theStarterRunsAsItIs();
    void eachLanguagePassesTheDraftedSuite();
    void inAnyOtherSuiteAScaffoldFailsAndSaysWhatToFillIn();
    void aSuiteThatLeavesTheNewContenderOutIsNamed();
    void declaringLeavesEveryOtherByteAlone();
    void aSuiteDraftedForCommandsRuns();
    void nothingIsOverwrittenOrLeftBehind();
    void compressVerifiesEachRoundTrip();
    void searchAgreesOnAPinnedCorpus();
    void languagesAgreeAndOneCaseIsUnsupported();
};

namespace {

/// The file of a run of two rounds; `outcome` is `<passed> of <samples>`, or what was refused.
Json recordedRun(const Sandbox& sandbox, Strings options = {}) {
    options.insert(options.begin(), {"run", "--repetitions", "2"});
    const Answer answer = sandbox.contend(options);
    if (answer.exitCode != 0) {
        return {{"outcome", answer.err}};
    }
    Json run = parseJson(sandbox.read(answer.json().value("file", ""))).value_or(Json::object());
    const Json samples = run["samples"];
    const auto passed =
        std::ranges::count_if(samples, [](const Json& sample) { return sample.value("passed", false); });
    run["outcome"] = fmt::format("{} of {}", passed, samples.size());
    return run;
}

QString outcomeOf(const Json& run) {
    return qt(run.value("outcome", ""));
}

} // namespace

void ScaffoldTest::theStarterRunsAsItIs() {
    const Sandbox sandbox;
    QCOMPARE(sandbox.contend({"init"}).json()["next"], "contend run");
    QCOMPARE(outcomeOf(recordedRun(sandbox)), "4 of 4");
    sandbox.write("suites/starter.json", replaceAll(sandbox.read("suites/starter.json"), "\"a\": 2", "\"a\": -7"));
    QCOMPARE(outcomeOf(recordedRun(sandbox)), "0 of 4");
}

void ScaffoldTest::eachLanguagePassesTheDraftedSuite() {
    const Sandbox sandbox;
    sandbox.write("apps/demo/probierz.yaml", "appId: demo\n");
    QCOMPARE(sandbox
                 .shell("$CONTEND benchmark author suite demo --suite s && "
                        "$CONTEND author contender demo --contender a --suite s --ours && "
                        "$CONTEND author contender --contender b --language python && "
                        "$CONTEND author contender --contender c --language node")
                 .err,
             "");
    QCOMPARE(outcomeOf(recordedRun(sandbox)), "6 of 6");
}

void ScaffoldTest::inAnyOtherSuiteAScaffoldFailsAndSaysWhatToFillIn() {
    const Sandbox sandbox;
    sandbox.write("contend.yaml", "appId: demo\nbenchmark:\n  suites: {s: s.json}\n  contenders:\n"
                                  "    real: {ours: true, command: 'true', verify: 'true'}\n");
    sandbox.write("s.json", R"({"schema": "ai.wisent.probierz.benchmark.suite.v1", "id": "s", "version": "1", "cases": [
        {"id": "verified", "instruction": "No input and no assertion."},
        {"id": "odd", "instruction": "Add.", "input": {"a": "x", "b": 1e300},
         "assertions": [{"pointer": "/line\nbreak\u2028", "exists": false}]}]})");
    for (const char* language : {"sh", "python", "node"}) {
        const Answer answer = sandbox.contend({"author", "contender", "--contender", language, "--language", language});
        VERIFY_CONTAINS(compactJson(answer.json()["nextSteps"]), "Replace its verify hook");
        VERIFY_CONTAINS(sandbox.read(answer.json().value("file", "")), R"("/line\nbreak\u2028")");
    }
    const Json run = recordedRun(sandbox);
    QCOMPARE(outcomeOf(run), "4 of 16");
    for (const Json& sample : run["samples"]) {
        if (sample["contender"] != "real") {
            QCOMPARE(sample["status"], "failed");
            VERIFY_CONTAINS(plainText(sample["error"]), "no answer yet: put the real work into");
        }
    }
}

void ScaffoldTest::aSuiteThatLeavesTheNewContenderOutIsNamed() {
    const Sandbox sandbox;
    sandbox.contend({"init"});
    sandbox.write("suites/starter.json",
                  replaceAll(sandbox.read("suites/starter.json"), R"("cases")", R"("contenders": ["mine"], "cases")"));
    VERIFY_CONTAINS(sandbox.contend({"author", "contender", "--contender", "new", "--text"}).out,
                    "Add new to the contenders of");
}

void ScaffoldTest::declaringLeavesEveryOtherByteAlone() {
    const Sandbox sandbox;
    const std::string head = "# Żółw\nappId:   demo\nbenchmark:\n    suites:\n        a: 'a.json'  # first\n";
    const std::string tail = "\nowner: {keep: [this,as,is]}\n";
    sandbox.write("contend.yaml", head + tail);
    QCOMPARE(sandbox.contend({"author", "suite", "--suite", "b"}).exitCode, 0);
    QCOMPARE(qt(sandbox.read("contend.yaml")), qt(head + "        b: suites/b.json\n" + tail));
}

void ScaffoldTest::aSuiteDraftedForCommandsRuns() {
    const Sandbox sandbox;
    sandbox.write("contend.yaml", "appId: demo\nbenchmark:\n  contenders:\n"
                                  "    cat:\n      ours: true\n      command: cat ${input.file}\n");
    for (const char* suite : {"first", "second"}) {
        QCOMPARE(sandbox.contend({"author", "suite", "--suite", suite}).exitCode, 0);
        QCOMPARE(outcomeOf(recordedRun(sandbox, {"--suite", suite})), "2 of 2");
    }
}

void ScaffoldTest::nothingIsOverwrittenOrLeftBehind() {
    const Sandbox sandbox;
    const auto refusedWithoutChange = [&](const Strings& arguments) {
        const std::string listing = "find . | sort; find . -type f -exec cat {} +";
        const std::string before = sandbox.shell(listing).out;
        const Answer answer = sandbox.contend(arguments);
        return answer.exitCode == 1 && sandbox.shell(listing).out == before ? answer.detail() : "changed";
    };
    sandbox.write("data/mine.txt", "mine");
    sandbox.write("suites/taken.json", "mine");
    VERIFY_CONTAINS(refusedWithoutChange({"init", "--example", "compress"}), "data exists already");
    QCOMPARE(sandbox.contend({"init"}).exitCode, 0);
    VERIFY_CONTAINS(refusedWithoutChange({"init"}), "contend.yaml exists already");
    VERIFY_CONTAINS(refusedWithoutChange({"author", "suite", "--suite", "taken"}), "taken.json exists already");
    VERIFY_CONTAINS(refusedWithoutChange({"author", "suite", "--suite", "starter"}), "is declared already");
    VERIFY_CONTAINS(refusedWithoutChange({"author", "suite", "--suite", "../up"}), "must start with a letter");
    VERIFY_CONTAINS(refusedWithoutChange({"author", "contender", "--contender", "x", "--ours"}),
                    "mine is ours already");
    VERIFY_CONTAINS(refusedWithoutChange({"author", "contender", "--contender", "x", "--suite", "no"}), "no suite no");
    sandbox.write("contend.yaml", "appId: [demo\n");
    VERIFY_CONTAINS(refusedWithoutChange({"author", "suite", "--suite", "new"}), "is not valid YAML");
}

void ScaffoldTest::compressVerifiesEachRoundTrip() {
    const Sandbox sandbox;
    QCOMPARE(sandbox.contend({"init", "--example", "compress"}).err, "");
    const Json run = recordedRun(sandbox);
    QCOMPARE(outcomeOf(run), "24 of 24");
    for (const Json& sample : run["samples"]) {
        const auto bytes = sample["metrics"].value("outputBytes", 0.0);
        QVERIFY(bytes > 10'000 && bytes < 100'000 && sample["metrics"].value("wallNs", 0.0) > 0);
    }
    sandbox.write("contend.yaml",
                  replaceAll(sandbox.read("contend.yaml"), "gzip -n -c ${input.file}", "gzip -c contend.yaml"));
    QCOMPARE(outcomeOf(recordedRun(sandbox, {"--limit", "1"})), "4 of 6");
}

void ScaffoldTest::searchAgreesOnAPinnedCorpus() {
    const Sandbox sandbox;
    QCOMPARE(sandbox.contend({"init", "--example", "search"}).err, "");
    const Json run = recordedRun(sandbox);
    QCOMPARE(outcomeOf(run), "20 of 20");
    QCOMPARE(run["warmups"].size(), 10U);
    const std::string commit(trimmed(sandbox.shell("git -C corpus rev-parse HEAD").out));
    QCOMPARE(commit.size(), 40U);
    VERIFY_CONTAINS(sandbox.read("contend.lock"), commit);
}

void ScaffoldTest::languagesAgreeAndOneCaseIsUnsupported() {
    const Sandbox sandbox;
    QCOMPARE(sandbox.contend({"init", "--example", "languages"}).err, "");
    const Json run = recordedRun(sandbox);
    QCOMPARE(outcomeOf(run), "18 of 18");
    QVERIFY(run["samples"][0]["metrics"].value("elapsed", 0.0) > 0);
    VERIFY_CONTAINS(compactJson(run), "one thread at a time");
}

CONTEND_TEST(ScaffoldTest)

} // namespace contend::test

#include "scaffold_test.moc"
