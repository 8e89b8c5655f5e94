#include "core/record/journal.h"
#include "core/record/run_file.h"
#include "core/record/sample_json.h"
#include "core/record/store.h"
#include "tests/core/analysis/checks.h"
#include "tests/support/run_builder.h"
#include "tests/support/sandbox.h"

#include <rapidcheck.h>

namespace contend::test {
namespace {

std::string textOfRun(const Run& run) {
    std::string text;
    const Result<> written = writeRun(run, [&](std::string_view piece) {
        text += piece;
        return Result<>();
    });
    return written ? text : written.error().message;
}

RunBuilder mixedRun() {
    RunBuilder builder({"ours", "ri\"val\n"});
    builder.addCase("é/\n\"samples\":[\n", {{10.5, wrongAnswer}, {crashed, 20}}, {{"size", "big"}});
    builder.run.warmups = {builder.run.samples.front()};
    builder.run.warmups.front().warmup = true;
    builder.run.gates = Json::parse(R"([{"passRate": 1}])");
    return builder;
}

} // namespace

class RunFileTest : public QObject {
    Q_OBJECT

private slots:

    void aRunIsReadBackAsItWasWritten() {
        const Sandbox sandbox;
        const Path file = mixedRun().publish(sandbox.path("results"));
        const Run run = REQUIRE(readRunFile(file));
        QCOMPARE(qt(textOfRun(run)), qt(sandbox.read(file)));
        QCOMPARE(run.warmups.size(), 1U);
        const SampleDetail detail = REQUIRE(readDetail(run, run.samples[2]));
        QVERIFY(detail.failedAssertions.at(0).found == 6);
        QCOMPARE(std::filesystem::status(file).permissions(), std::filesystem::perms(0600));
        QCOMPARE(entriesOf(file.parent_path()).size(), 1U);
    }

    void aRunHasEveryKeyOfProbierzAndItsGateResults() {
        const Sandbox sandbox;
        const Json theirs = Json::parse(
            sandbox.read(entriesOf(sourcePath("tests/data/probierz/harness/test-results/.benchmark/demo"))[0]));
        const Json ours = Json::parse(sandbox.read(mixedRun().publish(sandbox.path())));
        for (const char* pointer : {"", "/suite", "/contenders/0", "/samples/0"}) {
            for (const auto& item : findAt(theirs, pointer)->items()) {
                QVERIFY2(findAt(ours, pointer)->contains(item.key()), item.key().c_str());
            }
        }
        QVERIFY(ours["samples"][0]["durationMs"].is_number_unsigned());
        QCOMPARE(ours["summary"]["ours"]["p50Ms"].get<double>(), 10.5);
        QVERIFY(ours["gateResults"]["outcome"] == "failed");
    }

    void anySampleSurvivesItsLine() {
        QVERIFY(rc::check([](const std::string& text, double value, std::uint32_t repetition, bool flag) {
            RunBuilder builder({validUtf8(text)});
            Sample sample = builder.addCase(validUtf8(text), {{1}}).run.samples[0];
            sample.repetition = repetition;
            sample.timedOut = sample.warmup = flag;
            sample.skipped = !flag;
            sample.values[metric::costUsd] = value;
            const std::string line = sampleJson(builder.run, sample, {.ended = text, .output = {{"passed", text}}});
            RC_ASSERT(line.find('\n') == std::string::npos);
            const Sample read = SampleLineReader(builder.run).read(line).value();
            RC_ASSERT(read.repetition == repetition && read.timedOut == flag && read.warmup == flag &&
                      read.skipped != flag);
            RC_ASSERT(read.value(metric::costUsd) == value && std::isnan(read.value(metric::steps)));
        }));
    }

    void aRunIsNeverRewritten() {
        const Sandbox sandbox;
        const RunBuilder builder = mixedRun();
        const Path file = builder.publish(sandbox.path());
        const auto again = publishRun(builder.run, sandbox.path());
        QVERIFY(!again);
        QCOMPARE(again.error().detail(), fmt::format("run {} is already recorded at {}; a run is never rewritten",
                                                     builder.run.id, file.string()));
    }

    void aFileSavedByAnotherToolReadsTheSame() {
        const Sandbox sandbox;
        const std::string text = sandbox.read(mixedRun().publish(sandbox.path()));
        const std::string sorted = nlohmann::json::parse(text).dump(2);
        for (const std::string& saved : {sorted, Json::parse(text).dump(2), Json::parse(text).dump(),
                                         "\xEF\xBB\xBF" + replaceAll(text, "\n", "\r\n")}) {
            const Run run = REQUIRE(openRun(sandbox.write("copy/run.json", saved)));
            QVERIFY(sameJson(Json::parse(textOfRun(run)), Json::parse(text)));
            const auto listed = listRuns(sandbox.path("copy")).value;
            QCOMPARE(listed.at(0).head.id, run.id);
            QVERIFY(listed[0].summary["ours"]["passed"] == 1);
        }
    }

    void aFileCutAtAnyByteIsRefusedByName() {
        const Sandbox sandbox;
        const std::string text = sandbox.read(mixedRun().publish(sandbox.path()));
        for (std::size_t size = 0; size + 1 < text.size(); ++size) {
            const auto run = readRunFile(sandbox.write("cut/run.json", text.substr(0, size)));
            QVERIFY2(!run, text.substr(0, size).c_str());
            VERIFY_CONTAINS(run.error().message, "run.json cannot be read as a run");
            QVERIFY2(listRuns(sandbox.path("cut")).value.empty(), text.substr(0, size).c_str());
        }
    }

    void valuesOfTheWrongShapeAreRefused() {
        const Sandbox sandbox;
        const Json good = Json::parse(sandbox.read(mixedRun().publish(sandbox.path())));
        const std::vector<std::pair<const char*, Json>> faults{{"/schema", "other"},
                                                               {"/metrics", Json::array()},
                                                               {"/rankBy", "nothing"},
                                                               {"/gates", "all"},
                                                               {"/baseline", {{"cases", 1}}},
                                                               {"/samples/0/case", "other"},
                                                               {"/samples/0/repetition", -1},
                                                               {"/samples/0/status", "other"},
                                                               {"/samples/0/metrics/wallNs", "1"}};
        for (const auto& [pointer, value] : faults) {
            Json damaged = good;
            damaged[Json::json_pointer(pointer)] = value;
            QVERIFY2(!readRunFile(sandbox.write("damaged.json", damaged.dump())), pointer);
        }
        const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
        QVERIFY(!readRunFile(sandbox.write("deep.json", replaceAll(good.dump(), "\"setup\":[]", "\"setup\":" + deep))));
    }

    void aJournalWithoutTheBuiltInMetricsIsRefused() {
        const Sandbox sandbox;
        const std::string sound = sandbox.read(sourcePath("tests/fuzz/seeds/journal/search.jsonl"));
        QCOMPARE(REQUIRE(readJournal(sandbox.write("samples.jsonl", sound))).samples.size(), 4U);
        const auto damaged = readJournal(sandbox.write("samples.jsonl", replaceAll(sound, "\"userNs\",", "\"x\",")));
        QVERIFY(!damaged);
        VERIFY_CONTAINS(damaged.error().message, "its metrics");
    }

    void aListReadsNoSampleAndNamesStrayFiles() {
        const Sandbox sandbox;
        const Path older = largeRun(100, 2, 5, 0).publish(sandbox.path());
        const Path newer = largeRun(1, 2, 5, 1).publish(sandbox.path());
        sandbox.write(older.filename(), replaceAll(sandbox.read(older), "\"passed\":true", "not JSON at all"));
        sandbox.write("notes.txt", "x");
        const auto runs = listRuns(sandbox.path());
        QCOMPARE(runs.value.size(), 2U);
        QVERIFY(runs.value[0].file == newer && runs.value[1].summary["ours"]["attempts"] == 500);
        VERIFY_CONTAINS(runs.diagnostics.at(0).message, "notes.txt");
    }

    void samplesLongerThanTheReadersWindowAreRead() {
        const Sandbox sandbox;
        const std::string answer(700'000, 'x');
        const Path file = REQUIRE(publishRun(largeRun(1, 1, 3).run, sandbox.path(),
                                             [&](const Sample&) { return SampleDetail{.output = answer}; }));
        const Run run = REQUIRE(readRunFile(file));
        const SampleDetail detail = REQUIRE(readDetail(run, run.samples.at(2)));
        QVERIFY(detail.output == answer);
        QVERIFY(textOfRun(run) == sandbox.read(file));
    }
};

CONTEND_TEST(RunFileTest)

} // namespace contend::test

#include "run_file_test.moc"
