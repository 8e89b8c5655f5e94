#include "tests/core/project/marked_text.h"
#include "tests/support/registry.h"

#include <QDir>

namespace contend::test {

class ManifestTest : public QObject {
    Q_OBJECT

private slots:
    void eachFaultIsRefusedAloneOnItsSpan();
    void readsEveryKeyOfAContender();
    void aMatrixMakesVariantsAndTheFirstStaysOurs();
    void allFaultsAreCollectedWithLineAndColumn();
    void anAliasBombIsRefusedByItsLimit();
    void homeIsExpandedInAMatrix();
};

void ManifestTest::eachFaultIsRefusedAloneOnItsSpan() {
    const auto ours = [](const std::string& keys) { return manifestWith("a: {ours: true, " + keys + "}"); };
    const std::vector<Fault> faults{
        {ours("«comand»: x"), "did you mean command", true},
        {ours("command: x, «shell»: y"), "has both command and shell"},
        {ours("command: x, «args»: [y]"), "has args but no program"},
        {ours("program: x, «parse»: json"), "parse does not apply"},
        {ours("program: «''»"), "empty program"},
        {ours("command: «'a | b'»"), "shell operator |", true},
        {ours("command: x, prepare: «'a > b'»"), "shell operator >", true},
        {ours("command: «'a \"b'»"), "never closes"},
        {ours("command: «[]»"), "is empty"},
        {ours("«shell»: ' '"), "is empty"},
        {ours("command: 'x é «${outptu}»'"), "unknown placeholder ${outptu}", true},
        {ours("shell: 'echo «${HOME}»'"), "unknown placeholder ${HOME}", true},
        {ours("command: 'x «${corpus.log}»'"), "unknown placeholder", true},
        {ours("command: 'x «${stdout}»'"), "has no value in command"},
        {ours("command: x, build: 'make «${input.file}»'"), "has no value in build"},
        {ours("command: x, setup: 'make «${matrix.n}»'"), "has no value in setup"},
        {ours("command: x, extract: {n: «'(a'»}"), "not a regular expression"},
        {ours("command: x, exitCodes: «[]»"), "exitCodes is empty"},
        {ours("command: x, exitCodes: [«256»]"), "whole number"},
        {ours("command: x, env: [«A=1»]"), "not the name of a variable"},
        {ours("command: x, env: [A], setEnv: {«A»: b}"), "both env and setEnv"},
        {ours("command: x, matrix: {n: «[]»}"), "has no value"},
        {ours("command: x, matrix: {n: [1, «1»]}"), "twice"},
        {ours("command: x, «<<»: base"), "unknown contender key <<"},
        {manifestWith("a: {ours: true, command: x}, b: {«ours»: true, command: x}"), "found a, b"},
        {manifestWith("a: {ours: «yes», command: x}"), "true or false"},
        {manifestWith("a: {ours: true, command: x, matrix: {n: [1]}}, «'a[n=1]'»: {command: x}"), "declared twice"},
        {replaceAll(ours("command: x"), "demo", "«my app»"), "must start with a letter", true},
        {replaceAll(ours("command: x"), "logs:", "«../up»:"), "corpus id"},
        {replaceAll(ours("command: x"), "url: logs", "url: «--upload-pack=x»"), "needs the URL"},
    };
    QCOMPARE(qt(mismatchesOf(faults, [](const std::string& text) { return manifestFrom(text).diagnostics; })), "");
}

void ManifestTest::readsEveryKeyOfAContender() {
    const Manifest manifest =
        REQUIRE(manifestFrom("appId: demo\n"
                             "owner: left alone\n"
                             "benchmark:\n"
                             "  suites: {s: ~/s.json, t: sub/t.json}\n"
                             "  tools: {py: python3 --version}\n"
                             "  corpora: {c: {url: ~/c, license: MIT, publishable: false}}\n"
                             "  contenders:\n"
                             "    p: {program: ~/p, args: [1.10, 007, ~/x, '${HOME}'], env: [A]}\n"
                             "    c:\n"
                             "      ours: true\n"
                             "      command: ~/tool 'a b' ${input.file}\n"
                             "      setEnv: {N: 1}\n"
                             "      cwd: ${corpus.c}\n"
                             "      stdin: in.txt\n"
                             "      exitCodes: [0, 1]\n"
                             "      parse: fields\n"
                             "      extract: {n: '[0-9]+'}\n"
                             "      build: [make, all]\n"
                             "      verify: {shell: 'cmp ${stdout} x'}\n"
                             "      artifacts: [tool]\n")
                    .accepted());
    const std::string home = QDir::homePath().toStdString();
    QCOMPARE(manifest.suites.at("s"), Path(home + "/s.json"));
    QCOMPARE(manifest.suites.at("t"), Path("/project/sub/t.json"));
    QCOMPARE(manifest.tools.at("py").words, (Strings{"python3", "--version"}));
    QVERIFY(manifest.corpora.at("c").url == home + "/c" && !manifest.corpora.at("c").publishable);
    QCOMPARE(manifest.contenders[1].program, home + "/p");
    QCOMPARE(manifest.contenders[1].args, (Strings{"1.10", "007", home + "/x", "${HOME}"}));
    const Contender& command = manifest.contenders[0];
    QCOMPARE(command.command->words, (Strings{home + "/tool", "a b", "${input.file}"}));
    QCOMPARE(command.setEnv, (StringMap{{"N", "1"}}));
    QCOMPARE(command.exitCodes, (std::vector{0, 1}));
    QVERIFY(command.ours && command.parse == Parse::Fields && command.stdinFile == "in.txt");
    QCOMPARE(command.build->words, (Strings{"make", "all"}));
    Strings uses;
    for (const PlaceholderUse& use : placeholdersOf(command)) {
        uses.push_back(use.key + ":" + use.name);
    }
    QCOMPARE(uses, (Strings{"command:input.file", "verify:stdout", "cwd:corpus.c"}));
}

void ManifestTest::aMatrixMakesVariantsAndTheFirstStaysOurs() {
    const Manifest manifest = REQUIRE(
        manifestFrom(
            manifestWith("z: {ours: true, program: 'z${matrix.level}', matrix: {level: [9, 1], long: [no, yes]}},"
                         "g: {command: g}"))
            .accepted());
    Strings ids;
    for (const Contender& contender : manifest.contenders) {
        ids.push_back(contender.id + (contender.ours ? " ours" : ""));
    }
    QCOMPARE(ids, (Strings{"g", "z[level=9,long=no] ours", "z[level=9,long=yes]", "z[level=1,long=no]",
                           "z[level=1,long=yes]"}));
    Contender revision = manifest.contenders[3];
    QCOMPARE(revision.program, "z1");
    revision.id += "@main";
    revision.revision = "main";
    QVERIFY(revision.isNamed("z") && revision.isNamed("z[level=1,long=no]") && !revision.isNamed("z[level=9,long=no]"));
}

void ManifestTest::allFaultsAreCollectedWithLineAndColumn() {
    const Diagnostics found = manifestFrom("\xEF\xBB\xBF"
                                           "appId: demo\r\nbenchmark:\r\n  contenders:\r\n    żółw: {comand: x}\r\n")
                                  .diagnostics;
    Strings places;
    for (const Diagnostic& diagnostic : found) {
        places.push_back(fmt::format("{}:{}", diagnostic.line, diagnostic.column));
    }
    QCOMPARE(places, (Strings{"4:12", "2:1", "3:3"}));
}

void ManifestTest::anAliasBombIsRefusedByItsLimit() {
    std::string text = manifestWith("a: {ours: true, command: x}") + "l0: &l0 [x]\n";
    for (int level = 1; level < 12; ++level) {
        text += fmt::format("l{0}: &l{0} [{1}]\n", level, join(Strings(9, fmt::format("*l{}", level - 1))));
    }
    VERIFY_CONTAINS(manifestFrom(text).diagnostics.at(0).message, "limit of 1000000 nodes");
    VERIFY_CONTAINS(manifestFrom("a: " + std::string(101, '[')).diagnostics.at(0).message, "limit of 100 levels");
}

void ManifestTest::homeIsExpandedInAMatrix() {
    const Manifest manifest =
        REQUIRE(manifestFrom(manifestWith("a: {ours: true, program: '${matrix.p}', matrix: {p: [~/x]}}")).accepted());
    QCOMPARE(manifest.contenders[0].id, "a[p=~/x]");
    QCOMPARE(manifest.contenders[0].program, QDir::homePath().toStdString() + "/x");
}

CONTEND_TEST(ManifestTest)

} // namespace contend::test

#include "manifest_test.moc"
