#include "core/analyse/history.h"
#include "core/record/answer_diff.h"
#include "core/record/history_store.h"
#include "core/record/run_file.h"
#include "core/report/tables.h"
#include "core/stats/change_points.h"
#include "tests/core/analysis/checks.h"
#include "tests/support/run_builder.h"
#include "tests/support/sandbox.h"

#include <rapidcheck.h>

namespace contend::test {
namespace {

RunBuilder tenCases(unsigned day, bool planted) {
    RunBuilder builder({"ours", "rival"}, day);
    for (int index = 0; index < 10; ++index) {
        const Times ours =
            planted && index == 7 ? Times(20, wrongAnswer) : builder.noisy(planted && index == 3 ? 13 : 10, 20, 0.05);
        builder.addCase(fmt::format("case{}", index), {ours, builder.noisy(20, 20, 0.05)});
    }
    return builder;
}

/// Each run is off by up to 4% as a whole, as a machine is from day to day.
std::vector<RunBuilder> fortyRuns(unsigned seed, double stepAtRun25) {
    std::vector<RunBuilder> runs;
    for (unsigned day = 0; day < 40; ++day) {
        RunBuilder& builder = runs.emplace_back(Strings{"ours"}, 100 * seed + day);
        const double level = builder.noisy(day >= 25 ? stepAtRun25 : 1, 1, 0.04).front();
        builder.addCase("a", {builder.noisy(10 * level, 9, 0.1)}).addCase("b", {builder.noisy(1000 * level, 9, 0.1)});
    }
    return runs;
}

History historyOfBuilt(const std::vector<RunBuilder>& runs) {
    std::vector<RunMedians> medians;
    medians.reserve(runs.size());
    for (const RunBuilder& builder : runs) {
        medians.push_back(mediansOf(Grid(builder.run), metric::wallNs));
    }
    return historyOf(medians);
}

std::vector<std::size_t> markedRuns(const History& history) {
    std::vector<std::size_t> marked;
    for (const HistoryPoint& point : history.trends.at(0).points) {
        if (point.shift) {
            marked.push_back(point.run);
        }
    }
    return marked;
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:

    void aPlantedSlowdownAndANewFailureAreFoundAndNothingElse() {
        const Sandbox sandbox;
        const Run before = REQUIRE(readRunFile(tenCases(0, false).publish(sandbox.path())));
        const Run after = REQUIRE(readRunFile(tenCases(1, true).publish(sandbox.path())));
        const Comparison comparison = REQUIRE(compareRuns(Grid(before), Grid(after)));
        QCOMPARE(comparison.correctnessChanges(), 1U);
        QCOMPARE(comparison.count(Change::Worse), 1U);
        QCOMPARE(comparison.count(Change::Better), 0U);
        QCOMPARE(qt(comparison.rows[0].caseId), "case7");
        COMPARE_NAME(comparison.rows[0].correctness, "newlyFailing");
        QCOMPARE(qt(comparison.rows[1].caseId), "case3");
        VERIFY_NEAR(comparison.rows[1].ratio.value, 1.3, 0.06);

        const auto diff = REQUIRE(diffAnswers(Grid(before), Grid(after), comparison.rows[0]));
        QCOMPARE(diff.size(), 3U);
        QVERIFY(diff[1].kind == DiffLine::Kind::Removed && diff[2].kind == DiffLine::Kind::Added);
        QCOMPARE(qt(diff[2].text), "output/sum: 6");
        const auto none = REQUIRE(diffAnswers(Grid(before), Grid(after), comparison.rows[1]));
        QVERIFY(none.empty());
    }

    void theIntervalJoinsTheFarEndsOfBothSides() {
        const Run before = RunBuilder({"ours"}).addCase("a", {{8, 9, 10, 10, 10, 10, 11, 12.5}}).run;
        const Run after = RunBuilder({"ours"}).addCase("a", {{15, 19, 20, 20, 20, 20, 21, 24}}).run;
        const Comparison comparison = REQUIRE(compareRuns(Grid(before), Grid(after)));
        const Estimate ratio = comparison.rows.at(0).ratio;
        QCOMPARE(ratio.value, 2.0);
        QCOMPARE(ratio.low, 1.2);
        QCOMPARE(ratio.high, 3.0);
    }

    void whatDiffersIsNamedAndOtherSuitesAreRefused() {
        const Run before = tenCases(0, false).run;
        Run after = tenCases(1, true).run;
        after.fingerprint["cpu"] = "Another CPU";
        after.contenders[0].args = {"--fast"};
        after.cases[3].inputs = "changed";
        const Comparison comparison = REQUIRE(compareRuns(Grid(before), Grid(after)));
        QCOMPARE(comparison.differences.size(), 2U);
        QCOMPARE(qt(comparison.differences[0].what), "cpu");
        QCOMPARE(qt(comparison.differences[1].candidate), "--fast");
        QCOMPARE(comparison.count(Change::Worse), 0U);

        after.suite.hash = "bbbb";
        after.suite.version = "2";
        const auto refused = compareRuns(Grid(before), Grid(after));
        QVERIFY(!refused);
        VERIFY_CONTAINS(refused.error().message, "basic 2 with hash bbbb");
    }

    void aDiffRebuildsBothTexts() {
        QVERIFY(rc::check([] {
            const auto lines = rc::gen::container<Strings>(4, rc::gen::element<std::string>("a", "b", "c"));
            const Strings before = *lines;
            const Strings after = *lines;
            RC_PRE(before != after);
            Strings left;
            Strings right;
            for (const DiffLine& line : diffLines(join(before, "\n"), join(after, "\n"))) {
                left.insert(left.end(), line.kind == DiffLine::Kind::Added ? 0 : 1, line.text);
                right.insert(right.end(), line.kind == DiffLine::Kind::Removed ? 0 : 1, line.text);
            }
            RC_ASSERT(left == before && right == after);
        }));
    }

    void aPlantedStepIsMarkedAtItsRunAndNoiseIsNot() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const History stepped = historyOfBuilt(fortyRuns(seed, 1.2));
            QCOMPARE(markedRuns(stepped), std::vector<std::size_t>{25});
            VERIFY_NEAR(*stepped.trends[0].points[25].shift, 1.2, 0.05);
            QVERIFY(markedRuns(historyOfBuilt(fortyRuns(seed, 1))).empty());
        }
    }

    void aChangePointNeedsFiveRunsAndFivePercent() {
        const auto marks = [](std::size_t runsAfter, double shift) {
            Times logs(30, 0);
            logs.insert(logs.end(), runsAfter, std::log(shift));
            return changePointsOf(logs).size();
        };
        QCOMPARE(marks(5, 1.06), 1U);
        QCOMPARE(marks(30, 1.04), 0U);
        QCOMPARE(marks(2, 2), 0U);
        QCOMPARE(marks(0, 2), 0U);
    }

    void aNewMachineBreaksTheTrendAndIsNoChangePoint() {
        std::vector<RunBuilder> runs = fortyRuns(0, 1.2);
        for (RunBuilder& builder : std::span(runs).subspan(25)) {
            builder.run.fingerprint["cpu"] = "Another CPU";
        }
        const History history = historyOfBuilt(runs);
        QVERIFY(markedRuns(history).empty());
        QCOMPARE(history.runs[25].changedParts, Strings{"cpu"});
        QCOMPARE(std::ranges::count(history.trends[0].points, true, &HistoryPoint::startsSegment), 2);
    }

    void aRunThatLacksACaseHasNoPointOverall() {
        std::vector<RunBuilder> runs = fortyRuns(0, 1);
        std::erase_if(runs[9].run.samples, [](const Sample& sample) { return sample.caseIndex == 1U; });
        QCOMPARE(historyOfBuilt(runs).trends.at(0).points.at(9).run, 10U);
    }

    void aHistorySaysHowManyCasesItsMeansCover() {
        std::vector<RunBuilder> runs{RunBuilder({"ours", "rival"}, 0), RunBuilder({"ours", "rival"}, 1)};
        runs[0].addCase("a", {{10}, {10}}).addCase("b", {{10}, {crashed}});
        runs[1].addCase("a", {{10}, {10}}).run.suite.hash = "another";
        QCOMPARE(qt(historyTable(historyOfBuilt(runs)).note), "Cases in each mean: ours 1–2, rival 1.");
    }

    void eachRunShowsTheRevisionOfWhoWasOursInIt() {
        std::vector<RunBuilder> runs{RunBuilder({"old"}, 0), RunBuilder({"new"}, 1)};
        for (RunBuilder& builder : runs) {
            builder.addCase("a", {{10}}).run.contenders[0].version = builder.run.ours + " 1.0";
        }
        const Table table = historyTable(historyOfBuilt(runs));
        QCOMPARE(qt(table.rows.at(0).at(3).text + ", " + table.rows.at(1).at(3).text), "old 1.0, new 1.0");
    }

    void rowsComeByTheirEffectAndKeepTheirFigures() {
        RunBuilder before({"ours"});
        RunBuilder after({"ours"}, 1);
        for (const int time : {30, 5, 70, 10, 2, 50, 40, 3}) {
            before.addCase(std::to_string(time), {Times(9, 10)});
            after.addCase(std::to_string(time), {Times(9, time)});
        }
        Strings order;
        const Comparison comparison = REQUIRE(compareRuns(Grid(before.run), Grid(after.run)));
        for (const ComparisonRow& row : comparison.rows) {
            QCOMPARE(std::to_string(std::lround(row.ratio.value * 10)), row.caseId);
            order.push_back(row.caseId);
        }
        QCOMPARE(qt(join(order, " ")), "70 50 40 30 2 3 5 10");
    }

    void storedMediansEqualThoseOfTheSamples() {
        const Sandbox sandbox;
        const std::vector<RunBuilder> runs = fortyRuns(0, 1.2);
        for (const RunBuilder& builder : runs) {
            builder.publish(sandbox.path());
        }
        sandbox.write("damaged.json", "{");
        const auto loaded = loadMedians(sandbox.path(), "basic");
        QCOMPARE(loaded.diagnostics.size(), 1U);
        const HistoryPoint stored = historyOf(loaded.value).trends.at(0).points.at(25);
        const HistoryPoint computed = historyOfBuilt(runs).trends[0].points[25];
        QCOMPARE(stored.median.high, computed.median.high);
        QCOMPARE(stored.shift, computed.shift);
        const History memory = historyOf(loadMedians(sandbox.path(), "basic", "peakRssBytes").value, "b");
        QCOMPARE(memory.trends.at(0).points.at(39).median.value, 8.0 * 1024 * 1024);
    }
};

CONTEND_TEST(ComparisonTest)

} // namespace contend::test

#include "comparison_test.moc"
