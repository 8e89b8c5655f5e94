#include "core/analyse/gates.h"
#include "core/base/limits.h"
#include "core/record/baseline.h"
#include "core/record/sample_json.h"
#include "core/record/store.h"
#include "tests/core/analysis/checks.h"
#include "tests/support/run_builder.h"
#include "tests/support/sandbox.h"

namespace contend::test {
namespace {

/// Written by Contend 0.1.0; only the folder and the names of host and kernel were replaced.
Path releasedFile(const std::string& name) {
    return sourcePath("tests/data/released") / name;
}

std::string nestedLists(std::size_t levels) {
    return std::string(levels, '[') + "0" + std::string(levels, ']');
}

/// With one more member, so that the document has that many levels.
std::string deepened(const std::string& document, std::size_t levels) {
    return R"({"extra":)" + nestedLists(levels - 1) + "," + document.substr(1);
}

template <class T>
std::string refusalOf(const Result<T>& result) {
    return result ? "accepted" : result.error().detail();
}

} // namespace

class StoredFilesTest : public QObject {
    Q_OBJECT

private slots:

    void aRunAndAJournalOfTheFirstReleaseOpenWhole() {
        for (const char* name : {"run.json", "samples.jsonl"}) {
            const Run run = REQUIRE(openRun(releasedFile(name)));
            QCOMPARE(run.cases.size(), 2U);
            QCOMPARE(run.samples.size(), 20U);
            QCOMPARE(run.warmups.size(), 4U);
            QCOMPARE(std::ranges::count(run.samples, true, &Sample::passed), 15);
            for (const Sample& sample : run.samples) {
                const SampleDetail detail = REQUIRE(readDetail(run, sample));
                QCOMPARE(detail.failedAssertions.size(), sample.passed ? 0U : 1U);
                QVERIFY(sample.value(metric::wallNs) > 0);
            }
            const GateCheck check = evaluateGates(Grid(run)).gates.at(0).checks.back();
            COMPARE_NAME(check.outcome, "passed");
            QCOMPARE(check.figure.value, 1.0);
        }
    }

    void aBaselineOfTheFirstReleaseOpensWhole() {
        const Sandbox sandbox;
        const Json read = REQUIRE(baselineForRun(releasedFile(""), "main"));
        QVERIFY(sameJson(read, Json::parse(sandbox.read(releasedFile("baselines/main.json")))));
    }

    void aBaselineIsReadBackAsItWasCaptured() {
        const Sandbox sandbox;
        const StoredBaseline stored = REQUIRE(captureBaseline(largeRun(3, 2, 9).run, sandbox.path(), "main"));
        QCOMPARE(stored.baseline.cases.size(), 3U);
        QVERIFY(sameJson(REQUIRE(baselineForRun(sandbox.path(), "main")), encode(stored.baseline)));
    }

    void aDamagedBaselineNamesThePlace() {
        const Sandbox sandbox;
        const std::string text = sandbox.read(releasedFile("baselines/main.json"));
        sandbox.write("baselines/main.json", replaceAll(text, "  \"name\"", "<<<<<<< HEAD\n  \"name\""));
        VERIFY_CONTAINS(refusalOf(baselineForRun(sandbox.path(), "main")), "not valid JSON at line 3, column 1");
        sandbox.write("baselines/main.json", replaceAll(text, "\"median\"", "\"mean\""));
        VERIFY_CONTAINS(refusalOf(baselineForRun(sandbox.path(), "main")), "of ours in case short needs low ≤ median");
    }

    void aHundredLevelsAreReadAndOneMoreIsRefused() {
        const Sandbox sandbox;
        for (const std::size_t levels : {limits::nesting, limits::nesting + 1}) {
            const char* answer = levels == limits::nesting ? "accepted" : "the limit of 100 levels";
            for (const Path& file :
                 {releasedFile("run.json"), sourcePath("tests/data/peer-exports/hyperfine-1.20-parameter-scan.json")}) {
                const Path deep = sandbox.write("deep.json", deepened(sandbox.read(file), levels));
                VERIFY_CONTAINS(refusalOf(openRun(deep)), answer);
            }
            sandbox.write("baselines/main.json", deepened(sandbox.read(releasedFile("baselines/main.json")), levels));
            VERIFY_CONTAINS(refusalOf(baselineForRun(sandbox.path(), "main")), answer);
        }
    }

    void aSampleHasRoomForTheDeepestAnswerAndLittleMore() {
        const Sandbox sandbox;
        const auto withAnswer = [&](std::size_t levels) {
            return openRun(sandbox.write("deep.json", replaceAll(sandbox.read(releasedFile("run.json")), R"("found":)",
                                                                 R"("deep":)" + nestedLists(levels) + R"(,"found":)")));
        };
        QCOMPARE(qt(refusalOf(withAnswer(limits::nesting + 1))), "accepted");
        VERIFY_CONTAINS(refusalOf(withAnswer(2 * limits::nesting)), "the limit of 100 levels");
    }

    void tooManySamplesAreRefusedBeforeAnyIsRead() {
        const Sandbox sandbox;
        const std::string text = sandbox.read(largeRun(1, 1, 1).publish(sandbox.path()));
        std::string lines;
        while (lines.size() < 3 * limits::samples) {
            lines += "{}\n";
        }
        const std::string mark = "],\"warmups\"";
        VERIFY_CONTAINS(refusalOf(openRun(sandbox.write("large.json", replaceAll(text, mark, lines + mark)))),
                        "more than the limit of 2000000 samples");
    }
};

CONTEND_TEST(StoredFilesTest)

} // namespace contend::test

#include "stored_files_test.moc"
