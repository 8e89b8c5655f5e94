#include "core/analyse/series.h"
#include "core/report/wording.h"
#include "tests/core/analysis/checks.h"
#include "tests/core/analysis/recorded_noise.h"
#include "tests/support/run_builder.h"

#include <rapidcheck.h>

namespace contend::test {
namespace {

RunBuilder contestOf(const std::vector<Times>& times) {
    Strings ids{"ours", "a", "b"};
    ids.resize(times.size());
    return RunBuilder(ids).addCase("case", times);
}

/// The verdict, whether it is held, and the winners.
QString outcomeText(const Run& run, const Focus& focus = {}) {
    const CaseStanding only = standingOf(Grid(run), focus).cases.at(0);
    Strings words{std::string(nameOf(only.verdict)) + (only.held ? " held:" : ":")};
    for (const ContenderIndex winner : only.winners) {
        words.push_back(run.contenders[winner].id);
    }
    return qt(join(words, " "));
}

QString outcomeText(const std::vector<Times>& times) {
    return outcomeText(contestOf(times).run);
}

Times failingFirst(std::size_t failures, std::size_t rounds, double milliseconds) {
    Times times(rounds, milliseconds);
    std::fill_n(times.begin(), failures, wrongAnswer);
    return times;
}

double shareWithAWinner(const Run& run) {
    const Standing standing = standingOf(Grid(run));
    return static_cast<double>(standing.count(Verdict::Won) + standing.count(Verdict::Lost)) /
           static_cast<double>(standing.cases.size());
}

/// By a duel of every pair.
std::vector<ContenderIndex> unbeatenOf(const Grid& grid) {
    const std::vector<Rounds> cells = grid.cellsOf({});
    std::vector<ContenderIndex> unbeaten;
    for (const Rounds own : cells) {
        if (countsOf(own).passed > 0 && std::ranges::none_of(cells, [&](Rounds other) {
                return duelBetween(other, own, {grid.run(), metric::wallNs}).outcome == DuelOutcome::Beats;
            })) {
            unbeaten.push_back(own.front()->contender);
        }
    }
    return unbeaten;
}

} // namespace

class StandingTest : public QObject {
    Q_OBJECT

private slots:

    void eachVerdictIsGivenWhenItShouldBe() {
        QCOMPARE(outcomeText({Times(8, 10), Times(8, 11), Times(8, 12)}), "won held: ours");
        QCOMPARE(outcomeText({Times(8, 11), Times(8, 10), Times(8, 12)}), "lost: a");
        QCOMPARE(outcomeText({Times(8, 10.1), Times(8, 10), Times(8, 12)}), "tied held: a ours");
        QCOMPARE(outcomeText({Times(3, 10), Times(3, 11)}), "undecided held: ours a");
        QCOMPARE(outcomeText({Times(3, 11), Times(3, 10)}), "undecided: a ours");
        QCOMPARE(outcomeText({Times(3, crashed), Times(3, wrongAnswer)}), "unsolved:");
        QCOMPARE(outcomeText({Times(3, 10), {}}), "unopposed held: ours");
        QCOMPARE(outcomeText({{}, Times(3, 10)}), "absent: a");
    }

    void oneRoundDecidesOnlyAGapOverTwoTimes() {
        QCOMPARE(outcomeText({{10}, {19.9}}), "undecided held: ours a");
        QCOMPARE(outcomeText({{10}, {20.1}}), "won held: ours");
    }

    void aContenderThatFailsFastNeverWinsAndEntersNoMedian() {
        QCOMPARE(outcomeText({Times(3, wrongAnswer), Times(3, 500)}), "lost: a");
        const RunBuilder flaky = contestOf({failingFirst(6, 10, 1), Times(10, 500)});
        QCOMPARE(outcomeText(flaky.run), "undecided: a ours");
        const Standing standing = standingOf(Grid(flaky.run));
        QCOMPARE(standing.cases[0].cells[0].median.value, 1e6);
        QCOMPARE(standing.ranking.front().value, 1U);
    }

    void aGapInPassRateCountsOnlyWhenItCannotBeLuck() {
        QCOMPARE(outcomeText({Times(20, 50), failingFirst(7, 20, 10)}), "undecided held: ours a");
        QCOMPARE(outcomeText({Times(20, 50), failingFirst(8, 20, 10)}), "won held: ours");
        QCOMPARE(outcomeText({Times(20, 10), failingFirst(1, 20, 10)}), "undecided held: ours a");
    }

    void oneStrayFailureDoesNotCostTheTopOfTheStandingsButAnUnsolvedCaseDoes() {
        RunBuilder builder({"ours", "a"});
        builder.addCase("clean", {Times(9, 10), Times(9, 30)}).addCase("also clean", {Times(9, 10), Times(9, 30)});
        builder.addCase("flaky", {failingFirst(1, 9, 10), Times(9, 30)});
        QCOMPARE(standingOf(Grid(builder.run)).ranking.front().value, 0U);
        builder.addCase("beyond ours", {Times(9, crashed), Times(9, 30)});
        QCOMPARE(standingOf(Grid(builder.run)).ranking.front().value, 1U);
    }

    void anExactMetricNeedsNoIntervalAndNoMargin() {
        Run run = contestOf({{10}, {10}}).run;
        QCOMPARE(outcomeText(run, {"outputBytes"}), "tied held: ours a");
        setMetric(run, 0, metric::outputBytes, 1'000'001);
        setMetric(run, 1, metric::outputBytes, 1'000'000);
        QCOMPARE(outcomeText(run, {"outputBytes"}), "lost: a");
        VERIFY_CONTAINS(verdictSentence(run, standingOf(Grid(run), {"outputBytes"})), "a is 1.000001");
    }

    void aFreeContenderBeatsAPaidOne() {
        Run run = contestOf({Times(3, 10), Times(3, 10)}).run;
        setMetric(run, 0, metric::costUsd, 0);
        setMetric(run, 1, metric::costUsd, 0.1);
        QCOMPARE(outcomeText(run, {"costUsd"}), "won held: ours");
        QCOMPARE(standingOf(Grid(run), {"costUsd"}).overall.at(0).ratio.count, 0U);
    }

    void theWinnersAreThoseThatLoseNoDuel() {
        QVERIFY(rc::check([](std::uint32_t seed, bool higher, bool exact, bool flaky) {
            std::mt19937 random(seed);
            const auto below = [&](std::size_t end) { return static_cast<double>(random() % end); };
            for (const std::size_t rounds : {1U, 2U, 3U, 8U, 12U, 30U}) {
                const std::size_t spread = 1 + random() % 8;
                const double least = 4 * below(3);
                std::vector<Times> times(6, Times(rounds));
                for (Times& each : times) {
                    const double level = least + below(10);
                    const double failing = flaky ? 3 * below(4) : 0;
                    each.resize(rounds - (flaky && below(10) == 0 ? 1 : 0));
                    std::ranges::generate(each, [&] { return below(10) < failing ? crashed : level + below(spread); });
                }
                Run run = RunBuilder({"ours", "a", "b", "c", "d", "e"}).addCase("case", times).run;
                run.metrics[metric::wallNs].better = higher ? Better::Higher : Better::Lower;
                run.metrics[metric::wallNs].exact = exact;
                const Grid grid(run);
                RC_ASSERT(std::ranges::is_permutation(standingOf(grid).cases.at(0).winners, unbeatenOf(grid)));
            }
        }));
    }

    void aRivalWithoutTheMetricPromisesNoVerdictFromMoreRounds() {
        Run run = contestOf({Times(9, 10), Times(9, 10)}).run;
        setMetric(run, 0, metric::tokens, 20);
        const Standing standing = standingOf(Grid(run), {"tokens"});
        QCOMPARE(qt(caseReason(run, standing.cases.at(0), run.metrics[metric::tokens])), "a gives no value for tokens");
    }

    void aRevisionThatFailsACaseChangesNoFigureOfTheStanding() {
        RunBuilder builder({"ours", "ours@main"});
        builder.addCase("a", {{10}, {10}}).addCase("b", {{1000}, {crashed}}).run.contenders[1].revision = "main";
        VERIFY_NEAR(standingOf(Grid(builder.run)).summary.contenders[0].typical, 100e6, 1);
    }

    void aMissingValueIsNeverZero() {
        Run run = contestOf({Times(9, 10), Times(9, 10)}).run;
        setMetric(run, 1, metric::tokens, 100);
        QCOMPARE(outcomeText(run, {"tokens"}), "undecided: a ours");
    }

    void theMetricsDirectionDecides() {
        Run run = contestOf({Times(8, 10), Times(8, 20)}).run;
        run.metrics[metric::wallNs].better = Better::Higher;
        QCOMPARE(outcomeText(run), "lost: a");
        QCOMPARE(standingOf(Grid(run)).overall.at(0).speedup.value, 0.5);
    }

    void wholeMillisecondsOneApartAreEqual() {
        Run run = contestOf({Times(9, 1), Times(9, 2)}).run;
        QCOMPARE(outcomeText(run), "won held: ours");
        run.contendVersion.clear();
        QCOMPARE(outcomeText(run), "tied held: ours a");
    }

    void revisionsSkippedSamplesAndUnsupportedPairsStayOut() {
        Run run = contestOf({Times(8, 20), Times(8, 10), Times(8, 5)}).run;
        run.contenders[1].revision = "main";
        run.cases[0].unsupported["b"] = "no such format";
        run.samples[0].passed = false;
        run.samples[0].skipped = true;
        QCOMPARE(outcomeText(run), "unopposed held: ours");
        QCOMPARE(standingOf(Grid(run)).summary.contenders[0].counts.passRate(), 1.0);
    }

    void failingTheSlowCaseDoesNotImproveAFigure() {
        RunBuilder builder({"ours", "a"});
        builder.addCase("quick", {{10}, {20}}).addCase("slow", {{1000}, {crashed}});
        const RunSummary summary = summariseRun(Grid(builder.run));
        QCOMPARE(summary.contenders[0].typical, 10e6);
        QCOMPARE(summary.contenders[1].typical, 20e6);
    }

    void aZeroInOneCaseLeavesAllFiguresComparable() {
        RunBuilder builder({"ours", "a"});
        builder.addCase("zero", {{0}, {1}}).addCase("quick", {{1}, {2}}).addCase("slow", {{100}, {200}});
        const RunSummary summary = summariseRun(Grid(builder.run));
        QCOMPARE(summary.contenders[0].typical, 10e6);
        QCOMPARE(summary.contenders[1].typical, 20e6);
        builder.addCase("another zero", {{0}, {1}});
        QCOMPARE(summariseRun(Grid(builder.run)).contenders[1].typical, 51e6);
    }

    void theSentenceAndTheMeansFollowTheCases() {
        RunBuilder builder({"zstd", "gzip"});
        builder.addCase("a", {Times(8, 10), Times(8, 80)}, {{"kind", "text"}});
        builder.addCase("b", {Times(8, 10), Times(8, 20)}, {{"kind", "text"}});
        builder.addCase("c", {Times(8, 20), Times(8, 10)}, {{"kind", "image"}});
        const Standing standing = standingOf(Grid(builder.run));
        QCOMPARE(qt(verdictSentence(builder.run, standing)),
                 "zstd wins 2 of 3 cases (1 lost) and is 2.00× faster than gzip overall.");
        QCOMPARE(qt(standing.byLabel.at(0).value), "text");
        QCOMPARE(standing.byLabel[0].rivals.at(0).speedup.value, 4.0);
        QCOMPARE(standingOf(Grid(builder.run), {.labels = {{"kind", "image"}}}).cases.size(), 1U);
    }

    void theColdFigureIsTheFirstWarmUpRound() {
        Run run = contestOf({{10, 10}}).run;
        run.warmups = contestOf({{90, 30}}).run.samples;
        const CellSummary cell = summariseCell(Grid(run), {}, {}, metric::wallNs);
        QCOMPARE(cell.cold, 90e6);
        QCOMPARE(cell.median.value, 10e6);
    }

    void driftWithinARunIsTold() {
        Times slowing(40, 10);
        std::fill(slowing.begin() + 20, slowing.end(), 13);
        const RunBuilder builder = contestOf({Times(40, 10), slowing});
        const Grid grid(builder.run);
        QCOMPARE(driftOf(grid).size(), 1U);
        VERIFY_CONTAINS(join(caveatsOf(grid, standingOf(grid))), "a became 1.30× slower");
    }

    void aNumericParameterGivesALinePerContender() {
        const RunBuilder builder = largeRun(12, 2, 3);
        const std::vector<Scaling> scalings = scalingsOf(Grid(builder.run));
        QCOMPARE(scalings.size(), 1U);
        QCOMPARE(scalings[0].lines.size(), 2U);
        QCOMPARE(scalings[0].lines[1].points.back().x, 12.0);
        VERIFY_NEAR(scalings[0].lines[1].points.back().median.value, 21 * 1.3e6, 0.6e6);
    }

    void thinningKeepsTheExtremes() {
        Times times(5000, 10);
        times[1234] = 99;
        const RunBuilder builder = contestOf({times});
        const auto points = distributionsOf(Grid(builder.run), {}, metric::wallNs, 100).at(0).points;
        QVERIFY(points.size() <= 100);
        QCOMPARE(std::ranges::max(points, {}, &SamplePoint::value).sample, 1234U);
    }

    void recordedNoiseNamesAWinnerInAtMostFivePercentOfCases() {
        RecordedNoise noise(1);
        double worst = 0;
        for (std::size_t rounds = 1; rounds <= 100; ++rounds) {
            RunBuilder builder({"ours", "same"});
            for (std::size_t index = 0; index < (rounds <= 20 ? 1500 : 200); ++index) {
                builder.addCase(std::to_string(index), noise.pair(rounds));
            }
            const double share = shareWithAWinner(builder.run);
            QVERIFY2(share <= 0.05, fmt::format("{} at {} rounds", share, rounds).c_str());
            worst = std::max(worst, share);
        }
        qInfo("false winners: at most %.1f%%", 100 * worst);
    }

    void equalContendersThatPassFourTimesInFiveSeldomHaveAWinner() {
        RecordedNoise noise(2);
        std::mt19937 random(3);
        double worst = 0;
        for (const std::size_t rounds : {5U, 6U, 7U, 8U, 10U, 12U, 15U, 20U, 30U, 50U, 100U}) {
            RunBuilder builder({"ours", "same"});
            for (std::size_t index = 0; index < 800; ++index) {
                std::vector<Times> times = noise.pair(rounds);
                for (Times& side : times) {
                    std::ranges::replace_if(side, [&](double) { return random() % 5 == 0; }, wrongAnswer);
                }
                builder.addCase(std::to_string(index), times);
            }
            const double share = shareWithAWinner(builder.run);
            QVERIFY2(share <= 0.05, fmt::format("{} at {} rounds", share, rounds).c_str());
            worst = std::max(worst, share);
        }
        qInfo("false winners: at most %.1f%%", 100 * worst);
    }
};

CONTEND_TEST(StandingTest)

} // namespace contend::test

#include "standing_test.moc"
