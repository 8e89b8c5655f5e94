#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

namespace contend::test {
namespace {

constexpr const char* earlierProbierzRun = "bench-20270102170543-bbf92b70";
constexpr const char* laterProbierzRun = "bench-20270102170544-cd84e39c";

/// The pointers at which our answer lacks a value of probierz's. Percentiles of failures are null on purpose.
void collectDepartures(const Json& theirs, const Json& ours, const std::string& pointer, Strings& departures) {
    const Json* found = findAt(ours, pointer);
    if (theirs.is_structured() && !theirs.empty()) {
        for (const auto& item : theirs.items()) {
            collectDepartures(item.value(), ours, pointer + "/" + item.key(), departures);
        }
    } else if (found == nullptr) {
        departures.push_back(pointer);
    } else if (found->is_number() && theirs.is_number() ? std::abs(found->get<double>() - theirs.get<double>()) > 1e-9
                                                        : *found != theirs) {
        const Json& parent = *findAt(ours, pointer.substr(0, pointer.rfind('/')));
        const Json& counts = parent.contains("candidate") ? parent["candidate"] : parent;
        if (!found->is_null() || counts.value("passed", 1) != 0) {
            departures.push_back(pointer);
        }
    }
}

} // namespace

class ProbierzRunsTest : public QObject {
    Q_OBJECT

private slots:

    void answersHoldAllThatProbierzGives() {
        const Sandbox sandbox;
        sandbox.copyFrom("tests/data/probierz/harness");
        const std::vector<Strings> commands{
            {"list", "demo"},
            {"standing", "demo", "--suite", "basic"},
            {"compare", "demo", "--baseline", earlierProbierzRun, "--candidate", laterProbierzRun}};
        for (const Strings& command : commands) {
            const Answer answer = sandbox.contend(command);
            QVERIFY2(answer.exitCode == 0, answer.err.c_str());
            Json theirs = Json::parse(sandbox.read(sourcePath("tests/data/probierz/answers/" + command[0] + ".json")));
            Strings departures;
            collectDepartures(theirs, answer.json(), "", departures);
            QCOMPARE(qt(join(departures)), "");
        }
    }

    void showGivesTheRunWithEverySample() {
        const Sandbox sandbox;
        sandbox.copyFrom("tests/data/probierz/harness");
        const Json stored =
            Json::parse(sandbox.read(fmt::format("test-results/.benchmark/demo/{}.json", earlierProbierzRun)));
        QVERIFY(sandbox.contend({"benchmark", "show", "demo", earlierProbierzRun}).json() == stored);
        QVERIFY(sandbox.contend({"show", earlierProbierzRun}).json() == stored);
        QVERIFY(sandbox.contend({"show", "demo"}).json()["runId"] == laterProbierzRun);
        VERIFY_CONTAINS(sandbox.contend({"show", earlierProbierzRun, "--text"}).out, "expected /sum equals 5, found 6");
    }

    void aLossNamesOursAndTheWinner() {
        const Sandbox sandbox;
        sandbox.copyFrom("tests/data/probierz/harness");
        const Json loss = sandbox.contend({"standing", "--run", earlierProbierzRun}).json()["losses"][0];
        QVERIFY2(loss["case"] == "greet" && loss["winners"] == Json::array({"fast"}), loss.dump().c_str());
        QVERIFY(loss["winner"]["p50Ms"] == 1 && loss["ours"]["p50Ms"] == 22);
    }

    void aRunOfProbierzComparesWithOneOfOurs() {
        Sandbox sandbox;
        sandbox.copyFrom("tests/data/probierz/harness");
        sandbox.environment.insert("DEMO_ORIGIN", "origin");
        sandbox.environment.insert("DEMO_TOKEN", "token");
        const Answer run = sandbox.contend({"run", "--suite", "basic", "--contender", "right", "--contender", "wrong"});
        QVERIFY2(run.exitCode == 0, run.err.c_str());
        const Answer answer =
            sandbox.contend({"compare", "--baseline", laterProbierzRun, "--candidate", plainText(run.json()["runId"])});
        const Json rows = answer.json()["rows"];
        QVERIFY2(rows.size() == 4, answer.err.c_str());
        QVERIFY(rows[0]["contender"] == "right" && rows[0]["ratio"]["value"].is_number() &&
                rows[0]["correctness"] == "same");
    }

    void whatIsUnknownIsRefusedWithWhatIsKnown() {
        const Sandbox sandbox;
        sandbox.copyFrom("tests/data/probierz/harness");
        QCOMPARE(qt(sandbox.contend({"standing", "--suite", "other"}).detail()),
                 "no suite other is declared; declared suites: basic, missing");
        VERIFY_CONTAINS(sandbox.contend({"standing", "--metric", "wall"}).detail(), "it has: wallNs");
        VERIFY_CONTAINS(sandbox.contend({"standing", "--label", "a=b"}).detail(), "its labels: none");
        VERIFY_CONTAINS(sandbox.contend({"history", "--case", "x"}).detail(), "sum, greet");
        VERIFY_CONTAINS(sandbox.contend({"show", "demo", "bench-1"}).detail(), "neither a recorded run nor a file");
    }

    void aDamagedFileIsNamedAndHidesNoRun() {
        const Sandbox sandbox;
        sandbox.copyFrom("tests/data/probierz/harness");
        sandbox.write("test-results/.benchmark/demo/bench-torn.json", "{\"schema\":");
        const Answer answer = sandbox.contend({"list", "--suite", "basic", "--limit", "1"});
        QCOMPARE(answer.exitCode, 0);
        VERIFY_CONTAINS(answer.err, "bench-torn.json cannot be read as a run");
        QCOMPARE(answer.json()["runs"].size(), 1U);
        QVERIFY(answer.json()["runs"][0]["runId"] == laterProbierzRun);
    }
};

CONTEND_TEST(ProbierzRunsTest)

} // namespace contend::test

#include "probierz_runs_test.moc"
