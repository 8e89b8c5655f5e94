#include "tests/runner/arena.h"

namespace contend::test {

class QuickTest : public QObject {
    Q_OBJECT

    static Ran quick(const Arena& arena, Strings arguments) {
        arguments.insert(arguments.begin(), {"quick", "--output", "out.json"});
        Answer answer = arena.contend(arguments);
        const std::string text = arena.read("out.json");
        return {std::move(answer), text.empty() ? Json::object() : Json::parse(text)};
    }

private slots:

    void theFirstCommandIsOursAndNoFileStays() {
        const Arena arena;
        const Ran ran{arena.contend({"quick", "true", "sleep 0.3", "false"})};
        VERIFY_EXIT(ran, 0);
        VERIFY_SAME(ran.verdicts(), Strings{"commands:won"});
        VERIFY_AT(ran.json(), "/standing/ours", "true");
        VERIFY_AT(ran.json(), "/summary/false/passed", "0");
        QVERIFY(entriesOf(arena.path()).empty() && entriesOf(arena.path("../tmp")).empty());
    }

    void commandsGetTheCallersEnvironmentAndFolder() {
        Arena arena;
        arena.environment.insert("WORD", "here");
        arena.write("file", "here\n");
        const Ran ran = quick(arena, {"--shell", "--agree", "--runs", "2", "--prepare", "echo >>prepared",
                                      "echo ${WORD}", "cat file", "echo there"});
        VERIFY_AT(ran.run, "/summary/echo ${WORD}/passed", "2");
        VERIFY_AT(ran.run, "/summary/echo there/passed", "0");
        QCOMPARE(arena.read("prepared").size(), 9U);
    }

    void aParameterListGivesOneCasePerValue() {
        const Arena arena;
        const Ran ran = quick(arena, {"--runs", "1", "-L", "n", "1,2", "test {n} = 1", "test {n} = 1"});
        VERIFY_SAME(
            ran.outcomes(),
            (Strings{"commands[n=1]/test {n} = 1 (2)/1:completed:true", "commands[n=1]/test {n} = 1/1:completed:true",
                     "commands[n=2]/test {n} = 1 (2)/1:broken:false", "commands[n=2]/test {n} = 1/1:broken:false"}));
    }

    void shellOperatorsAndMissingProgramsAreRefused() {
        const Arena arena;
        const Answer piped = arena.contend({"quick", "echo a | cat", "true"});
        VERIFY_EXIT(piped, 1);
        VERIFY_CONTAINS(piped.err, "--shell");
        QCOMPARE(arena.contend({"quick", "no-such"}).detail(),
                 "contender no-such program no-such is not on PATH; install it");
    }

    void aSavedComparisonIsAProjectThatRuns() {
        const Arena arena;
        arena.write("tool.sh", "#!/bin/sh\ncat file\n");
        arena.write("file", "x");
        const Strings words{"quick", "--runs", "2", "--agree", "--save", "kept", "./tool.sh", "cat file"};
        const Ran first = arena.readAnswer(arena.contend(words));
        VERIFY_AT(first.run, "/summary/cat file/passed", "2");
        VERIFY_SAME(arena.runSuite({"--harness", "kept"}).outcomes(), first.outcomes());
        VERIFY_CONTAINS(arena.contend(words).detail(), "contend.yaml");
    }
};

CONTEND_TEST(QuickTest)

} // namespace contend::test

#include "quick_test.moc"
