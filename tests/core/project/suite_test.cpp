#include "core/syntax/json_reader.h"
#include "tests/core/project/marked_text.h"
#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

#include <rapidcheck.h>

namespace contend::test {

class SuiteTest : public QObject {
    Q_OBJECT

private slots:
    void hashesEqualThoseOfProbierz();
    void onlyKeysThatChangeAMeasurementChangeTheHash();
    void aMatrixMakesACasePerCombination();
    void aMatrixValueIsLiteralInAnExpression();
    void aMatrixValueCannotLeaveACheckThatNeverFails();
    void aMatrixValueInTheSuitesAssertionsGivesAWarning();
    void aGlobMakesACasePerFile();
    void inputsAreFilledInOnePass();
    void nullAloneIsACheck();
    void casesPastTheLimitsAreRefused();
    void anyDamageGivesSpansInsideTheText();
};

namespace {

Loaded<Suite> suiteFrom(const std::string& text, const Path& folder = "/project") {
    return parseSuite(text, "s", manifestFrom(manifestWith("a: {ours: true, program: x, verify: v}"), folder).value);
}

std::string suiteOfOneCase(const std::string& ofCase, const std::string& ofSuite = {}) {
    return suiteWith(ofSuite + R"("cases": [{"id": "c", "instruction": "Do ${matrix.n}", )" + ofCase + "}]");
}

Strings idsOfCases(const Suite& suite) {
    Strings ids;
    std::ranges::transform(suite.cases, std::back_inserter(ids), &Case::id);
    return ids;
}

} // namespace

void SuiteTest::hashesEqualThoseOfProbierz() {
    const Sandbox sandbox;
    sandbox.copyFrom("tests/data/probierz/hash");
    const Json expected = REQUIRE(parseJson(sandbox.read("expected.json")));
    QCOMPARE(expected.size(), 19U);
    for (const auto& [name, answer] : expected.items()) {
        const Loaded<Suite> loaded = suiteFrom(sandbox.read(name));
        QCOMPARE(qt(name + loaded.value.hash), qt(name + answer["hash"].get<std::string>()));
        // That one includes the empty text, which cannot fail.
        QCOMPARE(firstRefusal(loaded.diagnostics) != nullptr, name == "20-all-assertions.json");
    }
}

void SuiteTest::onlyKeysThatChangeAMeasurementChangeTheHash() {
    const auto hash = [](const std::string& members) {
        return suiteFrom(suiteOfOneCase(R"("input": 1)", members)).value.hash;
    };
    QCOMPARE(hash(R"("keepOutputs": "all", "gates": [{"passRate": 1}], "presets": {"p": {}}, )"), hash(""));
    QCOMPARE(hash(R"("warmup": 0, "margin": 0.02, "rankBy": "wallNs", "contenders": [], )"), hash(""));
    for (const char* members : {R"("warmup": 1, )", R"("timeoutSeconds": 5, )", R"("repetitions": "auto", )"}) {
        QVERIFY2(hash(members) != hash(""), members);
    }
}

void SuiteTest::aMatrixMakesACasePerCombination() {
    const Suite suite =
        REQUIRE(suiteFrom(suiteOfOneCase(R"("matrix": {"n": [10, 2], "fast": [true]}, "files": ["in-${matrix.n}"], )"
                                         R"("input": {"n": "${matrix.n}", "name": "n${matrix.n}"}, )"
                                         R"("assertions": [{"pointer": "/n", "equals": "${matrix.n}"}])"))
                    .accepted());
    QCOMPARE(idsOfCases(suite), (Strings{"c[n=10,fast=true]", "c[n=2,fast=true]"}));
    const Case& second = suite.cases[1];
    QCOMPARE(compactJson(second.filledInput({})), R"({"n":2,"name":"n2"})");
    QCOMPARE(second.labels, (StringMap{{"n", "2"}, {"fast", "true"}}));
    QCOMPARE(second.instruction, "Do 2");
    QCOMPARE(second.assertions[0].expected, Json(2));
    QCOMPARE(second.files, std::vector<Path>{"/project/in-2"});
}

void SuiteTest::aMatrixValueIsLiteralInAnExpression() {
    const Suite suite =
        REQUIRE(suiteFrom(suiteOfOneCase(R"("matrix": {"n": [1.5]}, )"
                                         R"("assertions": [{"pointer": "/n", "matches": "^${matrix.n}$"}])"))
                    .accepted());
    QCOMPARE(suite.cases[0].assertions[0].expected, "^1\\.5$");
}

void SuiteTest::aMatrixValueCannotLeaveACheckThatNeverFails() {
    const auto faults = [](const std::string& check) {
        return suiteFrom(
                   suiteOfOneCase(R"("matrix": {"n": ["x", ""], "m": [1, 2]}, "assertions": [{"pointer": "/a", )" +
                                  check + "}]"))
            .diagnostics;
    };
    for (const char* check : {R"("includes": "${matrix.n}")", R"("matches": "^${matrix.n}")"}) {
        QCOMPARE(faults(check).size(), 1U);
        VERIFY_CONTAINS(faults(check)[0].message, "case c[n=,m=1] assertion at /a cannot fail");
    }
    VERIFY_CONTAINS(faults(R"("matches": "a[${matrix.n}]")").at(0).message, "a[] is not a regular expression");
    QVERIFY(faults(R"("equals": "${matrix.n}")").empty());
}

void SuiteTest::aMatrixValueInTheSuitesAssertionsGivesAWarning() {
    const Diagnostics found =
        suiteFrom(suiteOfOneCase(R"("matrix": {"n": [1]})",
                                 R"("assertions": [{"pointer": "/${matrix.n}", "exists": false}], )"))
            .diagnostics;
    QVERIFY(found.size() == 1 && found[0].warning);
    VERIFY_CONTAINS(found[0].message, "stays as typed");
}

void SuiteTest::aGlobMakesACasePerFile() {
    const Sandbox sandbox;
    for (const char* name : {"d/b.txt", "d/a é;.txt", "d/sub/deep/c.txt", "d/.hidden/x.txt", "d/.x.txt", "d/no.md"}) {
        sandbox.write(name, "text");
    }
    std::filesystem::create_directory_symlink("..", sandbox.path("d/loop"));
    const auto globbed = [&](const std::string& pattern) {
        return suiteFrom(suiteOfOneCase(R"("input": {"k": 1}, "glob": ")" + pattern + '"'), sandbox.path()).value;
    };
    const Suite suite = globbed("d/**/**/*.txt");
    QCOMPARE(idsOfCases(suite), (Strings{"c[file=d/a é;.txt]", "c[file=d/b.txt]", "c[file=d/sub/deep/c.txt]"}));
    QCOMPARE(inputText(suite.cases[1].filledInput({}), "file"), sandbox.path("d/b.txt").string());
    QCOMPARE(suite.cases[1].files, std::vector{sandbox.path("d/b.txt")});
    QCOMPARE(idsOfCases(globbed("./d/[bn]*")), (Strings{"c[file=d/b.txt]", "c[file=d/no.md]"}));
    QCOMPARE(idsOfCases(globbed("d/sub/**")), Strings{"c[file=d/sub/deep/c.txt]"});
}

void SuiteTest::inputsAreFilledInOnePass() {
    const Case item{.input = Json{{"${A}", Json::array({"${A}/${B}", "${C}", "${matrix.n}"})}},
                    .parameters = {{"n", "${A}"}}};
    const Json filled = item.filledInput({{"A", "${B}"}, {"B", "b"}});
    QCOMPARE(compactJson(filled), R"({"${A}":["${B}/b","${C}","${A}"]})");
    const Json input{{"a.b", "flat"}, {"a", {{"b", "deep"}, {"c", {1, 2}}}}};
    QCOMPARE(inputText(input, "a.b"), "flat");
    QCOMPARE(inputText(input, "a.c.1"), "2");
    QCOMPARE(inputText(input, "a.d"), std::nullopt);
}

void SuiteTest::nullAloneIsACheck() {
    const Suite suite = REQUIRE(suiteFrom(suiteOfOneCase(R"("assertions": [{"pointer": "/a", "equals": null}, )"
                                                         R"({"pointer": "/b", "equals": null, "exists": true}])"))
                                    .accepted());
    QCOMPARE(compactJson(suite.cases[0].assertions[0].toJson()), R"({"pointer":"/a","equals":null})");
    QCOMPARE(compactJson(suite.cases[0].assertions[1].toJson()), R"({"pointer":"/b","exists":true})");
}

void SuiteTest::casesPastTheLimitsAreRefused() {
    const auto matrix = [](int first, int second) {
        Json axes;
        for (int value = 0; value < std::max(first, second); ++value) {
            for (const auto& [key, count] : {std::pair{"n", first}, {"m", second}}) {
                if (value < count) {
                    axes[key].push_back(value);
                }
            }
        }
        return R"("matrix": )" + compactJson(axes);
    };
    QCOMPARE(REQUIRE(suiteFrom(suiteOfOneCase(matrix(1000, 100))).accepted()).cases.size(), 100'000U);
    VERIFY_CONTAINS(suiteFrom(suiteOfOneCase(matrix(9091, 11))).diagnostics.at(0).message, "limit of 100000 cases");
    const std::string large = R"(, "input": ")" + std::string(100'000, 'x') + '"';
    VERIFY_CONTAINS(suiteFrom(suiteOfOneCase(matrix(100, 100) + large)).diagnostics.at(0).message, "limit of 256 MiB");
    VERIFY_CONTAINS(suiteFrom(suiteOfOneCase(R"("input": )" + std::string(100, '['))).diagnostics.at(0).message,
                    "limit of 100 levels");
}

void SuiteTest::anyDamageGivesSpansInsideTheText() {
    const std::string whole =
        readFile(sourcePath("resources/examples/languages/suites/workloads.json"), 9999).value_or("");
    QVERIFY(!whole.empty());
    const Json document = REQUIRE(parseJson(whole));
    const Json leaves = document.flatten();
    Strings pointers;
    for (const auto& leaf : leaves.items()) {
        pointers.insert(pointers.end(), {leaf.key(), leaf.key().substr(0, leaf.key().rfind('/'))});
    }
    const std::vector<Json> values{nullptr,        "",      "${matrix.x}", -1, 1e300, true, Json::array(),
                                   Json::object(), {1, "é"}};
    QVERIFY(rc::check([&] {
        Json damaged = document;
        damaged[Json::json_pointer(*rc::gen::elementOf(pointers))] = *rc::gen::elementOf(values);
        const std::string text = prettyJson(damaged);
        const Loaded<Suite> loaded = suiteFrom(text);
        RC_ASSERT(loaded.value.hash == suiteFrom(compactJson(damaged)).value.hash);
        for (const Diagnostic& diagnostic : loaded.diagnostics) {
            RC_ASSERT(diagnostic.span->begin < diagnostic.span->end && diagnostic.span->end <= text.size());
        }
    }));
}

CONTEND_TEST(SuiteTest)

} // namespace contend::test

#include "suite_test.moc"
