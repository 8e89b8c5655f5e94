#include "tests/runner/arena.h"

namespace contend::test {

class RegradeTest : public QObject {
    Q_OBJECT

    static void assertThat(const Arena& arena, const std::string& pointer, const Json& expected) {
        arena.suite(R"("cases":[{"id":"c","assertions":[)" + compactJson({{"pointer", pointer}, {"equals", expected}}) +
                    "]}]");
    }

    static Ran regrade(const Arena& arena, const Ran& origin) {
        return arena.readAnswer(arena.contend({"regrade", "--run", at(origin.run, "/runId")}));
    }

private slots:

    void aCorrectedAssertionIsJudgedWithoutStartingAnything() {
        const Arena arena;
        arena.contenders("a: {ours: true, shell: 'echo >>calls; echo 5'}\nb: {command: echo 6}\nc: {command: echo 5, "
                         "verify: 'false'}\nd: {command: 'false'}");
        assertThat(arena, "/stdout", "6\n");
        const Ran origin = arena.runSuite();
        const std::string recorded = arena.read(at(origin.json(), "/file"));
        assertThat(arena, "/stdout", "5\n");
        const Ran again = regrade(arena, origin);
        VERIFY_SAME(again.outcomes(), (Strings{"c/a/1:completed:true", "c/b/1:completed:false", "c/c/1:completed:false",
                                               "c/d/1:broken:false"}));
        VERIFY_AT(again.run, "/regradedFrom", at(origin.run, "/runId"));
        VERIFY_AT(again.sample("a"), "/metrics", at(origin.sample("a"), "/metrics"));
        QVERIFY(at(again.run, "/suite/hash") != at(origin.run, "/suite/hash"));
        QCOMPARE(arena.read("calls"), "\n");
        QVERIFY(arena.read(at(origin.json(), "/file")) == recorded);
    }

    void anAnswerThatWasNotKeptIsRefusedByName() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: echo 5}");
        assertThat(arena, "/exitCode", 0);
        const Ran sparse = arena.runSuite();
        const Ran full = arena.runSuite({"--keep-outputs", "all"});
        assertThat(arena, "/stdout", "5\n");
        VERIFY_CONTAINS(regrade(arena, sparse).detail(), "c a #1 (/stdout was not kept)");
        QCOMPARE(entriesOf(arena.results()).size(), 4U);
        VERIFY_SAME(regrade(arena, full).outcomes(), Strings{"c/a/1:completed:true"});
    }

    void aSecretIsRestoredOnlyWhileItIsTheSame() {
        Arena arena;
        arena.environment.insert("TOKEN", "first-token");
        arena.contenders("a: {ours: true, shell: echo $TOKEN, env: [TOKEN]}");
        assertThat(arena, "/stdout", "");
        const Ran origin = arena.runSuite();
        arena.suite(R"("cases":[{"id":"c","assertions":[{"pointer":"/stdout","includes":"first"}]}])");
        VERIFY_SAME(regrade(arena, origin).outcomes(), Strings{"c/a/1:completed:true"});
        QVERIFY(arena.everythingStored().find("first-token") == std::string::npos);
        arena.environment.insert("TOKEN", "other-token");
        VERIFY_CONTAINS(regrade(arena, origin).detail(), "c a #1 (it holds the secret TOKEN");
    }

    void aSecretThatWasRotatedWithinTheRunIsNeverRestored() {
        Arena arena;
        arena.environment.insert("TOKEN", "first-token");
        arena.contenders("a: {ours: true, shell: echo $TOKEN, env: [TOKEN]}");
        assertThat(arena, "/stdout", "");
        removeTree(at(arena.runSuite().json(), "/file"));
        arena.environment.insert("TOKEN", "other-token");
        const Ran origin = arena.runSuite({"--resume", "latest", "--accept-changed", "TOKEN"});
        VERIFY_CONTAINS(regrade(arena, origin).detail(), "it holds the secret TOKEN");
    }

    void aCaseAddedSinceMakesTheRunPartialAndPassesNoGate() {
        const Arena arena;
        arena.contenders("a: {ours: true, program: $T, args: [answer]}");
        arena.sumSuite();
        const Ran origin = arena.runSuite();
        arena.suite(
            R"("gates":[{"passRate":1}],"assertions":[{"pointer":"/sum","equals":5}],"cases":[{"id":"c"},{"id":"d"}])");
        VERIFY_EXIT(regrade(arena, origin), 4);
        arena.sumSuite(R"("timeoutSeconds":1,)");
        VERIFY_CONTAINS(regrade(arena, origin).detail(), "case c asks something else now");
    }

    void aCaseThatAsksSomethingElseIsRefused() {
        const Arena arena;
        arena.contenders("a: {ours: true, program: $T, args: [answer]}");
        arena.sumSuite();
        const Ran origin = arena.runSuite();
        arena.suite(R"("cases":[{"id":"c","input":2,"assertions":[{"pointer":"/sum","equals":5}]}])");
        VERIFY_CONTAINS(regrade(arena, origin).detail(), "case c asks something else now");
    }
};

CONTEND_TEST(RegradeTest)

} // namespace contend::test

#include "regrade_test.moc"
