#include "core/record/journal_writer.h"
#include "core/record/sample_json.h"
#include "core/record/store.h"
#include "tests/support/run_builder.h"
#include "tests/ui_support/studio.h"
#include "ui/compare/compare_page.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTableView>
#include <csignal>

namespace contend::test {

class RunPageTest : public QObject {
    Q_OBJECT

    static Json suiteOf(const Strings& cases, int rounds) {
        Json list = Json::array();
        for (const std::string& id : cases) {
            list.push_back(
                {{"id", id}, {"instruction", "Add."}, {"assertions", {{{"pointer", "/stdout"}, {"equals", "5\n"}}}}});
        }
        return {{"repetitions", rounds}, {"cases", list}};
    }

    /// On the case `held`, the rival waits for the file `go`, beside a child in a session of its own.
    static void openHolding(Studio& studio, int rounds = 2) {
        studio.sandbox.write("rival.sh", R"(#!/bin/sh
if [ "$1" = held ] && [ ! -e go ]; then
    setsid sleep 600 >/dev/null 2>&1 &
    echo "$$ $!" > pids.tmp; mv pids.tmp pids
    until [ -e go ]; do sleep 0.05; done
fi
echo 5
)");
        studio.openProject("{ours: {ours: true, command: echo 5}, rival: {command: './rival.sh ${case.id}'}}",
                           suiteOf({"free", "held"}, rounds));
    }

    static QList<int> awaitHeld(Studio& studio) {
        QList<int> processes;
        if (QTest::qWaitFor([&] { return isFile(studio.sandbox.path("pids")); }, patienceMs)) {
            for (const QString& word : qt(studio.sandbox.read("pids")).simplified().split(' ')) {
                processes.append(word.toInt());
            }
        }
        return processes;
    }

    static qsizetype living(const QList<int>& processes) {
        return std::ranges::count_if(processes, [](int process) { return ::kill(process, 0) == 0; });
    }

    static void tick(Studio& studio, const QString& list, int row) {
        const auto* view = studio.widget(list)->findChild<QAbstractItemView*>();
        const QRect place = view->visualRect(view->model()->index(row, 0));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, {place.left() + 10, place.center().y()});
    }

private slots:

    void stoppingLeavesNoProcessAndTheRunResumes() {
        TestedStudio studio;
        openHolding(studio);
        studio.press(QKeySequence("Ctrl+R"));
        const QList<int> processes = awaitHeld(studio);
        QCOMPARE(living(processes), 2);
        studio.press(QKeySequence("Ctrl+."));
        QVERIFY(studio.comesToSay("runPhase", "Interrupted"));
        QCOMPARE(living(processes), 0);

        studio.sandbox.write("go", "");
        studio.click("resume");
        QVERIFY(studio.comesToSay("runPhase", "Finished"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("sampleTable", 4), QStringList(8, "✓ passed"), patienceMs);
        QCOMPARE(REQUIRE(findRun(studio.resultsFolder(), "latest")).samples.size(), 8);
    }

    void closingAsksFirstAndLeavesNoProcess() {
        auto studio = std::make_unique<TestedStudio>();
        openHolding(*studio);
        studio->click("runSuite");
        const QList<int> processes = awaitHeld(*studio);
        studio->whenAsked([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Escape); });
        QVERIFY(!studio->window.close());
        QCOMPARE(living(processes), 2);
        studio->whenAsked(
            [](QWidget* dialog) { QTest::mouseClick(dialog->findChild<QWidget*>("stopAndClose"), Qt::LeftButton); });
        QVERIFY(studio->window.close());
        studio.reset();
        QCOMPARE(living(processes), 0);
    }

    void aFailedBuildIsShownWithWhatItSaid() {
        TestedStudio studio;
        studio.openProject(
            "{ours: {ours: true, command: echo 5, build: {shell: 'sleep 1; echo $((6 * 7))nd; exit 2'}}}",
            suiteOf({"free"}, 1));
        studio.press(QKeySequence("Ctrl+R"));
        const auto isShown = [&] {
            return std::ranges::any_of(studio.window.findChildren<QLabel*>(), [](QLabel* label) {
                return label->isVisible() && label->text().contains("42nd");
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isShown(), patienceMs);
        // Long enough for the page to look for the journal, which is gone.
        QTest::qWait(1000);
        QVERIFY(isShown());
    }

    void aSkippedSampleEndsAndTheRunGoesOn() {
        TestedStudio studio;
        openHolding(studio, 1);
        studio.press(QKeySequence("Ctrl+R"));
        const QList<int> processes = awaitHeld(studio);
        studio.click("skip");
        QVERIFY(studio.comesToSay("runPhase", "Finished"));
        QCOMPARE(living(processes), 0);
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("sampleTable", 4).filter("skipped").size(), 1, patienceMs);
    }

    void aRunFromATerminalCanBeWatched() {
        TestedStudio studio;
        openHolding(studio);
        studio.press(QKeySequence("Ctrl+2"));
        const auto terminal = studio.sandbox.start(builtProgram("contend"), {"run"});
        QCOMPARE(awaitHeld(studio).size(), 2);
        studio.click("watch");
        QTRY_VERIFY_WITH_TIMEOUT(studio.rows("sampleTable").size() >= 4, patienceMs);
        QCOMPARE(studio.textOf("runPhase"), "Watching");
        studio.sandbox.write("go", "");
        QCOMPARE(finish(*terminal).exitCode, 0);
        QVERIFY(studio.comesToSay("runPhase", "Finished"));
        QCOMPARE(studio.rows("sampleTable").size(), 8);
        studio.click("seeResults");
        QVERIFY(studio.comesToSay("verdict", "of 2 cases"));
    }

    void aKilledRunIsOfferedForResuming() {
        TestedStudio studio;
        openHolding(studio);
        const auto terminal = studio.sandbox.start(builtProgram("contend"), {"run"});
        QCOMPARE(awaitHeld(studio).size(), 2);
        terminal->kill();
        finish(*terminal);
        studio.sandbox.write("go", "");
        studio.press(QKeySequence("Ctrl+2"));
        studio.click("resumeLast");
        QVERIFY(studio.comesToSay("runPhase", "Finished"));
        QCOMPARE(REQUIRE(findRun(studio.resultsFolder(), "latest")).samples.size(), 8);
    }

    void whatChangedSinceAStopIsRedoneOnRequest() {
        TestedStudio studio;
        openHolding(studio);
        studio.press(QKeySequence("Ctrl+R"));
        QCOMPARE(awaitHeld(studio).size(), 2);
        studio.press(QKeySequence("Ctrl+."));
        QVERIFY(studio.comesToSay("runPhase", "Interrupted"));
        studio.sandbox.write("rival.sh", "#!/bin/sh\necho 6\n");
        studio.click("resume");
        QVERIFY(studio.comesToSay("runMessages", "cannot be resumed"));
        studio.click("redoChanged");
        QVERIFY(studio.comesToSay("runPhase", "Finished"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("roundGrid", 2), QStringList(2, "0 of 2 passed"), patienceMs);
        QCOMPARE(listRuns(studio.resultsFolder()).value.size(), 1);
    }

    void aLongJournalIsTakenInPartByPart() {
        Studio studio;
        const Run run = largeRun(21, 2, 500).run;
        JournalWriter journal;
        REQUIRE(studio.beginJournal(journal, run));
        for (const Sample& sample : run.samples) {
            REQUIRE(journal.append(sampleJson(run, sample, {}) + '\n'));
        }
        openHolding(studio);
        studio.press(QKeySequence("Ctrl+2"));
        studio.click("watch");
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("roundGrid", 2), QStringList(21, "500 of 500 passed"), patienceMs);
        QVERIFY(studio.comesToSay("provisionalVerdict", "21 of 21"));
    }

    void aFilterOutlastsTheEndOfTheRun() {
        TestedStudio studio;
        openHolding(studio);
        studio.press(QKeySequence("Ctrl+R"));
        QTRY_VERIFY_WITH_TIMEOUT(studio.rows("sampleTable").size() >= 4, patienceMs);
        studio.choose("sampleContender", "rival");
        studio.sandbox.write("go", "");
        QVERIFY(studio.comesToSay("runPhase", "Finished"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("roundGrid", 2), QStringList(2, "2 of 2 passed"), patienceMs);
        QTest::qWait(600);
        QCOMPARE(studio.rows("sampleTable", 2), QStringList(4, "rival"));
    }

    void aComparedRunThatEndsIsReadAgain() {
        TestedStudio studio;
        openHolding(studio);
        studio.sandbox.write("go", "");
        QCOMPARE(studio.sandbox.contend({"run"}).exitCode, 0);
        removeTree(studio.sandbox.path("go"));
        const auto terminal = studio.sandbox.start(builtProgram("contend"), {"run"});
        QCOMPARE(awaitHeld(studio).size(), 2);
        studio.press(QKeySequence("Ctrl+4"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("runChoice").size(), 2, patienceMs);
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Space, Qt::Key_End, Qt::Key_Space}) {
            studio.press(key);
        }
        QVERIFY(studio.comesToSay("caveats", "not finished"));
        studio.sandbox.write("go", "");
        QCOMPARE(finish(*terminal).exitCode, 0);
        QTRY_VERIFY_WITH_TIMEOUT(
            !studio.window.findChild<ui::ComparePage*>()->findChild<ui::Remarks*>("caveats")->text().contains(
                "not finished"),
            patienceMs);
    }

    void aMissingProgramKeepsTheRunFromStarting() {
        TestedStudio studio;
        studio.openProject("{ours: {ours: true, command: echo 5}, rival: {program: missing.sh}}", suiteOf({"one"}, 1));
        studio.press(QKeySequence("Ctrl+2"));
        QVERIFY(studio.comesToSay("prerequisites", "missing.sh"));
        QVERIFY(!studio.widget("start")->isEnabled());
        studio.press(QKeySequence("Ctrl+R"));
        QVERIFY(studio.comesToSay("runMessages", "missing.sh"));

        tick(studio, "contenderChoice", 1);
        QVERIFY(studio.comesToSay("planTitle", "Samples to take: 1"));
        QVERIFY(studio.widget("start")->isEnabled());
        tick(studio, "contenderChoice", 0);
        QVERIFY(studio.comesToSay("prerequisites", "at least one"));
        QVERIFY(!studio.widget("start")->isEnabled());
    }

    void theCopiedCommandRunsWhatTheWindowRuns() {
        TestedStudio studio;
        studio.openProject("{ours: {ours: true, command: echo 5}}", suiteOf({"it's one", "two", "three"}, 1));
        studio.press(QKeySequence("Ctrl+2"));
        QVERIFY(studio.comesToSay("planTitle", "Samples to take: 3"));
        tick(studio, "caseChoice", 1);
        studio.choose("rounds", "Exactly");
        studio.enter("roundCount", "4");
        studio.enter("jobs", "2");
        QVERIFY(studio.comesToSay("planTitle", "Samples to take: 8"));
        studio.click("copyCommand");
        studio.click("start");
        QVERIFY(studio.comesToSay("runPhase", "Finished"));
        const Answer answer = studio.sandbox.shell("contend() { \"$CONTEND\" \"$@\"; }; cd /; " +
                                                   QApplication::clipboard()->text().toStdString());
        QVERIFY2(answer.exitCode == 0, answer.err.c_str());

        const std::vector<RunListing> runs = listRuns(studio.resultsFolder()).value;
        QCOMPARE(runs.size(), 2);
        for (const RunListing& listing : runs) {
            const Run run = REQUIRE(openRun(listing.file));
            QCOMPARE(run.samples.size(), 8);
            QCOMPARE(run.jobs, 2);
            QCOMPARE(run.cases.at(0).id + run.cases.at(1).id, "it's onethree");
        }
    }

    void aRowTellsExpectedAgainstFoundWithTheStreams() {
        TestedStudio studio;
        studio.openProject("{ours: {ours: true, command: echo 5}, rival: {shell: 'echo 6; echo \"<b>oops</b>\" >&2'}}",
                           suiteOf({"one"}, 2));
        studio.press(QKeySequence("Ctrl+R"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("sampleTable").size(), 4, patienceMs);
        studio.choose("sampleOutcome", "Not passed");
        QCOMPARE(studio.rows("sampleTable", 2), QStringList(2, "rival"));
        studio.clickCell("sampleTable", "");
        QVERIFY(studio.comesToSay("sampleDetail", "expected: equals \"5\\n\"\nfound: \"6\\n\""));
        QVERIFY(studio.comesToSay("sampleDetail", "stderr\n<b>oops</b>"));
    }

    void theTailIsFollowedOnlyFromTheEnd() {
        TestedStudio studio;
        openHolding(studio, 20);
        studio.press(QKeySequence("Ctrl+R"));
        QCOMPARE(awaitHeld(studio).size(), 2);
        QTRY_VERIFY_WITH_TIMEOUT(studio.rows("sampleTable").size() >= 40, patienceMs);
        auto* table = studio.widget<QTableView>("sampleTable");
        QTRY_VERIFY(table->verticalScrollBar()->value() > 0);
        QCOMPARE(table->verticalScrollBar()->value(), table->verticalScrollBar()->maximum());
        table->setFocus();
        studio.press(QKeySequence("Ctrl+End"));
        studio.press(QKeySequence("Ctrl+Home"));
        studio.sandbox.write("go", "");
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("sampleTable").size(), 80, patienceMs);
        QCOMPARE(table->verticalScrollBar()->value(), 0);
    }

    void rowsThatArriveTakeTheirPlaceInASortedTable() {
        TestedStudio studio;
        openHolding(studio, 3);
        studio.press(QKeySequence("Ctrl+R"));
        QTRY_VERIFY_WITH_TIMEOUT(studio.rows("sampleTable").size() >= 6, patienceMs);
        const QHeaderView* header = studio.widget<QTableView>("sampleTable")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(2) + 20, 10});
        studio.sandbox.write("go", "");
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("sampleTable", 2), QStringList(6, "ours") + QStringList(6, "rival"),
                                  patienceMs);
    }

    void samplesThatAgreeAreJudgedWhenTheirRoundEnds() {
        TestedStudio studio;
        const Json cases = Json::array(
            {{{"id", "one"}, {"instruction", "Add."}, {"assertions", {{{"pointer", "/stdout"}, {"agrees", true}}}}}});
        studio.openProject("{a: {ours: true, command: echo 5}, b: {command: echo 5}, c: {shell: 'sleep 0.3; echo 6'}}",
                           {{"repetitions", 3}, {"cases", cases}});
        studio.press(QKeySequence("Ctrl+R"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("roundGrid", 1) + studio.rows("roundGrid", 2) +
                                      studio.rows("roundGrid", 3),
                                  (QStringList{"3 of 3 passed", "3 of 3 passed", "0 of 3 passed"}), patienceMs);
    }
};

CONTEND_TEST(RunPageTest)

} // namespace contend::test

#include "run_page_test.moc"
