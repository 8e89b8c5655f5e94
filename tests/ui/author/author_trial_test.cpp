#include "tests/ui/author/desk.h"

#include <csignal>

namespace contend::test {

class AuthorTrialTest : public QObject {
    Q_OBJECT

    /// Starts a trial whose contender hangs, and gives its process id.
    static int startHanging(Desk& desk) {
        desk.sandbox.write("add.sh", "#!/bin/sh\necho $$ > pid.tmp; mv pid.tmp pid; exec sleep 600\n");
        desk.click("tryCaseButton");
        const bool started = QTest::qWaitFor([&] { return isFile(desk.sandbox.path("pid")); }, patienceMs);
        return started ? std::stoi(desk.sandbox.read("pid")) : 0;
    }

private slots:

    void aTrialRunsTheUnsavedTextAndRecordsNothing() {
        Desk desk;
        desk.enter("input/a", "4");
        desk.enter("assertions/0/equals", "7.5");
        desk.press(QKeySequence("Ctrl+T"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.shows("trialChecks"), patienceMs);
        QCOMPARE(desk.rows("trialChecks"),
                 (QStringList{"right", "/json/sum equals 7.5", "wrong", "/json/sum equals 7.5 – found 5"}));
        QVERIFY(desk.rows("trialAnswer", 1).contains("7.5"));
        desk.clickCell("trialChecks", "wrong");
        QVERIFY(!desk.rows("trialAnswer", 1).contains("7.5"));
        QVERIFY(!isFolder(desk.sandbox.path("test-results")));
        QCOMPARE(desk.sandbox.read("suites/sums.json"), deskSuite);
    }

    void oneClickTurnsAValueIntoAnAssertionOfTheTriedCase() {
        Desk desk;
        desk.click("tryCaseButton");
        QTRY_VERIFY_WITH_TIMEOUT(desk.shows("trialChecks"), patienceMs);
        desk.clickCell("outline", "zero");
        desk.clickCell("trialAnswer", "0", 2);
        QCOMPARE(desk.text(), QString(deskSuite).replace(
                                  "5.5 }", "5.5 },\n        {\"pointer\": \"/json/a~1b/0\", \"equals\": true}"));
        QVERIFY(desk.shows("trialBanner"));
        desk.click("tryCaseButton");
        QTRY_VERIFY_WITH_TIMEOUT(desk.shows("trialChecks"), patienceMs);
        QVERIFY(desk.rows("trialChecks", 1).value(0).startsWith("passed"));
    }

    void aRefusedTrialSaysWhy() {
        Desk desk(deskSuite, replaceAll(deskManifest, "./add.sh", "./missing.sh"));
        desk.click("tryCaseButton");
        VERIFY_CONTAINS(desk.textOf("trialBanner").toStdString(), "missing.sh");
    }

    void stoppingOrClosingLeavesNoProcess() {
        auto desk = std::make_unique<Desk>();
        const int stopped = startHanging(*desk);
        QVERIFY(stopped > 0 && ::kill(stopped, 0) == 0);
        desk->click("tryCaseButton");
        QTRY_VERIFY_WITH_TIMEOUT(::kill(stopped, 0) != 0, patienceMs);
        removeTree(desk->sandbox.path("pid"));
        const int closed = startHanging(*desk);
        desk.reset();
        QVERIFY(closed > 0 && ::kill(closed, 0) != 0);
    }

    void noTrialRunsBesideARun() {
        Desk desk;
        const int process = startHanging(desk);
        desk.page.setRunInProgress(true);
        QVERIFY(process > 0 && !desk.widget("tryCaseButton")->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(::kill(process, 0) != 0, patienceMs);
    }
};

CONTEND_TEST(AuthorTrialTest)

} // namespace contend::test

#include "author_trial_test.moc"
