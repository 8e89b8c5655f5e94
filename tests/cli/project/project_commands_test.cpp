#include "core/syntax/json_reader.h"
#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

namespace contend::test {

class ProjectCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void suitesAnswersAsProbierzDoes();
    void theRootIsNamedOrFoundUpward();
    void anAppMustBeNamedAmongSeveral();
    void checkListsEveryFaultWithItsPlace();
    void filesSavedOnWindowsReadTheSame();
    void otherEncodingsAreRefusedByName();
    void quickPassesOnEveryCharacterOrRefuses();
    void casesFollowsTheFilters();
    void usersTextCannotSteerTheTerminal();
    void theSchemasAcceptTheExamplesAndRefuseAFault();
};

void ProjectCommandsTest::suitesAnswersAsProbierzDoes() {
    const Sandbox sandbox;
    sandbox.copyFrom("tests/data/probierz/harness");
    const std::string recorded = sandbox.read(sourcePath("tests/data/probierz/answers/suites.json"));
    QCOMPARE(qt(prettyJson(sandbox.contend({"benchmark", "suites", "demo"}).json())),
             qt(prettyJson(REQUIRE(parseJson(replaceAll(recorded, "/srv/harness", sandbox.path().native()))))));
    const std::string table = sandbox.contend({"suites", "--text"}).out;
    VERIFY_CONTAINS(table, "0d831d6d63d6");
    VERIFY_CONTAINS(table, "the manifest names this file for suite missing");
}

void ProjectCommandsTest::theRootIsNamedOrFoundUpward() {
    const Sandbox sandbox;
    VERIFY_CONTAINS(sandbox.contend({"suites"}).detail(), "nor a folder above it");
    QCOMPARE(sandbox.shell("$CONTEND init one && $CONTEND init two").exitCode, 0);
    const auto app = [&](const std::string& script) { return sandbox.shell(script).json().value("appId", ""); };
    QCOMPARE(app("cd one/suites && $CONTEND suites"), "one");
    QCOMPARE(app("cd one && PROBIERZ_HARNESS_DIR=../two $CONTEND suites"), "two");
    QCOMPARE(app("PROBIERZ_HARNESS_DIR=two $CONTEND suites --harness one"), "one");
    VERIFY_CONTAINS(sandbox.contend({"suites", "--harness", "one/suites"}).detail(),
                    "named by --harness, holds neither");
}

void ProjectCommandsTest::anAppMustBeNamedAmongSeveral() {
    const Sandbox sandbox;
    sandbox.copyFrom("tests/data/probierz/harness");
    QCOMPARE(sandbox.contend({"init"}).json()["appId"], "my-cafe");
    VERIFY_CONTAINS(sandbox.contend({"suites"}).detail(), "holds these: my-cafe, demo");
    VERIFY_CONTAINS(sandbox.contend({"suites", "../demo"}).detail(), "holds no app ../demo");
    QCOMPARE(sandbox.contend({"suites", "demo"}).json()["appId"], "demo");
}

void ProjectCommandsTest::checkListsEveryFaultWithItsPlace() {
    const Sandbox sandbox;
    sandbox.contend({"init"});
    QCOMPARE(sandbox.contend({"check", "--text"}).out, "1 suite, 1 case, 2 contenders: 0 refusals, 0 warnings\n");
    std::string suite = replaceAll(sandbox.read("suites/starter.json"), "\"b\": 3", "\"b\": \"${B}\"");
    sandbox.write("suites/starter.json", suite);
    QCOMPARE(sandbox.contend({"check"}).exitCode, 0);

    suite = replaceAll(replaceAll(suite, "/sum", "sum"), "repetitions", "repetition");
    const std::string file = sandbox.write("suites/starter.json", suite);
    sandbox.write("contend.yaml", sandbox.read("contend.yaml") + "      arg: [x]\n");
    const Answer text = sandbox.contend({"check", "--text"});
    QCOMPARE(text.exitCode, 1);
    VERIFY_CONTAINS(text.out, "contend.yaml:16:7: unknown contender key arg; did you mean args?");
    VERIFY_CONTAINS(text.out, file + ":5:3: unknown suite key repetition");
    VERIFY_CONTAINS(text.out, file + ":10:31: warning: ${B} is not declared");
    VERIFY_CONTAINS(text.out, file + ":12:21: case add pointer sum is not a JSON Pointer");
    const Answer json = sandbox.contend({"check"});
    QVERIFY(json.exitCode == 1 && json.json()["problems"].size() == 4 && json.json()["ok"] == false);
    QCOMPARE(json.failure()["failure_point"], "benchmark.manifest");
}

void ProjectCommandsTest::filesSavedOnWindowsReadTheSame() {
    const Sandbox sandbox;
    sandbox.contend({"init", "--example", "languages"});
    const Answer clean = sandbox.contend({"suites"});
    QCOMPARE(clean.json()["suites"][0]["cases"], 5);
    for (const char* file : {"contend.yaml", "suites/workloads.json"}) {
        sandbox.write(file, "\xEF\xBB\xBF" + replaceAll(sandbox.read(file), "\n", "\r\n"));
    }
    QCOMPARE(sandbox.contend({"suites"}).out, clean.out);

    QCOMPARE(sandbox.contend({"author", "suite", "--suite", "more"}).exitCode, 0);
    VERIFY_CONTAINS(sandbox.read("contend.yaml"), "workloads.json\r\n    more: suites/more.json\r\n");
}

void ProjectCommandsTest::otherEncodingsAreRefusedByName() {
    const Sandbox sandbox;
    sandbox.contend({"init"});
    for (const std::string file : {"suites/starter.json", "contend.yaml"}) {
        std::string wide = "\xFF\xFE";
        for (const char letter : sandbox.read(file)) {
            wide += {letter, '\0'};
        }
        sandbox.write(file, "\r\n\"caf\xE9\"");
        VERIFY_CONTAINS(sandbox.contend({"check", "--text"}).out, file + ":2:5: is not UTF-8 text");
        sandbox.write(file, wide);
        VERIFY_CONTAINS(sandbox.contend({"check"}).detail(),
                        file + ": is not UTF-8 text; save it with the encoding UTF-8");
    }
}

void ProjectCommandsTest::quickPassesOnEveryCharacterOrRefuses() {
    const Sandbox sandbox;
    const std::string name = "a\x7F\u0085\u2028z";
    sandbox.write(name, "");
    const Answer answer = sandbox.contend({"quick", "--runs", "1", "cat " + name, "cat -- " + name});
    QCOMPARE(answer.json()["summary"].front()["passed"], 1);
    VERIFY_CONTAINS(sandbox.shell(R"sh($CONTEND quick true "cat $(printf 'caf\351')")sh").detail(), "is not UTF-8");
}

void ProjectCommandsTest::casesFollowsTheFilters() {
    const Sandbox sandbox;
    sandbox.contend({"init", "--example", "languages"});
    const auto ids = [&](Strings options) {
        options.insert(options.begin(), "cases");
        Strings found;
        for (const Json& entry : sandbox.contend(options).json().value("cases", Json::array())) {
            found.push_back(entry.value("id", ""));
        }
        return found;
    };
    QCOMPARE(ids({}).size(), 5U);
    QCOMPARE(ids({"--case", "primes", "--limit", "2"}), (Strings{"primes[size=10000]", "primes[size=100000]"}));
    QCOMPARE(ids({"--label", "size=1000000"}), Strings{"primes[size=1000000]"});
    VERIFY_CONTAINS(sandbox.contend({"cases", "--case", "sot"}).detail(), "sort, threads");
    VERIFY_CONTAINS(sandbox.contend({"cases", "--text"}).out, "python: CPython runs");
}

void ProjectCommandsTest::usersTextCannotSteerTheTerminal() {
    const Sandbox sandbox;
    sandbox.contend({"init"});
    const std::string suite = replaceAll(sandbox.read("suites/starter.json"), "\"add\"", "\"a\\u001b[2J\"");
    for (const std::string& text : {suite, replaceAll(suite, "/sum", "sum")}) {
        sandbox.write("suites/starter.json", text);
        const Answer answer = sandbox.shell("for verb in cases check suites; do $CONTEND $verb --text 2>&1; done");
        VERIFY_CONTAINS(answer.out, "a\\u001b[2J");
        QVERIFY(answer.out.find('\x1b') == std::string::npos);
    }
}

void ProjectCommandsTest::theSchemasAcceptTheExamplesAndRefuseAFault() {
    const Sandbox sandbox;
    const auto validates = [&](const std::string& kind, const std::string& text) {
        sandbox.write("schema.json", sandbox.contend({"schema", kind}).out);
        sandbox.write("given.json", text);
        return sandbox.run("/usr/bin/python3", {"-m", "jsonschema", "-i", "given.json", "schema.json"}).exitCode == 0;
    };
    const std::string suite = sandbox.read(sourcePath("resources/examples/languages/suites/workloads.json"));
    QVERIFY(validates("suite", suite));
    QVERIFY(validates("suite", sandbox.read(sourcePath("resources/examples/search/suites/patterns.json"))));
    QVERIFY(validates("suite", sandbox.read(sourcePath("tests/data/probierz/hash/19-null-checks-dropped.json"))));
    QVERIFY(!validates("suite", replaceAll(suite, "agrees", "agree")));
    const std::string manifest = R"({"appId": "a", "owner": 1, "benchmark": {"contenders": {"a": {"args": [3]}}}})";
    QVERIFY(validates("manifest", manifest));
    QVERIFY(!validates("manifest", replaceAll(manifest, "args", "cwd")));
}

CONTEND_TEST(ProjectCommandsTest)

} // namespace contend::test

#include "project_commands_test.moc"
