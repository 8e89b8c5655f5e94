#include "core/analyse/series.h"
#include "core/record/sample_json.h"
#include "core/record/store.h"
#include "core/report/wording.h"
#include "tests/core/analysis/checks.h"
#include "tests/support/sandbox.h"

namespace contend::test {
namespace {

// NOLINTBEGIN(modernize-raw-string-literal): moc cannot read this as a raw string.
constexpr const char* minifiedExport =
    "{\"benchmarks\":[{\"name\":\"is\\\"NaN\\\\\",\"cpu_time\":NaN,\"x\":-Infinity,\"real_time\":7}]}";

// NOLINTEND(modernize-raw-string-literal)

Result<Run> peerExport(const std::string& name) {
    return openRun(sourcePath("tests/data/peer-exports/" + name + ".json"));
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:

    void everyExportLoadsAndSaysWhatItIs() {
        const std::vector<Path> files = entriesOf(sourcePath("tests/data/peer-exports"));
        QCOMPARE(files.size(), 5U);
        for (const Path& file : files) {
            const Run run = REQUIRE(openRun(file));
            const Grid grid(run);
            VERIFY_CONTAINS(join(caveatsOf(grid, standingOf(grid))),
                            "not paired, and their answers were never checked");
            QCOMPARE(std::ranges::count(measuredMetrics(run), metric::peakRssBytes), 0);
        }
    }

    void failedCommandsNeverBecomeTimings() {
        const Run run = REQUIRE(peerExport("hyperfine-1.20-ignore-failure"));
        QCOMPARE(std::ranges::count(run.samples, true, &Sample::passed), 6);
        for (const Sample& sample : run.samples) {
            QCOMPARE(std::isnan(sample.value(metric::wallNs)), !sample.passed);
        }
        QCOMPARE(summariseCell(Grid(run), {}, {}, metric::wallNs).median.value, 24386737.5);
        const SampleDetail detail = REQUIRE(readDetail(run, run.samples.back()));
        QCOMPARE(qt(detail.broken.value_or("")), "the command exited 143");
    }

    void anExitCodeThatNoIntHoldsIsStillAFailure() {
        const Sandbox sandbox;
        const Run run = REQUIRE(openRun(sandbox.write("export.json", R"({"results": [
            {"command": "a", "times": [1, 1, 1, 1], "exit_codes": [0, 0.5, 4294967296, 1e308]}]})")));
        QCOMPARE(std::ranges::count_if(run.samples, [](const Sample& sample) { return sample.passed; }), 1);
    }

    void aScanBecomesCasesOfTheSameContenders() {
        const Run run = REQUIRE(peerExport("hyperfine-1.20-parameter-scan"));
        QCOMPARE(run.contenders.size(), 2U);
        QCOMPARE(qt(run.contenders[1].id), "zstd -{level} -c in/text.txt");
        QCOMPARE(qt(run.cases.at(2).id), "level=3");
        QCOMPARE(scalingsOf(Grid(run)).at(0).lines.at(1).points.size(), 3U);
    }

    void theReferenceOfAScanIsAContenderOfItsOwn() {
        const Sandbox sandbox;
        const Run run = REQUIRE(openRun(sandbox.write("export.json", R"({"results": [
            {"command": "cat in", "times": [0.001]},
            {"command": "gzip -1", "times": [0.01], "parameters": {"level": "1"}},
            {"command": "gzip -2", "times": [0.02], "parameters": {"level": "2"}}]})")));
        Strings owners;
        for (const Sample& sample : run.samples) {
            owners.push_back(run.contenders[sample.contender].id);
        }
        QCOMPARE(qt(join(owners)), "cat in, gzip -{level}, gzip -{level}");
    }

    void aggregatesAndErrorRowsAreLeftOutAndUnitsAreConverted() {
        const Run run = REQUIRE(peerExport("google-benchmark-1.7.1-repetitions-edge"));
        QCOMPARE(run.cases.size(), 5U);
        QCOMPARE(run.samples.size(), 25U);
        const Standing standing = standingOf(Grid(run));
        VERIFY_NEAR(standing.cases[0].cells[0].median.value, 1658.2175590961363, 1e-9);
        VERIFY_NEAR(standing.cases[3].cells[0].median.value, 426, 1);
        COMPARE_NAME(standing.cases[4].verdict, "unsolved");
        QVERIFY(!standing.cases[4].cells[0].median.known());
    }

    void bareNumbersAreReadOnOneLineTooAndTextsKeepTheirs() {
        const Sandbox sandbox;
        const Run run = REQUIRE(openRun(sandbox.write("export.json", minifiedExport)));
        QCOMPARE(qt(run.cases.at(0).id), "is\"NaN\\");
        QCOMPARE(measuredMetrics(run), std::vector<std::size_t>{metric::wallNs});
    }

    void twoExportsOfOneToolCompare() {
        const Run before = REQUIRE(peerExport("google-benchmark-1.7.1-repetitions"));
        const Run after = REQUIRE(peerExport("google-benchmark-1.7.1-repetitions-edge"));
        const Comparison comparison = REQUIRE(compareRuns(Grid(before), Grid(after)));
        QCOMPARE(comparison.overall.at(0).ratio.count, before.cases.size());
        QVERIFY(contains(comparison.casesOnlyInCandidate, "Broken"));
    }

    void anExportWithNoSingleMeasurementIsRefused() {
        const Sandbox sandbox;
        for (const char* text :
             {R"({"context": {}, "benchmarks": [{"name": "a_mean", "run_type": "aggregate", "real_time": 1}]})",
              R"({"results": [{"command": "a", "mean": 1}]})", R"({"results": 3})", R"({"results": [)"}) {
            const auto run = openRun(sandbox.write("export.json", text));
            QVERIFY(!run);
            VERIFY_CONTAINS(run.error().message, "export.json cannot be imported");
        }
    }
};

CONTEND_TEST(ImportTest)

} // namespace contend::test

#include "import_test.moc"
