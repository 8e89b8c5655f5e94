#include "tests/support/run_builder.h"
#include "tests/ui_support/studio.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>

namespace contend::test {

class ComparePageTest : public QObject {
    Q_OBJECT

    /// With `planted`, ours takes half as long again on `slow`, and answers `fragile` wrongly.
    static RunBuilder fourCases(unsigned day, bool planted) {
        RunBuilder builder({"ours", "rival"}, day);
        for (const std::string id : {"first", "slow", "fragile", "last"}) {
            const std::vector<double> ours = planted && id == "fragile"
                                                 ? std::vector(12, wrongAnswer)
                                                 : builder.noisy(planted && id == "slow" ? 15 : 10, 12, 0.05);
            builder.addCase(id, {ours, builder.noisy(20, 12, 0.05)}, {{"kind", id == "slow" ? "speed" : "other"}});
        }
        return builder;
    }

    static void openCompare(Studio& studio) {
        studio.openProject("{ours: {ours: true, command: 'true'}}", Json::object());
        studio.press(QKeySequence("Ctrl+4"));
    }

    static void drop(Studio& studio, const std::vector<Path>& files) {
        QList<QUrl> urls;
        for (const Path& file : files) {
            urls.append(QUrl::fromLocalFile(qt(file.string())));
        }
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({600, 20}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&studio.window, &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent dropped({600, 20}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&studio.window, &dropped);
        QCOMPARE(dropped.dropAction(), Qt::CopyAction);
    }

    /// 40 runs whose levels scatter by 3%, and which from run 25 on take `step` times as long.
    static ui::ChartView* showHistory(Studio& studio, double step, unsigned newMachineFrom = 40) {
        for (unsigned day = 0; day < 40; ++day) {
            RunBuilder builder({"ours"}, day);
            const double level = builder.noisy(day >= 25 ? 10 * step : 10, 1, 0.03)[0];
            builder.addCase("one", {builder.noisy(level, 10, 0.05)})
                .addCase("two", {builder.noisy(4 * level, 10, 0.05)});
            builder.run.contenders[0].source = Source{.commit = fmt::format("c0ffe{:02}", day) + std::string(33, '0')};
            builder.run.fingerprint["cpu"] = day < newMachineFrom ? "old" : "new";
            builder.publish(studio.resultsFolder());
        }
        openCompare(studio);
        studio.showTab("compareTabs", "History");
        return studio.chart("When did it change");
    }

    static std::vector<double> rulesOf(const ui::ChartView* view) {
        std::vector<double> places;
        for (const ui::Series& series : view->frame().chart().series) {
            for (const ui::Mark& mark :
                 series.style == ui::Series::Style::Rules ? series.marks : std::vector<ui::Mark>()) {
                places.push_back(mark.x);
            }
        }
        return places;
    }

private slots:

    void aPlantedSlowdownAndANewFailureAreFoundAndNothingElse() {
        TestedStudio studio;
        for (unsigned day = 0; day < 3; ++day) {
            fourCases(day, day == 1).publish(studio.resultsFolder());
        }
        openCompare(studio);
        QVERIFY(studio.comesToSay("verdict", "0 worse, 1 better"));
        studio.press(Qt::Key_Home);
        studio.press(Qt::Key_Space);
        QVERIFY(!studio.shows("verdict"));
        studio.clickCell("runChoice", studio.rows("runChoice").value(2));

        QVERIFY(studio.comesToSay("verdict", "1 worse, 0 better"));
        QVERIFY(studio.comesToSay("verdict", "1 changed in correctness"));
        QCOMPARE(studio.rows("changes").mid(0, 2), (QStringList{"fragile", "slow"}));
        QCOMPARE(studio.rows("changes", 1).mid(0, 2), QStringList(2, "ours"));
        const QStringList changes = studio.rows("changes", 4);
        QCOMPARE(changes.size(), 8);
        QVERIFY(changes[0].contains("newly failing") && changes[1].contains("worse"));
        QCOMPARE(changes.mid(2).filter(QRegularExpression("undecided|level")).size(), 6);
        QVERIFY(studio.comesToSay("answerDiff", "+ output/sum: 6"));

        studio.clickCell("changes", "slow");
        const ui::Chart& both = studio.chart("ours on slow")->frame().chart();
        QCOMPARE(both.y.names, (QStringList{"Baseline", "Candidate"}));
        QCOMPARE(both.series.at(0).marks.size() + both.series.at(2).marks.size(), 24);
        QVERIFY(!studio.shows("answerDiff"));

        studio.click("swap");
        QVERIFY(studio.comesToSay("verdict", "0 worse, 1 better"));
        studio.choose("label", "kind = speed");
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("changes"), QStringList(2, "slow"), patienceMs);
        studio.choose("metric", "Peak memory");
        QVERIFY(studio.comesToSay("verdict", "0 worse, 0 better"));
    }

    void droppedFilesCompareWithNoProjectAndADamagedOneIsNamed() {
        TestedStudio studio;
        RunBuilder candidate = fourCases(1, true);
        candidate.run.contenders[0].args = {"--fast"};
        drop(studio, {fourCases(0, false).publish(studio.resultsFolder()),
                      studio.sandbox.write("torn.json", "{\"samples\": ["), candidate.publish(studio.resultsFolder())});
        QVERIFY(studio.comesToSay("verdict", "1 worse"));
        QVERIFY(studio.comesToSay("damagedFiles", "torn.json was left out: "));
        QCOMPARE(studio.rows("runChoice").size(), 3);
        QVERIFY(studio.comesToSay("whatDiffers", "ours: arguments"));

        drop(studio, {fourCases(2, false).publish(studio.resultsFolder())});
        QVERIFY(studio.comesToSay("verdict", "0 worse"));
        studio.showTab("compareTabs", "Overall");
        QCOMPARE(studio.rows("otherRuns", 1).filter("1 worse").size(), 1);
        studio.showTab("compareTabs", "History");
        QCOMPARE(studio.chart("When did it change")->frame().chart().x.names.size(), 3);
    }

    void runsOfDifferentSuitesAreNotComparedAndTheChangeIsNamed() {
        TestedStudio studio;
        RunBuilder changed = fourCases(1, true);
        changed.run.suite.hash = std::string(64, 'b');
        changed.run.suite.version = "2";
        studio.open({fourCases(0, false).publish(studio.resultsFolder()), changed.publish(studio.resultsFolder())});
        QVERIFY(studio.comesToSay("verdict", "cannot be compared"));
        QVERIFY(studio.shows("differences") && !studio.shows("changes") && !studio.widget("export")->isEnabled());
        QVERIFY(studio.rows("differences", 2).join(' ').contains('2'));
    }

    void aRunOfProbierzComparesWithOurs() {
        TestedStudio studio;
        studio.sandbox.copyFrom("tests/data/probierz/harness");
        studio.sandbox.environment.insert("DEMO_TOKEN", "not-a-secret");
        studio.sandbox.environment.insert("DEMO_ORIGIN", "anything");
        const Answer ours =
            studio.sandbox.contend({"run", "--suite", "basic", "--contender", "right", "--contender", "wrong"});
        QVERIFY2(ours.exitCode == 0, ours.err.c_str());
        studio.open({entriesOf(studio.resultsFolder()).front(), ours.json().value("file", "")});
        QVERIFY(studio.comesToSay("verdict", "0 changed in correctness"));
        QVERIFY(studio.rows("changes", 1).contains("right"));
    }

    void aStepIsMarkedAtItsRunAndTwoPointsCompare() {
        TestedStudio studio;
        ui::ChartView* view = showHistory(studio, 1.2);
        QCOMPARE(rulesOf(view), std::vector{25.0});
        const ui::Series& trend = view->frame().chart().series.at(0);
        QVERIFY(view->frame().chart().toolTip(trend, trend.marks.at(25)).contains("c0ffe25"));

        studio.choose("historyCase", "two");
        QTRY_VERIFY_WITH_TIMEOUT(view->frame().chart().series.at(0).marks.at(0).y > 35e6, patienceMs);
        studio.clickMark(view, 0, 30);
        studio.clickMark(view, 0, 3);
        QVERIFY(studio.comesToSay("verdict", "2 worse"));
        QVERIFY(studio.shows("changes"));
        QCOMPARE(studio.widget<QComboBox>("baselineRun")->currentText(), ui::localTime("2026-01-04T12:00:00.000Z"));
    }

    void runsWithNoStepShowNoMark() {
        TestedStudio studio;
        QCOMPARE(rulesOf(showHistory(studio, 1)), std::vector<double>());
    }

    void ofATrendThatBreaksAtEveryRunTheNewestPartIsDrawn() {
        TestedStudio studio;
        for (unsigned day = 0; day < 60; ++day) {
            RunBuilder builder = largeRun(1, 1, 3, day);
            builder.run.fingerprint["cpu"] = std::to_string(day);
            builder.publish(studio.resultsFolder());
        }
        openCompare(studio);
        studio.showTab("compareTabs", "History");
        const ui::Chart& chart = studio.chart("When did it change")->frame().chart();
        QVERIFY(chart.note.contains("breaks too often"));
        QCOMPARE(chart.series.at(0).marks.at(0).x, 0.0);
        QCOMPARE(std::ssize(chart.series.at(0).marks), 1);
        QCOMPARE(static_cast<qsizetype>(chart.series[0].marks[0].key), 60 - chart.x.names.size());
    }

    void theTrendBreaksWhereTheMachineChanges() {
        TestedStudio studio;
        const ui::ChartView* view = showHistory(studio, 1.2, 25);
        QCOMPARE(rulesOf(view), std::vector{24.5});
        QCOMPARE(view->frame().chart().series.at(0).marks.size(), 25);
        QCOMPARE(view->frame().chart().series.at(1).marks.size(), 15);
    }
};

CONTEND_TEST(ComparePageTest)

} // namespace contend::test

#include "compare_page_test.moc"
