#include "tests/runner/arena.h"

namespace contend::test {

class RepositoriesTest : public QObject {
    Q_OBJECT

    static std::string commitCorpus(const Arena& arena, const std::string& text) {
        arena.write("origin/words.txt", text);
        return std::string(trimmed(
            arena.shell("cd origin && git init -q && git add -A && git commit -qm words && git rev-parse HEAD").out));
    }

    static void readCorpus(const Arena& arena, const std::string& more = {}) {
        const std::string reader = "cwd: '${corpus.k}', shell: 'cat words.txt; echo spoilt >words.txt; git remote; "
                                   "git rev-list --count HEAD; find .git -type f -links +1 -o -name alternates'";
        arena.contenders(fmt::format("a: {{ours: true, {0}}}\nb: {{{0}}}", reader),
                         "corpora: {k: {url: origin, license: MIT" + more + "}}");
        arena.suite(R"("cases":[{"id":"c","assertions":[{"pointer":"/stdout","equals":"second\n1\n"}]}])");
    }

    /// A project whose program is built from a script that sleeps. The commit tagged `old` has the short sleep.
    static void commitSlowdown(const Arena& arena, const std::string& ours) {
        arena.contenders("a: " + ours);
        arena.suite(R"("cases":[{"id":"c","assertions":[{"pointer":"/stdout","exists":true}]}])");
        arena.write(".gitignore", "made\ntest-results\n");
        arena.write("source.sh", "#!/bin/sh\necho old\n");
        arena.shell("git init -q && git add -A && git commit -qm old && git tag old");
        arena.write("source.sh", "#!/bin/sh\nsleep 0.3; echo new\n");
    }

private slots:

    void eachContenderGetsItsOwnCloneAtThePinnedCommit() {
        const Arena arena;
        commitCorpus(arena, "first\n");
        const std::string pinned = commitCorpus(arena, "second\n");
        readCorpus(arena);
        const Strings passing{"c/a/1:completed:true", "c/b/1:completed:true"};
        const Ran ran = arena.runSuite();
        VERIFY_SAME(ran.outcomes(), passing);
        VERIFY_AT(ran.run, "/corpora/0/commit", pinned);
        VERIFY_AT(ran.run, "/corpora/0/license", "MIT");
        VERIFY_CONTAINS(arena.read("contend.lock"), pinned);

        commitCorpus(arena, "third\n");
        removeTree(arena.path("../cache"));
        VERIFY_SAME(arena.runSuite().outcomes(), passing);
        removeTree(arena.path("origin"));
        VERIFY_SAME(arena.runSuite().outcomes(), passing);
    }

    void aFailedDownloadLeavesNothingHalfMade() {
        const Arena arena;
        readCorpus(arena);
        VERIFY_CONTAINS(arena.runSuite().detail(), "corpus k cannot be fetched from origin");
        QVERIFY(!isFile(arena.path("contend.lock")));
        commitCorpus(arena, "second\n");
        arena.write("contend.lock",
                    compactJson({{"version", 1}, {"corpora", {{"k", {{"commit", std::string(40, 'a')}}}}}}));
        VERIFY_CONTAINS(arena.runSuite().err, "delete the corpus from contend.lock");
        QVERIFY(entriesOf(arena.path("../cache/contend/corpora")).empty());
        QVERIFY(entriesOf(arena.results()).empty());
    }

    void anUnpublishableCorpusRefusesOutputBeforeAnythingRuns() {
        const Arena arena;
        commitCorpus(arena, "second\n");
        readCorpus(arena, ", publishable: false");
        VERIFY_EXIT(arena.runSuite({"--output", "out.json"}), 1);
        QVERIFY(entriesOf(arena.results()).empty() && !isFile(arena.path("out.json")));
        VERIFY_AT(arena.runSuite().run, "/corpora/0/publishable", "false");
    }

    void aRevisionRunsInTheSameRoundsAndTheCheckoutIsUntouched_data() {
        QTest::addColumn<QString>("ours");
        QTest::newRow("built") << "{ours: true, command: ./made, build: cp source.sh made}";
        QTest::newRow("built into the state")
            << "{ours: true, command: '${state}/p', build: 'cp source.sh ${state}/p'}";
        QTest::newRow("interpreted") << "{ours: true, command: env A=1 nice -n 0 sh source.sh}";
        QTest::newRow("in a script") << "{ours: true, shell: 'true; ./source.sh | cat'}";
    }

    void aRevisionRunsInTheSameRoundsAndTheCheckoutIsUntouched() {
        QFETCH(QString, ours);
        const Arena arena;
        commitSlowdown(arena, ours.toStdString());
        const std::string snapshot = "find .git source.sh -type f | sort | xargs sha256sum";
        const std::string before = arena.shell(snapshot).out;
        const Ran ran = arena.runSuite({"--against", "old"});
        VERIFY_EXIT(ran, 3);
        VERIFY_AT(ran.sample("a"), "/output/stdout", "new\n");
        VERIFY_AT(ran.sample("a@old"), "/output/stdout", "old\n");
        QCOMPARE(ran.samples("a").size(), ran.samples("a@old").size());
        VERIFY_SAME(ran.verdicts(), Strings{"c:unopposed"});
        QCOMPARE(arena.shell(snapshot).out, before);
    }

    void aRevisionIsRefusedWhereBothSidesWouldBeOneProgram_data() {
        QTest::addColumn<QString>("ours");
        QTest::newRow("on PATH, with data inside") << "{ours: true, command: cat source.sh}";
        QTest::newRow("built, but run from PATH") << "{ours: true, command: cat source.sh, build: 'true'}";
        QTest::newRow("another's script, with data inside") << "{ours: true, command: python3 -m json.tool s.json}";
        QTest::newRow("elsewhere") << "{ours: true, program: /bin/cat}";
    }

    void aRevisionIsRefusedWhereBothSidesWouldBeOneProgram() {
        QFETCH(QString, ours);
        const Arena arena;
        commitSlowdown(arena, ours.toStdString());
        VERIFY_CONTAINS(arena.runSuite({"--against", "old"}).detail(), "both sides would be one program");
    }

    void noAbsolutePathOrLinkLeadsARevisionBackToTheWorkTree() {
        const Arena arena;
        const std::string root = canonical(arena.path());
        create_symlink(arena.path("source.sh"), arena.path("link"));
        commitSlowdown(arena, "{ours: true, shell: " + compactJson("cd '" + root + "' && ./source.sh") + "}");
        VERIFY_AT(arena.runSuite({"--against", "old", "--runs", "1"}).sample("a@old"), "/output/stdout", "old\n");
        arena.contenders("a: {ours: true, command: ./link}");
        VERIFY_CONTAINS(arena.runSuite({"--against", "old"}).detail(), "leads back into the work tree");
    }

    void anUnknownRevisionIsRefused() {
        const Arena arena;
        commitSlowdown(arena, "{ours: true, command: ./source.sh}");
        VERIFY_CONTAINS(arena.runSuite({"--against", "older"}).detail(), "has no such revision");
    }
};

CONTEND_TEST(RepositoriesTest)

} // namespace contend::test

#include "repositories_test.moc"
