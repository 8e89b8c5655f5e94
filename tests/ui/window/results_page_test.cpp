#include "tests/support/run_builder.h"
#include "tests/ui_support/studio.h"

#include <QApplication>
#include <QSvgRenderer>
#include <QTableView>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace contend::test {

class ResultsPageTest : public QObject {
    Q_OBJECT

    /// Ours takes 10 ms and 40 ms. The rival takes twice as long on the first case, and crashes on the second.
    static RunBuilder twoCases(const std::string& rival = "rival") {
        RunBuilder builder({"ours", rival});
        builder.addCase("small", {builder.noisy(10, 10), builder.noisy(20, 10)}, {{"size", "s"}});
        builder.addCase("large", {builder.noisy(40, 10), std::vector(10, crashed)}, {{"size", "l"}});
        return builder;
    }

    static void showInProject(Studio& studio, const RunBuilder& builder) {
        builder.publish(studio.resultsFolder());
        studio.openProject("{ours: {ours: true, command: 'true'}}", Json::object());
        studio.press(QKeySequence("Ctrl+3"));
        QVERIFY(studio.comesToSay("verdict", "ours"));
    }

    static void clickTool(ui::ChartView* view, const char* tool) {
        QTest::mouseClick(view->parentWidget()->parentWidget()->findChild<QWidget*>(tool), Qt::LeftButton);
    }

private slots:

    void thePickersChangeTheMetricAndTheCases() {
        TestedStudio studio;
        showInProject(studio, twoCases());
        QVERIFY(studio.textOf("verdict").startsWith("ours wins 2 of 2 cases"));
        QCOMPARE(studio.rows("standings", 1), (QStringList{"20/20", "10/20"}));
        studio.choose("label", "size = s");
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("caseMatrix"), QStringList{"small"}, patienceMs);
        studio.choose("metric", "Peak memory");
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("caseMatrix", 2), QStringList{"8.00"}, patienceMs);
    }

    void aBrokenSampleIsNeverDrawnOrListedAsAFigure() {
        TestedStudio studio;
        showInProject(studio, twoCases());
        studio.showTab("resultTabs", "Cases");
        studio.clickCell("caseMatrix", "large");
        const ui::ChartView* view = studio.chart("How noisy");
        QTRY_VERIFY_WITH_TIMEOUT(view->frame().chart().series.at(0).marks.at(0).x > 30e6, patienceMs);
        QVERIFY(std::ranges::find(view->frame().chart().series, "rival", &ui::Series::contender)->marks.empty());
        studio.click("caseSamples");
        studio.choose("sampleContender", "rival");
        QCOMPARE(studio.rows("sampleTable", 5), QStringList(10, "–"));
    }

    void everyFigureLeadsToItsSamples() {
        TestedStudio studio;
        showInProject(studio, twoCases());
        studio.clickMark(studio.chart("Wall time"), 1, 0);
        QVERIFY(studio.shows("sampleTable"));
        QCOMPARE(studio.rows("sampleTable", 2), QStringList(20, "rival"));

        studio.showTab("resultTabs", "Cases");
        studio.clickCell("caseMatrix", "large", 2);
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.rows("sampleTable", 1), QStringList(10, "large"));
        QCOMPARE(studio.rows("sampleTable", 2), QStringList(10, "ours"));

        studio.showTab("resultTabs", "Cases");
        studio.clickCell("caseMatrix", "small");
        ui::ChartView* drift = studio.chart("Is there drift");
        QTRY_VERIFY_WITH_TIMEOUT(!drift->frame().chart().series.at(1).marks.empty(), patienceMs);
        studio.clickMark(drift, 1, 6);
        QVERIFY(studio.comesToSay("sampleDetail", "rival on small, round 7"));

        studio.click("sampleCase");
        studio.press(QKeySequence::Find);
        studio.type("LAR");
        QCOMPARE(studio.rows("sampleTable", 1), QStringList(10, "large"));
    }

    void aChartHasATableAndATooltipAndSavesAsPngAndSvg() {
        TestedStudio studio;
        const QString name = "<b>x</b>&";
        showInProject(studio, twoCases(name.toStdString()));
        ui::ChartView* view = studio.chart("Wall time");
        studio.settle();
        const QPoint place = view->frame().pixelOf(1, 0).toPoint() - QPoint(2, 0);
        QHelpEvent help(QEvent::ToolTip, place, view->mapToGlobal(place));
        QApplication::sendEvent(view->viewport(), &help);
        QVERIFY(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().startsWith(name));
        QToolTip::hideText();

        for (const char* file : {"chart.png", "chart.svg"}) {
            studio.answerWith(qt(studio.sandbox.path(file).string()));
            clickTool(view, "saveChart");
        }
        const QImage image(qt(studio.sandbox.path("chart.png").string()));
        QCOMPARE(image.pixelColor((place + QPoint(16, 44)) * 2), ui::theme().contenderColor(name.toStdString()));
        QVERIFY(QSvgRenderer(qt(studio.sandbox.path("chart.svg").string())).isValid());
        VERIFY_CONTAINS(studio.sandbox.read("chart.svg"), "&lt;b&gt;x&lt;/b&gt;&amp;");

        clickTool(view, "asTable");
        const auto* table = view->parentWidget()->findChild<QTableView*>();
        QVERIFY(table->isVisible());
        QCOMPARE(table->model()->index(1, 0).data().toString(), name);
        QCOMPARE(table->model()->index(1, 2).data().toString(), view->frame().chart().series[1].marks[0].label);
    }

    void gatesCostsColdFiguresAndUnsupportedCasesAreShown() {
        TestedStudio studio;
        RunBuilder builder = twoCases();
        builder.run.gates = Json::array({{{"speedup", 5}, {"against", "rival"}}});
        builder.run.setup.push_back({"ours", "build", "make", 3e9, 1e6, 2048});
        builder.run.cases.push_back(
            {.id = "odd", .unsupported = {{"ours", "no such format"}, {"rival", "no such format"}}});
        builder.run.warmup = 1;
        builder.run.warmups.push_back(builder.run.samples[0]);
        builder.run.warmups[0].warmup = true;
        builder.run.warmups[0].values[metric::wallNs] = 77e6;
        showInProject(studio, builder);
        QVERIFY(studio.comesToSay("caveats", "1 failed"));
        QCOMPARE(studio.rows("setupCosts", 2), QStringList{"3.00"});
        studio.showTab("resultTabs", "Details");
        QVERIFY(studio.shows("provenance"));
        QCOMPARE(studio.rows("coldFigures", 2), QStringList{"77.0"});
        QCOMPARE(studio.rows("unsupported", 2), QStringList{"no such format"});
        studio.showTab("resultTabs", "Gates");
        QCOMPARE(studio.rows("gates"), QStringList{"✗ failed"});
        studio.clickCell("gateChecks", "small");
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.rows("sampleTable", 1), QStringList(11, "small"));
    }

    void aMatrixParameterGivesALineForEachContender() {
        TestedStudio studio;
        showInProject(studio, largeRun(5, 2, 8));
        studio.showTab("resultTabs", "Scaling");
        const ui::Chart& chart = studio.chart("How does case scale with n")->frame().chart();
        QCOMPARE(chart.series.size(), 2);
        QCOMPARE(chart.series[1].marks.at(4).x, 5.0);
        QVERIFY(std::abs(chart.series[1].marks[4].y / (14e6 * 1.3) - 1) < 0.02);
    }

    void aFailureLeadsToTheSamplesOfItsContender() {
        TestedStudio studio;
        showInProject(studio, twoCases());
        studio.clickCell("failures", "rival");
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.rows("sampleTable", 2), QStringList(20, "rival"));
    }

    void aLongScalingLineIsThinnedAndKeepsItsSpike() {
        TestedStudio studio;
        RunBuilder builder = largeRun(1000, 1, 1);
        builder.run.samples[501].values[metric::wallNs] = 1e9;
        showInProject(studio, builder);
        studio.showTab("resultTabs", "Scaling");
        const std::vector<ui::Mark>& marks = studio.chart("How does")->frame().chart().series.at(0).marks;
        QVERIFY(marks.size() <= 300);
        QCOMPARE(std::ranges::max(marks, {}, &ui::Mark::y).x, 502);
    }

    void aChartIsNotSavedOverARun() {
        TestedStudio studio;
        showInProject(studio, twoCases());
        const Path file = studio.resultsFolder() / "chart.png";
        studio.answerWith(qt(file.string()));
        clickTool(studio.chart("Wall time"), "saveChart");
        QVERIFY(studio.comesToSay("chartMessages", "among the recorded runs"));
        QVERIFY(!isFile(file));
    }

    void aRunIsRegradedByAnAssertionThatIsNotSavedYet() {
        TestedStudio studio;
        const Json wanted = Json::array({{{"pointer", "/stdout"}, {"includes", "six"}}});
        studio.openProject("{ours: {ours: true, command: echo five}}",
                           {{"cases", Json::array({{{"id", "a"}, {"instruction", "Say."}, {"assertions", wanted}}})}});
        studio.press(QKeySequence("Ctrl+R"));
        QVERIFY(studio.comesToSay("runPhase", "Finished"));
        studio.press(QKeySequence("Ctrl+1"));
        studio.enter("assertions/0/includes", "five");
        studio.press(QKeySequence("Ctrl+3"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("standings", 1), QStringList{"0/1"}, patienceMs);
        studio.click("regrade");
        QVERIFY(studio.comesToSay("aboutRun", "regraded"));
        QCOMPARE(studio.rows("standings", 1), QStringList{"1/1"});
    }

    void aBaselineIsCapturedAndApproved() {
        TestedStudio studio;
        showInProject(studio, twoCases());
        studio.answerWith("nightly");
        QTimer::singleShot(0, [&] {
            QVERIFY(QTest::qWaitFor([] { return QApplication::activePopupWidget() != nullptr; }, patienceMs));
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        });
        studio.click("baselines");
        QVERIFY(studio.comesToSay("resultMessages", "nightly.candidate.json"));
        QVERIFY(!isFile(studio.sandbox.path("baselines/nightly.json")));
        studio.click("approve");
        QVERIFY(studio.comesToSay("resultMessages", "Approved"));
        QVERIFY(Json::parse(studio.sandbox.read("baselines/nightly.json"))["approved"] == true);
    }

    void anExportIsWhatTheTerminalWrites() {
        TestedStudio studio;
        showInProject(studio, twoCases());
        for (const std::string format : {"html", "md", "csv"}) {
            studio.answerWith(qt(studio.sandbox.path("report." + format).string()));
            studio.click("export");
            QVERIFY(studio.comesToSay("resultMessages", qt("report." + format)));
            QCOMPARE(studio.sandbox.read("report." + format),
                     studio.sandbox.contend({"report", "--run", "latest", "--format", format}).out);
        }
    }

    void nothingOfAPrivateCorpusIsExported() {
        TestedStudio studio;
        RunBuilder builder = twoCases();
        builder.run.corpora.push_back({.id = "customers", .publishable = false});
        showInProject(studio, builder);
        studio.click("export");
        QVERIFY(studio.comesToSay("resultMessages", "customers"));
        ui::ChartView* view = studio.chart("Wall time");
        clickTool(view, "saveChart");
        QVERIFY(view->parentWidget()->parentWidget()->findChild<ui::Banner*>()->text().contains("customers"));
    }

    void aDamagedRunIsListedWithItsReasonAndHidesNoOther() {
        TestedStudio studio;
        studio.sandbox.write("test-results/.benchmark/demo/bench-20270101000000-00000000.json", "{\"schema\": ");
        showInProject(studio, twoCases());
        QCOMPARE(studio.rows("pastRuns").size(), 2);
        QVERIFY(!studio.rows("pastRuns", 0, ui::RunCatalog::SubtitleRole).value(1).isEmpty());
        studio.clickCell("pastRuns", "bench-2027");
        QVERIFY(!studio.shows("verdict"));
        studio.press(Qt::Key_Up);
        QVERIFY(studio.comesToSay("verdict", "ours wins"));
    }

    void aFileThatIsOpenedAgainIsReadAgain() {
        TestedStudio studio;
        for (const char* rival : {"before", "after"}) {
            studio.open({studio.sandbox.write(
                "run.json", studio.sandbox.read(twoCases(rival).publish(studio.sandbox.path(rival))))});
            QVERIFY(studio.comesToSay("verdict", rival));
        }
    }

    void everyExportOfAnotherToolOpens() {
        TestedStudio studio;
        const std::vector<Path> files = entriesOf(sourcePath("tests/data/peer-exports"));
        QVERIFY(files.size() >= 5);
        for (const Path& file : files) {
            studio.open({file});
            QVERIFY(studio.comesToSay("aboutRun", qt(file.filename().string())));
            QVERIFY(studio.comesToSay("caveats", "never checked"));
        }
    }
};

CONTEND_TEST(ResultsPageTest)

} // namespace contend::test

#include "results_page_test.moc"
