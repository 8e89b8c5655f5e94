#include "core/analyse/duel.h"
#include "core/stats/quantile.h"
#include "tests/core/analysis/checks.h"
#include "tests/support/run_builder.h"

#include <rapidcheck.h>

namespace contend::test {
namespace {

Gap gapOfTimes(const Times& a, const Times& b) {
    RunBuilder builder({"a", "b"});
    const Grid grid(builder.addCase("case", {a, b}).run);
    return gapBetween(grid.rounds({}, ContenderIndex(0)), grid.rounds({}, ContenderIndex(1)),
                      Yardstick(builder.run, metric::wallNs));
}

QString sixDigits(const Estimate& estimate) {
    return qt(fmt::format("{:.6f} {:.6f} {:.6f}{}", estimate.value, estimate.low, estimate.high,
                          estimate.rough ? " rough" : ""));
}

} // namespace

class IntervalTest : public QObject {
    Q_OBJECT

private slots:

    void theOrderIndexIsThePublishedOne() {
        const std::map<std::size_t, std::size_t> expected{{0, 0},  {1, 0},  {7, 0},   {8, 1},    {12, 2},
                                                          {20, 4}, {30, 7}, {50, 15}, {100, 35}, {1000, 445}};
        for (const auto& [n, k] : expected) {
            QCOMPARE(orderIndex(n), k);
        }
        QCOMPARE(fewestRounds(), 8U);
        QCOMPARE(fewestRounds(0.05 / 200), 17U);
    }

    void theWorkedExamplesHold() {
        QCOMPARE(sixDigits(gapOfTimes({100, 104, 98, 101, 99, 103, 97, 102, 100, 150, 101, 99},
                                      {110, 113, 109, 112, 108, 115, 107, 111, 96, 112, 110, 109})
                               .ratio),
                 "0.912871 0.899083 1.041667");
        QCOMPARE(sixDigits(gapOfTimes({100, 110, 90}, {300, 280, 310}).ratio), "0.333333 0.230429 0.494969 rough");
        QCOMPARE(sixDigits(gapOfTimes({100}, {150}).ratio), "0.666667 0.333333 1.333333 rough");
    }

    void onlyRoundsThatBothPassedArePaired() {
        const Estimate ratio = gapOfTimes({10, wrongAnswer, 30, 40}, {20, 1000, crashed, 80}).ratio;
        QCOMPARE(ratio.count, 2U);
        QCOMPARE(ratio.value, 0.5);
    }

    void aZeroGivesNoRatioAndIsNotClamped() {
        const Gap gap = gapOfTimes({0, 5, 5}, {10, 10, 10});
        QVERIFY(!gap.ratio.known());
        QCOMPARE(gap.difference.value, -5e6);
    }

    void aGeometricMeanCoversOnlyKnownRatios() {
        const double e = std::exp(1);
        const std::vector<Estimate> ratios{{2, 2 / std::pow(e, 3), 2 * e, 9}, {}, {8, 8 / std::pow(e, 4), 8, 3, true}};
        const Estimate mean = geometricMean(ratios);
        QCOMPARE(mean.count, 2U);
        QCOMPARE(mean.value, 4.0);
        QCOMPARE(mean.low, 4 * std::exp(-2.5));
        QCOMPARE(mean.high, 4 * std::exp(0.5));
        QVERIFY(mean.rough);
    }

    void percentilesAreNearestRankAndTheMedianIsTrue() {
        const Times sorted{1, 2, 3, 10};
        QCOMPARE(nearestRank(sorted, 50), 2.0);
        QCOMPARE(nearestRank(sorted, 95), 10.0);
        QCOMPARE(medianOfSorted(sorted), 2.5);
        QVERIFY(std::isnan(nearestRank({}, 50)));
    }

    void swappingTheSidesMirrorsEveryDuel() {
        QVERIFY(rc::check([] {
            const auto rounds = *rc::gen::inRange<std::size_t>(1, 30);
            const auto times = [&](int most) {
                return *rc::gen::container<Times>(rounds, rc::gen::cast<double>(rc::gen::inRange(-1, most)));
            };
            RunBuilder builder({"a", "b"});
            const Grid grid(builder.addCase("case", {times(10), times(40)}).run);
            const Rounds a = grid.rounds({}, ContenderIndex(0));
            const Rounds b = grid.rounds({}, ContenderIndex(1));
            const Yardstick yardstick(builder.run, metric::wallNs);
            const Duel there = duelBetween(a, b, yardstick);
            const Duel back = duelBetween(b, a, yardstick);
            constexpr std::array mirrored{DuelOutcome::Beaten, DuelOutcome::Beats, DuelOutcome::Level,
                                          DuelOutcome::Undecided};
            RC_ASSERT(back.outcome == mirrored.at(static_cast<std::size_t>(there.outcome)));
            const Estimate& figure = there.gap.deciding();
            RC_ASSERT(!figure.known() || (figure.low <= figure.value && figure.value <= figure.high));
            RC_ASSERT(there.outcome != DuelOutcome::Beats || countsOf(a).passed >= countsOf(b).passed);
        }));
    }
};

CONTEND_TEST(IntervalTest)

} // namespace contend::test

#include "interval_test.moc"
