#include "tests/support/registry.h"
#include "tests/support/run_builder.h"
#include "tests/support/sandbox.h"

namespace contend::test {
namespace {

/// Ours prints the file `size`, so that a test decides its exact metric and no timing does.
struct GatedProject : Sandbox {
    explicit GatedProject(const std::string& gates) {
        write("contend.yaml", "appId: demo\nbenchmark:\n  suites: {basic: basic.json}\n"
                              "  contenders:\n    ours: {ours: true, command: cat size}\n");
        write("basic.json",
              fmt::format(R"({{"schema": "ai.wisent.probierz.benchmark.suite.v1", "id": "basic", "version": "1",
            "repetitions": 5, "gates": [{}],
            "cases": [{{"id": "a", "instruction": "Print", "assertions": [{{"pointer": "/exitCode", "equals": 0}}]}}]}})",
                          gates));
        write("size", std::string(100, 'x'));
    }

    [[nodiscard]] Path results() const { return path("test-results/.benchmark/demo"); }
};

constexpr const char* sizeRegression = R"({"regression": 0.1, "metrics": ["outputBytes"]})";

} // namespace

class PublishingTest : public QObject {
    Q_OBJECT

private slots:

    void gatesDecideTheExitCodeOfRunAndOfGate() {
        const GatedProject project(R"({"metric": "outputBytes", "atMost": 100})");
        QCOMPARE(project.contend({"run"}).exitCode, 0);
        project.write("size", std::string(101, 'x'));
        const Answer run = project.contend({"run"});
        QCOMPARE(run.exitCode, 3);
        const Json check = run.json()["gates"]["results"][0]["checks"][0];
        QVERIFY2(check["case"] == "a" && check["figure"]["value"] == 101 && check["atMost"] == 100,
                 check.dump().c_str());
        const Sandbox elsewhere;
        const Answer gate = elsewhere.contend({"gate", "--run", plainText(run.json()["file"]), "--text"});
        QCOMPARE(gate.exitCode, 3);
        VERIFY_CONTAINS(gate.out, "101 B");
    }

    void twoHundredAndFiftySixFailuresStillExitNonZero() {
        const GatedProject project("");
        RunBuilder builder({"ours"});
        while (builder.run.cases.size() < 256) {
            builder.addCase(std::to_string(builder.run.cases.size()), {{wrongAnswer}});
        }
        builder.run.gates = Json::parse(R"([{"passRate": 1}])");
        builder.publish(project.results());
        QCOMPARE(project.contend({"gate", "--run", "latest"}).exitCode, 3);
    }

    void aRunWithoutGatesDoesNotPassTheGateCommand() {
        const GatedProject project("");
        largeRun(1, 1, 1).publish(project.results());
        const Answer answer = project.contend({"gate"});
        QCOMPARE(answer.exitCode, 1);
        VERIFY_CONTAINS(answer.detail(), "has no gate");
    }

    void aBaselineIsACandidateUntilApprovedAndThenGates() {
        const GatedProject project(sizeRegression);
        VERIFY_CONTAINS(project.contend({"run", "--baseline", "main"}).detail(), "no baseline main");
        QCOMPARE(project.contend({"run"}).exitCode, 4);
        QCOMPARE(project.contend({"baseline", "capture", "--run", "latest", "--name", "main"}).exitCode, 0);
        QCOMPARE(project.contend({"run", "--baseline", "main"}).exitCode, 4);
        QCOMPARE(project.contend({"baseline", "approve", "--name", "main"}).exitCode, 0);
        QCOMPARE(project.contend({"gate", "--baseline", "main"}).exitCode, 0);
        QCOMPARE(project.contend({"run", "--baseline", "main"}).exitCode, 0);
        project.write("size", std::string(111, 'x'));
        QCOMPARE(project.contend({"run", "--baseline", "main"}).exitCode, 3);
        const Json listed = project.contend({"baseline", "list"}).json()["baselines"];
        QVERIFY(listed.size() == 1 && listed[0]["approved"] == true);
    }

    void approvingTwiceSaysSoAndARenamedCandidateCanBeApproved() {
        const GatedProject project("");
        largeRun(1, 1, 5).publish(project.results());
        project.shell("$CONTEND baseline capture --name main; mv baselines/main.candidate.json baselines/main.json");
        QVERIFY(project.contend({"baseline", "approve", "--name", "main"}).json()["approved"] == true);
        const Answer again = project.contend({"baseline", "approve", "--name", "main"});
        QCOMPARE(again.exitCode, 1);
        VERIFY_CONTAINS(again.detail(), "baseline main is already approved");
    }

    void aDamagedRunThatLatestPassesOverIsNamed() {
        const GatedProject project("");
        largeRun(1, 1, 1, 0).publish(project.results());
        const Path newest = project.write(largeRun(1, 1, 1, 1).publish(project.results()), "{");
        VERIFY_CONTAINS(project.contend({"report"}).err, newest.filename().string() + " cannot be read as a run");
    }

    void aChangedFingerprintWritesACandidateAndKeepsTheBaseline() {
        const GatedProject project(sizeRegression);
        project.shell("$CONTEND run; $CONTEND baseline capture --name main; $CONTEND baseline approve --name main");
        const std::string approved = project.read("baselines/main.json");
        const Answer answer = project.contend({"run", "--baseline", "main", "--runner-class", "large"});
        QCOMPARE(answer.exitCode, 4);
        QVERIFY(answer.json()["gates"]["changedParts"] == Json::array({"runnerClass"}));
        VERIFY_CONTAINS(answer.err, "baseline approve --name main");
        VERIFY_CONTAINS(project.read("baselines/main.candidate.json"), "large");
        QCOMPARE(project.read("baselines/main.json"), approved);
    }

    void aBaselinesNameCannotLeaveItsFolder() {
        const GatedProject project("");
        largeRun(1, 1, 5).publish(project.results());
        VERIFY_CONTAINS(project.contend({"baseline", "capture", "--name", "../x"}).detail(),
                        "cannot be the name of a baseline");
    }

    void outputWritesTheRunAndItsPageAndOpenShowsIt() {
        GatedProject project("");
        project.write("bin/xdg-open", "#!/bin/sh\nprintf %s \"$1\" >\"$(dirname \"$0\")/opened\"\n");
        project.environment.insert("PATH", qt(project.path("bin").string()) + ":" + project.environment.value("PATH"));
        project.write("out dir/run.json", "an earlier copy");
        const Answer answer = project.contend({"run", "--output", "out dir/run.json", "--open"});
        QVERIFY2(answer.exitCode == 0, answer.err.c_str());
        QCOMPARE(project.read("out dir/run.json"), project.read(plainText(answer.json()["file"])));
        VERIFY_CONTAINS(project.read("out dir/run.html"), "ours met no rival");
        QTRY_VERIFY_WITH_TIMEOUT(readSystemFile(project.path("bin/opened")).ends_with("/out dir/run.html"), 60'000);
    }

    void aReportTakesItsFormatFromItsNameAndNeverReplacesTheRun() {
        const Sandbox sandbox;
        const std::string before = largeRun(2, 2, 9, 0).publish(sandbox.path());
        const std::string after = largeRun(2, 2, 9, 1).publish(sandbox.path());
        QCOMPARE(sandbox.contend({"report", "--run", after, "--baseline", before, "--output", "a.md"}).exitCode, 0);
        VERIFY_CONTAINS(sandbox.read("a.md"), "### 0 worse, 0 better");
        QVERIFY(sandbox.contend({"report", "--run", after, "--format", "csv"}).out.starts_with("run,case,"));
        VERIFY_CONTAINS(sandbox.contend({"report", "--run", after, "--output", after}).detail(), "never rewritten");
    }

    void noFigureOfAnUnpublishableRunLeavesTheResultsFolder() {
        const GatedProject project("");
        RunBuilder builder = largeRun(1, 2, 9);
        builder.run.corpora = {{.id = "secret", .publishable = false}};
        builder.publish(project.results());
        for (const Strings& command : {Strings{"report", "--output", "a.html"}, Strings{"report", "--format", "json"},
                                       Strings{"baseline", "capture", "--name", "main"}}) {
            const Answer answer = project.contend(command);
            VERIFY_CONTAINS(answer.detail(), "corpus secret");
            QVERIFY(answer.out.empty());
        }
        QVERIFY(!isFile(project.path("a.html")) && !isFolder(project.path("baselines")));
    }

    void anExportIsImportedOnceAndThenListed() {
        const GatedProject project("");
        const std::string file = sourcePath("tests/data/peer-exports/hyperfine-1.20-ignore-failure.json");
        const Json id = project.contend({"import", file}).json()["runId"];
        QVERIFY(project.contend({"list"}).json()["runs"][0]["runId"] == id);
        VERIFY_CONTAINS(project.contend({"show", "--text"}).out, "the command exited 143");
        VERIFY_CONTAINS(project.contend({"import", file}).detail(), "already recorded");
    }

    void historyNamesTheRunAtWhichAStepCame() {
        const GatedProject project("");
        for (unsigned day = 0; day < 20; ++day) {
            RunBuilder builder({"ours"}, day);
            builder.addCase("a", {builder.noisy(day < 12 ? 10 : 15, 9, 0.002)}).publish(project.results());
        }
        const Json points = project.contend({"history", "--suite", "basic"}).json()["trends"][0]["points"];
        QVERIFY(points.size() == 20 && points[11]["shift"].is_null() && points[12]["shift"].is_number());
        VERIFY_CONTAINS(project.contend({"history", "--text"}).out, "from here on ours is 1.50× slower");
    }
};

CONTEND_TEST(PublishingTest)

} // namespace contend::test

#include "publishing_test.moc"
