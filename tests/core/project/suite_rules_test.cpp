#include "tests/core/project/marked_text.h"
#include "tests/support/registry.h"

namespace contend::test {

class SuiteRulesTest : public QObject {
    Q_OBJECT

private slots:
    void eachFaultOfACaseIsRefusedAloneOnItsSpan();
    void eachFaultOfAGateOrPresetIsRefusedAloneOnItsSpan();
    void aCommandMustFindItsValuesInEachCase();
    void verifyHooksStandInForAssertions();
    void anUndeclaredVariableIsOnlyAWarning();
    void expressionsThatCanFailAreAccepted();
};

namespace {

const char* const twoPrograms = "mine: {ours: true, program: x}, rival: {program: y}";

std::function<Diagnostics(const std::string&)> checkedAgainst(const std::string& contenders) {
    return [manifest = manifestFrom(manifestWith(contenders)).value](const std::string& text) {
        return parseSuite(text, "s", manifest).diagnostics;
    };
}

std::string suiteWithCase(const std::string& members, const std::string& id = R"("c")") {
    return suiteWith(R"("cases": [{"id": )" + id + R"(, "instruction": "Żółw 🐢", )" + members + "}]");
}

std::string suiteWithCheckedCase(const std::string& members, const std::string& id = R"("c")") {
    return suiteWithCase(R"("assertions": [{"pointer": "/x", "equals": 1}], )" + members, id);
}

std::string suiteWithAssertion(const std::string& assertion) {
    return suiteWithCase(R"("assertions": [)" + assertion + "]");
}

} // namespace

void SuiteRulesTest::eachFaultOfACaseIsRefusedAloneOnItsSpan() {
    const std::vector<Fault> faults{
        {suiteWithAssertion(R"({"pointer": «"x"», "equals": 1})"), "not a JSON Pointer", true},
        {suiteWithAssertion(R"(«{"pointer": "/x"}»)"), "exactly one of"},
        {suiteWithAssertion(R"(«{"pointer": "/x", "includes": null}»)"), "exactly one of"},
        {suiteWithAssertion(R"({"pointer": "/x", "equals": 1, «"atMost"»: 2})"), "exactly one of"},
        {suiteWithAssertion(R"({"pointer": "/x", «"equal"»: 1})"), "did you mean equals", true},
        {suiteWithAssertion(R"({"pointer": "/x", "includes": «""»})"), "cannot fail"},
        {suiteWithAssertion(R"({"pointer": "/x", "matches": «"^[0-9]*"»})"), "cannot fail"},
        {suiteWithAssertion(R"({"pointer": "/x", "matches": «"[a"»})"), "not a regular expression"},
        {suiteWithAssertion(R"({"pointer": "/x", "agrees": «false»})"), "cannot fail", true},
        {suiteWithAssertion(R"({"pointer": "/x", "equals": 1, "contenders": ["mine", «"rivl"», "rival"]})"),
         "unknown contender rivl", true},
        {suiteWithCase(R"("assertions": «[]»)"), "has no assertion, so"},
        {suiteWithCase(R"("assertions": [{"pointer": "", "equals": 1, "contenders": ["mine"]}])", R"(«"c"»)"),
         "no assertion for rival"},
        {suiteWithCheckedCase(R"("input": 1)", R"(«" "»)"), "empty id"},
        {suiteWithCheckedCase(R"("input": 1)", "«7»"), "must be text", true},
        {suiteWithCheckedCase(R"("timeoutSeconds": «0»)"), "above 0"},
        {suiteWithCheckedCase(R"("unsupported": «""»)"), "without a reason"},
        {suiteWithCheckedCase(R"("unsupported": {«"Rival"»: "old"})"), "unknown contender", true},
        {suiteWithCheckedCase(R"("commands": {"rival": «"y"»})"), "takes no command"},
        {suiteWithCheckedCase(R"("matrix": {"n": [1]}, "input": "a «${matrix.m}»")"), "matrix has no key m"},
        {suiteWithCheckedCase(R"("matrix": {«"n"»: [1]}, "labels": {"n": "x"})"), "both a label"},
        {suiteWithCheckedCase(R"("matrix": {"n": [1, 2]}, "glob": «"none-?"»)"), "matches no file"},
        {suiteWithCheckedCase(R"("input": 1«,»)"), "a comma follows", true},
    };
    QCOMPARE(qt(mismatchesOf(faults, checkedAgainst(twoPrograms))), "");
}

void SuiteRulesTest::eachFaultOfAGateOrPresetIsRefusedAloneOnItsSpan() {
    const auto with = [](const std::string& members) {
        return suiteWith(R"("cases": [{"id": "sum", "instruction": "i", "labels": {"size": "big"}}], )"
                         R"("assertions": [{"pointer": "/x", "equals": 1}], )" +
                         members);
    };
    const auto gate = [&](const std::string& text) { return with(R"("gates": [)" + text + "]"); };
    const std::vector<Fault> faults{
        {gate("«{}»"), "must set one of"},
        {gate(R"({"passRate": 1, «"regression"»: 0.1})"), "make two gates"},
        {gate(R"({«"speedup"»: 2})"), "needs the key against"},
        {gate(R"({«"atMost"»: 2})"), "needs the key metric"},
        {gate(R"({"passRate": 1, «"by"»: "size"})"), "does not apply"},
        {gate(R"({"passRate": «1.5»})"), "up to 1"},
        {gate(R"({"speedup": 2, "against": «"rivel"»})"), "unknown rival", true},
        {gate(R"({"speedup": 2, "against": «"mine"»})"), "with itself"},
        {gate(R"({"geomeanSpeedup": 2, "against": "rival", "by": «"sizes"»})"), "unknown label", true},
        {gate(R"({"regression": 0.1, "metrics": [«"wallMs"»]})"), "unknown metric", true},
        {gate(R"({"passRate": 1, "labels": «{"size": "small"}»})"), "select no case"},
        {with(R"("contenders": ["mine"], "gates": [{"passRate": 1, "contenders": [«"rival"»]}])"), "not among"},
        {with(R"("presets": {"p": {"cases": [«"sun"»]}})"), "unknown case", true},
        {with(R"("presets": {"p": {"labels": {«"sise"»: "big"}}})"), "unknown label", true},
        {with(R"("presets": {"p": {"repetitions": «0»}})"), "whole number"},
        {with(R"("rankBy": «"speed"»)"), "unknown metric"},
        {with(R"("metrics": {«"steps"»: {"pointer": "/s"}})"), "is built in"},
        {with(R"("metrics": {"m": {"pointer": «"s"»}}, "rankBy": "m")"), "not a JSON Pointer", true},
    };
    QCOMPARE(qt(mismatchesOf(faults, checkedAgainst(twoPrograms))), "");
    QVERIFY(
        checkedAgainst(twoPrograms)(
            gate(R"({"passRate": 1}, {"speedup": 2, "against": "rival"}, {"regression": 0.1, "metrics": ["wallNs"]},)"
                 R"({"geomeanSpeedup": 3, "against": "rival", "by": "size"}, {"metric": "steps", "atMost": 9})"))
            .empty());
}

void SuiteRulesTest::aCommandMustFindItsValuesInEachCase() {
    const auto check = checkedAgainst("a: {ours: true, command: 'x ${input.deep.n}'},"
                                      "b: {command: 'y ${matrix.k}', matrix: {k: [1, 2]}}, own: {}");
    const std::string own = R"("commands": {"own": "z"})";
    const std::string input = R"("input": {"deep": {"n": 1}}, )";
    const std::vector<Fault> faults{
        {suiteWithCheckedCase(own, R"(«"c"»)"), "reads ${input.deep.n}, which the case's input lacks"},
        {suiteWithCheckedCase(input + R"("matrix": {"k": [3]}, )" + own, R"(«"c"»)"), "both its matrix and the case's"},
        {suiteWithCheckedCase(input + R"("commands": {})", R"(«"c"»)"), "has no command for own"},
        {suiteWithCheckedCase(input + R"("commands": {"own": «"z ${matrix.k}"»})"), "neither its matrix"},
        {suiteWithCheckedCase(input + R"("commands": {"own": "z «${stat}»"})"), "unknown placeholder", true},
    };
    QCOMPARE(qt(mismatchesOf(faults, check)), "");
    QVERIFY(check(suiteWithCheckedCase(R"("unsupported": {"a": "why", "own": "why"})")).empty());
}

void SuiteRulesTest::verifyHooksStandInForAssertions() {
    const std::string suite = suiteWithCase(R"("input": 1)");
    QVERIFY(checkedAgainst("a: {ours: true, command: x, verify: v}, b: {command: y, verify: v}")(suite).empty());
    QCOMPARE(checkedAgainst("a: {ours: true, command: x, verify: v}, b: {command: y}")(suite).at(0).message,
             "case c has no assertion, so no answer could fail it");
}

void SuiteRulesTest::anUndeclaredVariableIsOnlyAWarning() {
    const auto check = checkedAgainst(twoPrograms);
    QCOMPARE(qt(mismatchOf({suiteWithCheckedCase(R"("input": ["é «${ORIGIN}»/x"])"), "stays as typed"}, check)), "");
    QVERIFY(check(suiteWithCheckedCase(R"("input": "${ORIGIN}")")).at(0).warning);
}

void SuiteRulesTest::expressionsThatCanFailAreAccepted() {
    for (const std::string pattern : {"^$", "^[0-9]*$", "^(?!error)", "a+"}) {
        const Json assertion{{"pointer", "/x"}, {"matches", pattern}};
        QVERIFY2(checkedAgainst(twoPrograms)(suiteWithAssertion(compactJson(assertion))).empty(), pattern.c_str());
    }
}

CONTEND_TEST(SuiteRulesTest)

} // namespace contend::test

#include "suite_rules_test.moc"
