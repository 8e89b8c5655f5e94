#include "core/plan/stopping.h"
#include "tests/core/analysis/checks.h"
#include "tests/core/analysis/recorded_noise.h"
#include "tests/support/run_builder.h"

namespace contend::test {
namespace {

/// Runs rounds of one case until the rule stops it, and adds them to the run. Gives their number.
std::uint32_t runAutomatically(Run& run, CaseIndex index, const std::function<Times()>& nextRound) {
    const StoppingRule rule(run);
    const std::size_t first = run.samples.size();
    double seconds = 0;
    for (std::uint32_t round = 1;; ++round) {
        const Times times = nextRound();
        for (ContenderIndex contender; contender < times.size(); ++contender.value) {
            const double time = std::abs(times[contender]);
            run.samples.push_back({.caseIndex = index,
                                   .contender = contender,
                                   .repetition = round,
                                   .status = Status::Completed,
                                   .passed = times[contender] > 0,
                                   .values = {time * 1e6, 0, 0, 8e6}});
            seconds += time / 1000;
        }
        if (rule.hasEnoughRounds(std::span(run.samples).subspan(first), round, seconds,
                                 3 * static_cast<double>(times.size()))) {
            return round;
        }
    }
}

/// The rounds repeat `cycle`.
std::uint32_t roundsUntilStop(const std::vector<Times>& cycle, const Json& gates = {}) {
    Strings ids{"ours", "rival"};
    ids.resize(cycle.front().size());
    Run run = RunBuilder(ids).addCase("case", {}).run;
    run.gates = gates;
    return runAutomatically(run, {}, [&, next = std::size_t(0)]() mutable { return cycle[next++ % cycle.size()]; });
}

} // namespace

class StoppingTest : public QObject {
    Q_OBJECT

private slots:

    void aClearCaseStopsAfterFourRoundsAndOneSecond() {
        QCOMPARE(roundsUntilStop({{500, 2000}}), 4U);
        QCOMPARE(roundsUntilStop({{10, 23}}), 31U);
    }

    void aLevelCaseStopsOnceThereIsAnInterval() { QCOMPARE(roundsUntilStop({{200, 200}}), 8U); }

    void aLoneContenderStopsWhenItsOwnIntervalIsNarrow() {
        QCOMPARE(roundsUntilStop({{300}}), 8U);
        QCOMPARE(roundsUntilStop({{50}, {80}}), 47U);
    }

    void anUnsettledCaseNeedsTenRoundsAndItsTime() {
        QCOMPARE(roundsUntilStop({{900, 1100}, {1100, 900}}), 10U);
        QCOMPARE(roundsUntilStop({{50, 80}, {80, 50}}), 47U);
    }

    void aCaseThatNobodyPassesStopsAfterFourRounds() { QCOMPARE(roundsUntilStop({{wrongAnswer, wrongAnswer}}), 4U); }

    void aGateThatLeansToFailGoesOnToAHundredRounds() {
        const std::vector<Times> cycle{{1000, 1500}, {1000, 2300}};
        QCOMPARE(roundsUntilStop(cycle), 4U);
        QCOMPARE(roundsUntilStop(cycle, Json::parse(R"([{"speedup": 1.4, "against": "rival"}])")), 8U);
        QCOMPARE(roundsUntilStop(cycle, Json::parse(R"([{"speedup": 1.6, "against": "rival"}])")), 10U);
        QCOMPARE(roundsUntilStop(cycle, Json::parse(R"([{"speedup": 2.0, "against": "rival"}])")), 100U);
    }

    void onRecordedNoiseTheRegressionGateRaisesNoFalseAlarmAndFindsOneSlowCase() {
        constexpr int trials = 20;
        RecordedNoise noise(4);
        std::map<GateOutcome, int> unchanged;
        int caught = 0;
        for (int trial = 0; trial < trials; ++trial) {
            RunBuilder builder({"ours", "ours@main"});
            Run& run = builder.run;
            run.contenders[1].revision = "main";
            while (run.cases.size() < 100) {
                builder.addCase(std::to_string(run.cases.size()), {});
            }
            const auto runCase = [&](CaseIndex index, double slowdown) {
                noise.jump();
                runAutomatically(run, index, [&] {
                    const auto [now, before] = noise.nextRound();
                    return Times{slowdown * now, before};
                });
            };
            for (CaseIndex index; index < run.cases.size(); ++index.value) {
                runCase(index, 1);
            }
            ++unchanged[evaluateGates(Grid(run)).outcome];
            const CaseIndex slowed(static_cast<std::size_t>(trial));
            std::erase_if(run.samples, [&](const Sample& sample) { return sample.caseIndex == slowed; });
            runCase(slowed, 1.5);
            const GateCheck worst = evaluateGates(Grid(run)).gates.at(0).checks.at(0);
            caught += worst.outcome == GateOutcome::Failed && worst.caseIndex == slowed ? 1 : 0;
        }
        qInfo("of %d trials, unchanged: %d passed and %d failed; one slow case: %d failed", trials,
              unchanged[GateOutcome::Passed], unchanged[GateOutcome::Failed], caught);
        QVERIFY(unchanged[GateOutcome::Passed] >= 0.9 * trials);
        QVERIFY(unchanged[GateOutcome::Failed] <= 0.05 * trials);
        QVERIFY(caught >= 0.95 * trials);
    }
};

CONTEND_TEST(StoppingTest)

} // namespace contend::test

#include "stopping_test.moc"
