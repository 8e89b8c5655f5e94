#include "core/record/store.h"
#include "tests/support/cluster.h"
#include "tests/ui_support/studio.h"

namespace contend::test {

class RunOptionsTest : public QObject {
    Q_OBJECT

    /// Ours says how much it used, so that a regression does not hang on a clock.
    static void openCounting(Studio& studio, int used) {
        use(studio, used);
        const Json exited = Json::array({{{"pointer", "/exitCode"}, {"equals", 0}}});
        studio.openProject("{ours: {ours: true, command: ./ours.sh, parse: json}}",
                           {{"repetitions", 8},
                            {"metrics", {{"used", {{"pointer", "/json/used"}, {"exact", true}}}}},
                            {"gates", Json::array({{{"regression", 0.1}, {"metrics", {"used"}}}})},
                            {"cases", Json::array({{{"id", "a"}, {"instruction", "Use."}, {"assertions", exited}}})}});
    }

    static void use(Studio& studio, int used) {
        studio.sandbox.write("ours.sh", fmt::format("#!/bin/sh\necho '{{\"used\": {}}}'\n", used));
    }

    static void verifyRegression(Studio& studio, const QString& option) {
        QVERIFY(studio.comesToSay("commandLine", option));
        studio.press(QKeySequence("Ctrl+R"));
        QVERIFY(studio.comesToSay("runPhase", "Finished"));
        studio.click("seeResults");
        QVERIFY(studio.comesToSay("caveats", "failed"));
        studio.showTab("resultTabs", "Gates");
        QCOMPARE(studio.rows("gateChecks").size(), 1);
        QCOMPARE(studio.sandbox.contend({"gate"}).exitCode, 3);
    }

private slots:

    void aRunAgainstARevisionFindsTheRegression() {
        TestedStudio studio;
        openCounting(studio, 10);
        QCOMPARE(studio.sandbox
                     .shell("git init -q && git add . && git -c user.name=t -c user.email=t@example.org commit -qm one")
                     .exitCode,
                 0);
        use(studio, 20);
        studio.press(QKeySequence("Ctrl+2"));
        studio.enter("against", "nowhere");
        studio.press(QKeySequence("Ctrl+R"));
        QVERIFY(studio.comesToSay("runMessages", "no such revision"));
        studio.enter("against", "HEAD");
        verifyRegression(studio, "--against HEAD");
        studio.showTab("resultTabs", "Samples");
        QCOMPARE(studio.rows("sampleTable", 2).count("ours@HEAD"), 8);
    }

    void aRunAgainstABaselineFindsTheRegression() {
        TestedStudio studio;
        openCounting(studio, 10);
        QCOMPARE(studio.sandbox.contend({"run"}).exitCode, 4);
        for (const char* verb : {"capture", "approve"}) {
            QCOMPARE(studio.sandbox.contend({"baseline", verb, "--name", "main"}).exitCode, 0);
        }
        use(studio, 20);
        studio.press(QKeySequence("Ctrl+2"));
        QTRY_VERIFY_WITH_TIMEOUT(studio.widget("runBaseline")->isEnabled(), patienceMs);
        studio.choose("runBaseline", "main");
        verifyRegression(studio, "--baseline main");
    }

    void aRunOnSlurmTakesItsArgumentsAndShowsItsNode() {
        Cluster cluster;
        START_CLUSTER(cluster);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QByteArray(cluster.commands().c_str()) + ':' + qgetenv("PATH"));
        TestedStudio studio;
        openCounting(studio, 10);
        studio.press(QKeySequence("Ctrl+2"));
        studio.choose("executor", "A Slurm cluster");
        studio.enter("slurmArguments", "'--open");
        QVERIFY(studio.comesToSay("prerequisites", "For sbatch"));
        studio.enter("slurmArguments", "--partition=none");
        studio.press(QKeySequence("Ctrl+R"));
        QVERIFY(studio.comesToSay("runMessages", "partition"));
        if (studio.shows("anotherRun")) {
            studio.click("anotherRun");
        }
        studio.enter("slurmArguments", "--nodelist=two --comment='from the window'");
        studio.press(QKeySequence("Ctrl+R"));
        QVERIFY(studio.comesToSay("runPhase", "Finished"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("sampleTable", 4), QStringList(8, "✓ passed"), patienceMs);
        studio.clickCell("sampleTable", "1");
        QVERIFY(studio.comesToSay("sampleDetail", "· two"));
        QCOMPARE(REQUIRE(findRun(studio.resultsFolder(), "latest")).executor, "slurm");
    }
};

CONTEND_TEST(RunOptionsTest)

} // namespace contend::test

#include "run_options_test.moc"
