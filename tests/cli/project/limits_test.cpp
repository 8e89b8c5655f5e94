#include "core/base/limits.h"
#include "tests/core/project/marked_text.h"
#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

namespace contend::test {

/// The limits of suites and manifests, met by a process that has little memory.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void init();
    void aFileMayBeAsLargeAsItsLimit();
    void nestingEndsAtOneHundred();
    void aliasesEndAtAMillionNodes();
    void aliasBombsOfEveryKindAreRefused();
    void contendersEndAtOneThousand();
    void casesPastTheLimitAreRefusedBeforeTheyAreMade();
    void placeholdersCannotMultiplyAValuePastTheLimit();
    void theListOfFaultsEnds();
    void runningOutOfMemoryIsARefusal();

private:
    /// `accepted`, the refusals of `check`, or how the program ended.
    [[nodiscard]] std::string checked(const std::string& file, const std::string& text) const;

    /// `more` follows a manifest's only contender.
    [[nodiscard]] std::string manifestPlus(const std::string& more) const {
        return checked("contend.yaml", s_manifest + more);
    }

    [[nodiscard]] std::string oneCase(const std::string& members) const { return checked("s.json", suiteOf(members)); }

    static std::string suiteOf(const std::string& members, const std::string& id = "c") {
        return suiteWith(fmt::format(R"("cases": [{{"id": "{}", "instruction": "i", {}}}])", id, members));
    }

    static inline const std::string s_manifest =
        "appId: a\nbenchmark:\n  suites: {s: s.json}\n  contenders:\n    a: {ours: true, command: x, verify: v}\n";
    std::unique_ptr<Sandbox> m_sandbox;
};

namespace {

std::string repeated(const std::string& text, std::size_t times, std::string_view separator = ",") {
    return join(Strings(times, text), separator);
}

/// `pattern` with each number from 0 in place of `N`.
std::string numbered(const std::string& pattern, std::size_t times) {
    Strings parts;
    for (std::size_t number = 0; number < times; ++number) {
        parts.push_back(replaceAll(pattern, "N", std::to_string(number)));
    }
    return join(parts, ",");
}

std::string nested(std::size_t levels) {
    return std::string(levels, '[') + std::string(levels, ']');
}

} // namespace

void LimitsTest::init() {
    m_sandbox = std::make_unique<Sandbox>();
    m_sandbox->write("contend.yaml", s_manifest);
    m_sandbox->write("s.json", suiteOf(R"("input": 1)"));
}

std::string LimitsTest::checked(const std::string& file, const std::string& text) const {
    m_sandbox->write(file, text);
    // A sanitizer reserves terabytes.
    const Answer answer =
        m_sandbox->shell(std::string(CONTEND_SANITIZED ? "" : "ulimit -v 600000 && ") + "$CONTEND check");
    if (answer.exitCode != 1) {
        return answer.exitCode == 0 ? "accepted" : fmt::format("exit {}: {}", answer.exitCode, answer.err);
    }
    return answer.out;
}

void LimitsTest::aFileMayBeAsLargeAsItsLimit() {
    const std::string suite = suiteOf(R"("input": 1)");
    VERIFY_CONTAINS(checked("s.json", suite + std::string(limits::suiteBytes - suite.size() + 1, ' ')),
                    "limit of 64 MiB");
    QCOMPARE(checked("s.json", suite + std::string(limits::suiteBytes - suite.size(), ' ')), "accepted");
    init();
    QCOMPARE(manifestPlus(std::string(limits::manifestBytes - s_manifest.size(), '#')), "accepted");
    VERIFY_CONTAINS(manifestPlus(std::string(limits::manifestBytes - s_manifest.size() + 1, '#')), "limit of 4 MiB");
}

void LimitsTest::nestingEndsAtOneHundred() {
    VERIFY_CONTAINS(oneCase(R"("input": )" + nested(98)), "limit of 100 levels");
    QCOMPARE(oneCase(R"("input": )" + nested(97)), "accepted");
    QCOMPARE(manifestPlus("x: &x " + nested(99)), "accepted");
    VERIFY_CONTAINS(manifestPlus("x: " + nested(100)), "limit of 100 levels");
    VERIFY_CONTAINS(manifestPlus("x: &x " + nested(99) + "\ny: [*x]"), "limit of 100 levels");
}

void LimitsTest::aliasesEndAtAMillionNodes() {
    const std::string thousand = "x: &x [" + repeated("0", 999) + "]\n";
    QCOMPARE(manifestPlus(thousand + "y: [" + repeated("*x", 998) + "]"), "accepted");
    VERIFY_CONTAINS(manifestPlus(thousand + "y: [" + repeated("*x", 999) + "]"), "limit of 1000000 nodes");
}

void LimitsTest::aliasBombsOfEveryKindAreRefused() {
    const std::string large = "x: &x " + std::string(limits::mebibyte, 's') + "\ny: ";
    VERIFY_CONTAINS(manifestPlus(large + "[" + repeated("*x", 5000) + "]"), "64 MiB once its aliases");
    VERIFY_CONTAINS(
        manifestPlus(large + replaceAll(numbered("&aN [", 90), ",", "") + repeated("*x", 60) + std::string(90, ']')),
        "64 MiB in its anchors");
    std::string merges = "l0: &l0 {a: 1}\n";
    for (int level = 1; level < 12; ++level) {
        merges += fmt::format("l{0}: &l{0} {{{1}}}\n", level, numbered(fmt::format("kN: {{<<: *l{}}}", level - 1), 9));
    }
    VERIFY_CONTAINS(manifestPlus(merges), "limit of 1000000 nodes");
}

void LimitsTest::contendersEndAtOneThousand() {
    const auto withMatrix = [&](const std::string& axes) {
        return manifestPlus("    b: {command: x, verify: v, matrix: {" + axes + "}}");
    };
    QCOMPARE(withMatrix("n: [" + numbered("N", 999) + "]"), "accepted");
    VERIFY_CONTAINS(withMatrix("n: [" + numbered("N", 1000) + "]"), "limit of 1000 contenders");
    VERIFY_CONTAINS(withMatrix(numbered("kN: [0, 1]", 1100)), "limit of 1000 contenders");
}

void LimitsTest::casesPastTheLimitAreRefusedBeforeTheyAreMade() {
    VERIFY_CONTAINS(checked("s.json", suiteWith(R"("cases": [)" + repeated("{}", limits::cases + 1) + "]")),
                    "limit of 100000 cases");
    // 2 to the 64th is 0 as an integer, and 2 to the 1100th is no double.
    for (const std::size_t axes : {17U, 64U, 1100U}) {
        VERIFY_CONTAINS(oneCase(R"("matrix": {)" + numbered(R"("kN": [0, 1])", axes) + "}"), "limit of 100000 cases");
    }
    const std::string full = R"(, "matrix": {)" + numbered(R"("kN": [0,1,2,3,4,5,6,7,8,9])", 5) + "}";
    VERIFY_CONTAINS(oneCase(R"("input": [)" + repeated("0", 1200) + "]" + full), "limit of 256 MiB");
    VERIFY_CONTAINS(oneCase(R"("files": [)" + repeated(R"("a")", 400) + "]" + full), "limit of 256 MiB");
    for (int file = 0; file < 11; ++file) {
        m_sandbox->write(fmt::format("data/{}", file), "");
    }
    VERIFY_CONTAINS(oneCase(R"("glob": "data/?*", "matrix": {"n": [)" + numbered("N", 9091) + "]}"),
                    "limit of 100000 cases");
}

void LimitsTest::placeholdersCannotMultiplyAValuePastTheLimit() {
    const std::string value = '"' + std::string(200'000, 'x') + '"';
    const std::string uses = '"' + repeated("${matrix.n}", 20'000, "") + '"';
    VERIFY_CONTAINS(oneCase(fmt::format(R"("labels": {{"l": {}}}, "matrix": {{"n": [{}]}})", uses, value)),
                    "limit of 256 MiB");
    VERIFY_CONTAINS(
        oneCase(fmt::format(R"("files": [{}], "input": {{"n": {}}})", repeated(R"("${input.n}")", 20'000), value)),
        "limit of 256 MiB");
    init();
    VERIFY_CONTAINS(manifestPlus(fmt::format("    b: {{program: {}, matrix: {{n: [{}]}}}}", uses, value)), "64 MiB");
}

void LimitsTest::theListOfFaultsEnds() {
    const std::string faults = R"("assertions": [)" + repeated(R"({"pointer": "x"})", 3000) + "]";
    VERIFY_CONTAINS(checked("s.json", suiteOf(faults, std::string(limits::mebibyte, 'c'))), "more than 1000 faults");
    const std::string warnings = R"("input": [)" + repeated(R"("${X}")", 3000) + "]";
    QCOMPARE(oneCase(warnings), "accepted");
    VERIFY_CONTAINS(oneCase(warnings + R"(, "glob": "none")"), "matches no file");
}

void LimitsTest::runningOutOfMemoryIsARefusal() {
    if (CONTEND_SANITIZED) {
        QSKIP("A sanitizer cannot run under a memory cap.");
    }
    VERIFY_CONTAINS(oneCase(R"("input": [)" + repeated("0", 3'000'000) + "]"), "needs more memory than is free");
    // Its 200 MB of inputs fit once, but not again in the answer.
    QCOMPARE(oneCase(fmt::format(R"("input": "{}", "matrix": {{"n": [{}]}})", std::string(2'000'000, 'x'),
                                 numbered("N", 100))),
             "accepted");
    QCOMPARE(m_sandbox->shell("ulimit -v 400000 && $CONTEND cases").detail(), "cases needs more memory than is free");
}

CONTEND_TEST(LimitsTest)

} // namespace contend::test

#include "limits_test.moc"
