#include "core/analyse/baseline.h"
#include "core/analyse/gates.h"
#include "tests/core/analysis/checks.h"
#include "tests/support/run_builder.h"

namespace contend::test {
namespace {

constexpr const char* twiceAsFast = R"({"speedup": 2, "against": "rival"})";

Run gatedRun(const std::string& gate, const std::vector<std::vector<Times>>& cases) {
    RunBuilder builder({"ours", "rival"});
    for (const auto& times : cases) {
        builder.addCase(fmt::format("case{}", builder.run.cases.size()), times);
    }
    builder.run.gates = Json::parse("[" + gate + "]");
    return builder.run;
}

GateOutcome gateOutcome(const Run& run) {
    return evaluateGates(Grid(run)).outcome;
}

GateCheck worstCheck(const Run& run) {
    return evaluateGates(Grid(run)).gates.at(0).checks.at(0);
}

/// Ours took 10 ms in each of the baseline's two cases.
Run runAgainstBaseline(const std::vector<std::vector<Times>>& cases) {
    const Run before = gatedRun("", {{Times(20, 10)}, {Times(20, 10)}});
    Run run = gatedRun("", cases);
    run.baseline = encode(baselineOf(Grid(before), "main").value());
    run.baseline["approved"] = true;
    return run;
}

} // namespace

class GatesTest : public QObject {
    Q_OBJECT

private slots:

    void aPassRateIsComparedDirectly() {
        const std::vector<Times> times{{10, 10, 10, wrongAnswer}, Times(4, crashed)};
        COMPARE_NAME(gateOutcome(gatedRun(R"({"passRate": 0.75})", {times})), "passed");
        COMPARE_NAME(gateOutcome(gatedRun(R"({"passRate": 1})", {times})), "failed");
        COMPARE_NAME(gateOutcome(gatedRun(R"({"passRate": 0.5, "contenders": ["rival"]})", {times})), "failed");
    }

    void aBudgetLooksAtTheWorstSample() {
        const std::string budget = R"({"metric": "wallNs", "atMost": 20e6})";
        COMPARE_NAME(gateOutcome(gatedRun(budget, {{{10, 20}}})), "passed");
        COMPARE_NAME(gateOutcome(gatedRun(budget, {{{10, 10, 21}}})), "failed");
        COMPARE_NAME(gateOutcome(gatedRun(budget, {{{10, crashed}}})), "undecided");
        COMPARE_NAME(gateOutcome(gatedRun(R"({"metric": "wallNs", "atLeast": 11e6})", {{{10, 20}}})), "failed");
    }

    void aSpeedUpPassesOnItsEstimateAndFailsOnItsWholeInterval() {
        COMPARE_NAME(gateOutcome(gatedRun(twiceAsFast, {{{10}, {20}}})), "passed");
        COMPARE_NAME(gateOutcome(gatedRun(twiceAsFast, {{Times(8, 10), Times(8, 19)}})), "failed");
        COMPARE_NAME(gateOutcome(gatedRun(twiceAsFast, {{Times(8, 10), {19, 19, 19, 19, 19, 19, 19, 25}}})),
                     "undecided");
    }

    void tooFewRoundsForAllComparisonsCannotFailAndSayHowManyAreNeeded() {
        const Run run = gatedRun(twiceAsFast, std::vector(200, std::vector{Times(16, 10), Times(16, 1)}));
        COMPARE_NAME(gateOutcome(run), "undecided");
        QCOMPARE(worstCheck(run).roundsNeeded, 17U);
    }

    void aFailureOfOursFailsASpeedGateAndOneOfTheRivalGivesNoSpeedUp() {
        COMPARE_NAME(gateOutcome(gatedRun(twiceAsFast, {{{1, 1, wrongAnswer}, Times(3, 90)}})), "failed");
        for (const char* gate : {twiceAsFast, R"({"geomeanSpeedup": 2, "against": "rival"})"}) {
            const GateCheck check = worstCheck(gatedRun(gate, {{{1}, {90}}, {Times(3, 1), {90, 90, crashed}}}));
            COMPARE_NAME(check.outcome, "undecided");
            QVERIFY(!check.figure.known());
            QCOMPARE(qt(check.subject), "case1");
        }
    }

    void aRivalThatTimedOutGivesALowerBound() {
        for (const auto& [stoppedAt, outcome] : {std::pair(50.0, "passed"), std::pair(15.0, "undecided")}) {
            Run run = gatedRun(twiceAsFast, {{Times(9, 10), Times(9, crashed)}});
            setMetric(run, 1, metric::wallNs, stoppedAt * 1e6);
            for (Sample& sample : run.samples) {
                sample.timedOut = !sample.passed;
            }
            COMPARE_NAME(gateOutcome(run), outcome);
            QVERIFY(worstCheck(run).bound);
        }
    }

    void aGeometricMeanIsTakenForEachValueOfALabel() {
        Run run =
            gatedRun(R"({"geomeanSpeedup": 3, "against": "rival", "by": "format"})",
                     {{Times(12, 10), Times(12, 20)}, {Times(12, 10), Times(12, 80)}, {Times(12, 10), Times(12, 25)}});
        run.cases[0].labels = run.cases[1].labels = {{"format", "pdf"}};
        run.cases[2].labels = {{"format", "png"}};
        const std::vector<GateCheck> checks = evaluateGates(Grid(run)).gates.at(0).checks;
        QCOMPARE(checks.size(), 2U);
        QCOMPARE(qt(checks[0].subject), "format=png");
        COMPARE_NAME(checks[0].outcome, "failed");
        QCOMPARE(checks[1].figure.value, 4.0);
        COMPARE_NAME(checks[1].outcome, "passed");
    }

    void labelsNarrowAGateAndUnsupportedCasesAreListed() {
        Run run = gatedRun(R"({"speedup": 2, "against": "rival", "labels": {"size": "big"}})",
                           {{{1}, {9}}, {{1}, {}}, {{9}, {1}}});
        run.cases[0].labels = run.cases[1].labels = {{"size", "big"}};
        run.cases[1].unsupported["rival"] = "too big";
        const GateResult result = evaluateGates(Grid(run)).gates.at(0);
        COMPARE_NAME(result.outcome, "passed");
        QCOMPARE(result.leftOut, Strings{"case1"});
    }

    void missingDataNeverPasses() {
        const std::vector<Times> good{Times(9, 1), Times(9, 9)};
        for (const char* gate : {R"({"passRate": 1})", twiceAsFast, R"({"geomeanSpeedup": 2, "against": "rival"})",
                                 R"({"metric": "wallNs", "atMost": 1e9})"}) {
            Run run = gatedRun(gate, {good});
            run.preset = "smoke";
            COMPARE_NAME(gateOutcome(run), "passed");
            run.partial = true;
            COMPARE_NAME(gateOutcome(run), "undecided");
            run.partial = false;
            run.state = RunState::Interrupted;
            COMPARE_NAME(gateOutcome(run), "undecided");
            COMPARE_NAME(gateOutcome(gatedRun(gate, {good, {}})), "undecided");
        }
        for (const char* gate :
             {R"({"metric": "tokens", "atMost": 5})", R"({"metric": "nothing", "atLeast": 5})",
              R"({"speedup": 2, "against": "rival", "metric": "tokens"})", R"({"speedup": 2, "against": "nobody"})",
              R"({"passRate": 1, "labels": {"no": "case"}})", R"({"regression": 0.1})"}) {
            COMPARE_NAME(gateOutcome(gatedRun(gate, {good})), "undecided");
        }
        Run run = gatedRun(twiceAsFast, {good});
        run.samples[0].values[metric::wallNs] = missingValue;
        COMPARE_NAME(gateOutcome(run), "undecided");
    }

    void zeroAgainstZeroIsNoRegressionAndNoSpeedUp() {
        Run run = gatedRun(R"({"speedup": 2, "against": "rival", "metric": "systemNs"})", {{Times(9, 1), Times(9, 1)}});
        COMPARE_NAME(gateOutcome(run), "failed");
        run.gates = Json::parse(R"([{"regression": 0.1, "metrics": ["systemNs"]}])");
        run.contenders[1].revision = "main";
        COMPARE_NAME(gateOutcome(run), "passed");
        setMetric(run, 0, metric::systemNs, 5);
        COMPARE_NAME(gateOutcome(run), "failed");
    }

    void aRegressionFollowsTheMetricsDirection() {
        Run run = gatedRun(R"({"regression": 0.1, "metrics": ["wallNs"]})", {{Times(9, 10), Times(9, 20)}});
        run.contenders[1].revision = "main";
        COMPARE_NAME(gateOutcome(run), "passed");
        run.metrics[metric::wallNs].better = Better::Higher;
        COMPARE_NAME(gateOutcome(run), "failed");
    }

    void aBaselineGatesTimeAndMemoryByDefault() {
        Run run = runAgainstBaseline({{Times(20, 10.9)}, {Times(20, 10)}});
        COMPARE_NAME(gateOutcome(run), "passed");
        setMetric(run, 0, metric::peakRssBytes, 20e6);
        QCOMPARE(qt(worstCheck(run).metric), "peakRssBytes");
        COMPARE_NAME(gateOutcome(run), "failed");
        COMPARE_NAME(gateOutcome(runAgainstBaseline({{Times(20, 10)}, {Times(20, 11.5)}})), "failed");
    }

    void whatABaselineCannotVouchForNeverPasses() {
        const std::vector<Times> same{Times(20, 10)};
        COMPARE_NAME(gateOutcome(runAgainstBaseline({same})), "undecided");
        COMPARE_NAME(gateOutcome(runAgainstBaseline({same, same, same})), "undecided");
        const std::vector<std::function<void(Run&)>> changes{
            [](Run& run) { run.baseline["approved"] = false; }, [](Run& run) { run.cases[0].inputs = "other"; },
            [](Run& run) { run.suite.hash = "other"; }, [](Run& run) { run.fingerprint["tool.python"] = "3.12"; }};
        for (const auto& change : changes) {
            Run run = runAgainstBaseline({same, same});
            change(run);
            COMPARE_NAME(gateOutcome(run), "undecided");
        }
    }

    void aBaselineThatIsTooWideSaysSoAndPromisesNoRounds() {
        Run run = runAgainstBaseline({{Times(20, 12)}, {Times(20, 10)}});
        run.baseline["cases"][0]["contenders"]["ours"]["wallNs"]["high"] = 11.5e6;
        const GateCheck check = worstCheck(run);
        COMPARE_NAME(check.outcome, "undecided");
        VERIFY_CONTAINS(check.reason, "too wide");
        QCOMPARE(check.roundsNeeded, 0U);
    }

    void aChangedFingerprintComparesNothing() {
        Run run = runAgainstBaseline({{Times(20, 99)}, {Times(20, 99)}});
        run.fingerprint["cpu"] = "Another CPU";
        const GateReport report = evaluateGates(Grid(run));
        COMPARE_NAME(report.outcome, "undecided");
        QCOMPARE(report.changedParts, Strings{"cpu"});
    }

    void aBaselineNeedsFivePassedSamples() {
        const Run run = gatedRun("", {{{10, 10, 10, 10, crashed}}});
        const auto refused = baselineOf(Grid(run), "main");
        QVERIFY(!refused);
        VERIFY_CONTAINS(refused.error().message, "passed case case0 4 times");
    }
};

CONTEND_TEST(GatesTest)

} // namespace contend::test

#include "gates_test.moc"
