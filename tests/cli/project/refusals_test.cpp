#include "core/project/suite.h"
#include "core/syntax/json_reader.h"
#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

namespace contend::test {

/// The refusals whose wording is an interface, from a program that is started under the name probierz.
class RefusalsTest : public QObject {
    Q_OBJECT

private slots:
    void init();
    void unknownAndRepeatedNames();
    void missingPrograms();
    void missingVariables();
    void faultsOfASuite();
    void faultsOfAManifest();
    void aCountOfZeroIsAUsageError();

private:
    /// `failure_point error_code detail`, with `@` for the app's folder.
    [[nodiscard]] QString refusal(Strings options = {"--suite", "basic"}) const;

    std::unique_ptr<Sandbox> m_sandbox;
};

void RefusalsTest::init() {
    m_sandbox = std::make_unique<Sandbox>();
    m_sandbox->copyFrom("tests/data/probierz/harness");
    removeTree(m_sandbox->path("test-results"));
    std::filesystem::create_symlink(builtProgram("contend"), m_sandbox->path("probierz"));
    m_sandbox->environment.insert("DEMO_ORIGIN", "origin");
    m_sandbox->environment.insert("DEMO_TOKEN", "token");
}

QString RefusalsTest::refusal(Strings options) const {
    options.insert(options.begin(), {"benchmark", "run", "demo"});
    const Answer answer = m_sandbox->run(m_sandbox->path("probierz"), options);
    const Json failure = answer.failure();
    if (answer.exitCode != 1 || !answer.out.empty() || failure.value("service", "") != "probierz" ||
        failure.value("retryable", true) || !entriesOf(m_sandbox->path("test-results/.benchmark/demo")).empty()) {
        return qt(fmt::format("exit {}: {}", answer.exitCode, answer.err));
    }
    return qt(fmt::format("{} {} {}", failure.value("failure_point", ""), failure.value("error_code", ""),
                          replaceAll(answer.detail(), m_sandbox->path("apps/demo").native(), "@")));
}

void RefusalsTest::unknownAndRepeatedNames() {
    QCOMPARE(refusal({"--suite", "x"}),
             "benchmark.suite invalid no suite x is declared; declared suites: basic, missing");
    QCOMPARE(
        refusal({"--suite", "basic", "--contender", "x"}),
        "benchmark.contender invalid no contender x is declared; declared contenders: exit3, failed, fast, garbage, "
        "right, signal, silent, unknown-key, wrong, wrong-schema");
    QCOMPARE(refusal({"--suite", "basic", "--contender", "fast", "--contender", "fast"}),
             "benchmark.contender invalid contender fast is named twice; name each contender once");
}

void RefusalsTest::missingPrograms() {
    const Path program = m_sandbox->path("apps/demo/contenders/wrong.sh");
    std::filesystem::permissions(program, std::filesystem::perms::owner_read);
    QCOMPARE(
        refusal(),
        "benchmark.contender prerequisite contender wrong program @/contenders/wrong.sh is not an executable file");
    std::filesystem::remove(program);
    QCOMPARE(refusal(),
             "benchmark.contender prerequisite contender wrong program @/contenders/wrong.sh cannot be read (No "
             "such file or directory (os error 2)); install it or correct benchmark.contenders.wrong.program");
}

void RefusalsTest::missingVariables() {
    m_sandbox->environment.remove("DEMO_TOKEN");
    QCOMPARE(refusal(),
             "benchmark.contender prerequisite contender right declares variable DEMO_TOKEN, which is not set "
             "in this environment");
    m_sandbox->environment.insert("DEMO_TOKEN", "token");
    m_sandbox->environment.insert("DEMO_ORIGIN", "  ");
    QCOMPARE(refusal(),
             "benchmark.suite prerequisite suite basic fills ${ORIGIN} from DEMO_ORIGIN, which is not set in "
             "this environment");
}

void RefusalsTest::faultsOfASuite() {
    const Json sound = REQUIRE(parseJson(m_sandbox->read("apps/demo/basic.json")));
    const std::vector<std::tuple<std::string, Json, std::string>> faults{
        {"/schema", "v2", "schema is v2, expected ai.wisent.probierz.benchmark.suite.v1"},
        {"/id", "other", "declares id other, but the manifest names it suite basic"},
        {"/version", " ", "version is empty; a suite is compared only within one version"},
        {"/repetitions", 0, "repetitions is 0; a case must run at least once"},
        {"/cases", Json::array(), "declares no case"},
        {"/variables/ORIGIN", "low", "variables.ORIGIN = low: placeholders and variable names are UPPER_SNAKE_CASE"},
        {"/variables/a", "B", "variables.a = B: placeholders and variable names are UPPER_SNAKE_CASE"},
        {"/cases/1/id", "sum", "case sum is declared twice"},
        {"/cases/1/instruction", "", "case greet has an empty instruction"},
        {"/cases/1/assertions", Json::array(), "case greet has no assertion, so no answer could fail it"},
        {"/cases/0/assertions/0/pointer", "sum",
         "case sum pointer sum is not a JSON Pointer; it must be empty or start with /"},
        {"/cases/0/assertions/0/exists", true,
         "case sum assertion at /sum must set exactly one of equals, exists, includes"},
    };
    for (const auto& [pointer, value, detail] : faults) {
        Json suite = sound;
        suite[Json::json_pointer(pointer)] = value;
        m_sandbox->write("apps/demo/basic.json", prettyJson(suite));
        QCOMPARE(refusal(), qt("benchmark.suite config @/basic.json: " + detail));
    }
}

void RefusalsTest::faultsOfAManifest() {
    const std::string suites = "benchmark:\n  suites: {basic: basic.json}\n";
    const StringMap faults{
        {"", "declares no benchmark; probierz benchmark author suite demo --suite <id> starts one"},
        {"benchmark: {suites: {}}",
         "benchmark.suites declares no suite; probierz benchmark author suite demo --suite <id> drafts one"},
        {suites,
         "benchmark.contenders declares no contender; probierz benchmark author contender demo --contender <id> "
         "--ours --suite <id> drafts ours"},
        {suites + "  contenders: {a: {program: x}}",
         "exactly one benchmark contender must declare ours: true; found none"},
        {suites + "  contenders: {b: {program: x, ours: true}, a: {program: x, ours: true}}",
         "exactly one benchmark contender must declare ours: true; found a, b"},
    };
    for (const auto& [text, detail] : faults) {
        m_sandbox->write("apps/demo/probierz.yaml", "appId: demo\n" + text);
        QCOMPARE(refusal(), qt("benchmark.manifest config @/probierz.yaml: " + detail));
    }
}

void RefusalsTest::aCountOfZeroIsAUsageError() {
    const QString answer = refusal({"--suite", "basic", "--repetitions", "0"});
    QVERIFY2(answer.startsWith("exit 2: probierz:") && answer.contains("it must be a positive number"),
             qPrintable(answer));
    QVERIFY(refusal({"--suite", "basic", "--repetitions", "1.5"}).contains("it must be a whole number"));
}

CONTEND_TEST(RefusalsTest)

} // namespace contend::test

#include "refusals_test.moc"
