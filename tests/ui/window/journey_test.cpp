#include "tests/ui_support/studio.h"
#include "ui/author/editor/source_editor.h"

#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QScatterSeries>

namespace contend::test {

class JourneyTest : public QObject {
    Q_OBJECT

    /// Read from the file as plain JSON, so that none of the code under test stands between.
    static std::vector<double> timesIn(const Json& run, const std::string& contender, const std::string& caseId) {
        std::vector<double> times;
        for (const Json& sample : run["samples"]) {
            if (sample["contender"] == contender && sample["case"] == caseId) {
                times.push_back(sample["metrics"]["wallNs"].get<double>());
            }
        }
        std::ranges::sort(times);
        return times;
    }

    static void writeCase(Studio& studio) {
        studio.press(QKeySequence("Ctrl+Shift+N"));
        studio.type("large");
        studio.press(Qt::Key_Tab);
        studio.type("Add two large numbers.");
        for (const QString name : {"a", "b"}) {
            studio.click("add:input");
            studio.type(name);
            studio.press(Qt::Key_Tab);
            studio.type("1000");
        }
        studio.click("add:assertions");
        studio.type("/sum");
        studio.enter("assertions/0/equals", "2000");
    }

    static void checkBars(Studio& studio, const Json& run) {
        const auto* bars =
            qobject_cast<QHorizontalStackedBarSeries*>(studio.chart("Wall time")->chart()->series().value(0));
        QVERIFY(bars != nullptr);
        QCOMPARE(bars->count(), 2);
        for (QBarSet* bar : bars->barSets()) {
            double product = 1;
            for (const char* caseId : {"add", "large"}) {
                const std::vector<double> times = timesIn(run, bar->label().toStdString(), caseId);
                QCOMPARE(times.size(), 10);
                product *= (times[4] + times[5]) / 2;
            }
            QCOMPARE(bar->sum(), std::sqrt(product));
        }
    }

    static void checkDots(Studio& studio, const Json& run) {
        const ui::ChartView* view = studio.chart("How noisy");
        for (const char* contender : {"mine", "rival"}) {
            std::vector<double> expected = timesIn(run, contender, "add");
            for (double& time : expected) {
                time = view->frame().x().isLogarithmic() ? std::log(time) : time;
            }
            std::vector<double> drawn;
            for (const QAbstractSeries* series : view->chart()->series()) {
                for (const QPointF point : series->name() == contender
                                               ? qobject_cast<const QScatterSeries*>(series)->points()
                                               : QList<QPointF>()) {
                    drawn.push_back(point.x());
                }
            }
            std::ranges::sort(drawn);
            QCOMPARE(drawn, expected);
        }
    }

private slots:

    void anEmptyFolderLeadsToChartsOfItsOwnRun() {
        TestedStudio studio;
        studio.open({studio.sandbox.path()});
        studio.click("startHere");
        studio.click("createProject");
        QVERIFY(isFile(studio.sandbox.path("contend.yaml")));
        studio.clickCell("outline", "add");
        writeCase(studio);
        QCOMPARE(studio.rows("problems"), QStringList());

        auto* editor = studio.widget<ui::SourceEditor>("editor");
        editor->setFocus();
        editor->moveTo(static_cast<int>(editor->toPlainText().indexOf("\"repetitions\": ") + 15));
        studio.type("-");
        QCOMPARE(studio.rows("problems").size(), 1);
        studio.press(Qt::Key_Backspace);
        QCOMPARE(studio.rows("problems"), QStringList());

        studio.clickCell("outline", "large");
        studio.click("tryCaseButton");
        QTRY_VERIFY_WITH_TIMEOUT(studio.shows("trialChecks"), patienceMs);
        QVERIFY(studio.rows("trialAnswer", 1).contains("2000"));

        // The rival holds the second case up until it is let go, so the first rows must come while the run is going.
        const std::string hold = "task=$(cat)\ncase $task in *large*) until [ -e go ]; do sleep 0.05; done ;; esac";
        studio.sandbox.write("contenders/rival.sh",
                             replaceAll(studio.sandbox.read("contenders/rival.sh"), "task=$(cat)", hold));
        studio.press(QKeySequence("Ctrl+R"));
        QTRY_VERIFY_WITH_TIMEOUT(studio.rows("sampleTable").size() >= 20, patienceMs);
        QVERIFY(studio.comesToSay("runningNow", "rival on large, round 1"));
        QCOMPARE(studio.textOf("runPhase"), "Running");
        QCOMPARE(studio.rows("roundGrid", 1).value(0), "10 of 10 passed");
        studio.sandbox.write("go", "");
        QTRY_COMPARE_WITH_TIMEOUT(studio.rows("sampleTable").size(), 40, patienceMs);

        studio.click("seeResults");
        QVERIFY(studio.comesToSay("verdict", "mine"));
        const Path file = entriesOf(entriesOf(studio.sandbox.path("test-results/.benchmark")).at(0)).back();
        const Json run = Json::parse(studio.sandbox.read(file));
        checkBars(studio, run);
        studio.showTab("resultTabs", "Cases");
        checkDots(studio, run);
    }
};

CONTEND_TEST(JourneyTest)

} // namespace contend::test

#include "journey_test.moc"
