#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

#include <QRegularExpression>

namespace contend::test {

class PackagingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void aMovedInstallRunsAnExampleFromAnotherFolder();
    void theDesktopFilesAreValid();
    void theManPageIsValid();
    void theReferenceIsCurrent();
    void eachShellCompletes_data();
    void eachShellCompletes();

private:
    Sandbox m_sandbox;
};

void PackagingTest::initTestCase() {
    QCOMPARE(qt(m_sandbox.run("cmake", {"--install", builtProgram(".."), "--prefix", m_sandbox.path("first")}).err),
             "");
    std::filesystem::rename(m_sandbox.path("first"), m_sandbox.path("moved"));
}

void PackagingTest::aMovedInstallRunsAnExampleFromAnotherFolder() {
    const Answer answer =
        m_sandbox.shell("PATH=$PWD/moved/bin:$PATH && mkdir elsewhere && cd elsewhere && "
                        "contend init --example compress >&2 && contend run --repetitions 1 --limit 1");
    QVERIFY2(answer.exitCode == 0, answer.err.c_str());
    VERIFY_CONTAINS(replaceAll(m_sandbox.read(answer.json().value("file", "")), " ", ""), "\"passed\":true");
}

void PackagingTest::theDesktopFilesAreValid() {
    if (!isFile(builtProgram("contend-studio"))) {
        QSKIP("This build has no desktop application.");
    }
    const Answer answer = m_sandbox.shell("cd moved/share && desktop-file-validate applications/contend.desktop && "
                                          "ls icons/hicolor/scalable/apps/contend.svg ../bin/contend-studio");
    QVERIFY2(answer.exitCode == 0, (answer.out + answer.err).c_str());
    // AppStream 1.0 warns that there is no home page, and the project has none.
    const Answer validated = m_sandbox.shell("appstreamcli validate --no-net moved/share/metainfo/*.xml");
    const qsizetype complaints =
        qt(validated.out).count(QRegularExpression("^[EW]: ", QRegularExpression::MultilineOption));
    QVERIFY2(validated.exitCode == 0 || (complaints == 1 && qt(validated.out).contains("url-homepage-missing")),
             (validated.out + validated.err).c_str());
    VERIFY_CONTAINS(m_sandbox.read("moved/share/metainfo/local.contend.Contend.metainfo.xml"),
                    "<release version=\"" CONTEND_VERSION "\"");
}

void PackagingTest::theManPageIsValid() {
    const std::string page = "moved/share/man/man1/contend.1.gz";
    QCOMPARE(qt(m_sandbox.run("mandoc", {"-Tlint", "-Wwarning", page}).out), "");
    VERIFY_CONTAINS(m_sandbox.run("mandoc", {"-Thtml", page}).out, "sh|python|node");
}

void PackagingTest::theReferenceIsCurrent() {
    QVERIFY2(m_sandbox.contend({"manual", "reference"}).out == m_sandbox.read(sourcePath("docs/reference.md")),
             "Run ./dev reference");
}

void PackagingTest::eachShellCompletes_data() {
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("completed");
    QTest::newRow("command") << "contend sche" << "schema";
    QTest::newRow("second word") << "contend benchmark author con" << "contender";
    QTest::newRow("option") << "contend author contender --lang" << "--language";
    QTest::newRow("choice") << "contend init --example lang" << "languages";
    QTest::newRow("argument") << "contend schema mani" << "manifest";
    QTest::newRow("folder") << "contend cases --harness mov" << "moved";
}

void PackagingTest::eachShellCompletes() {
    QFETCH(QString, typed);
    QFETCH(QString, completed);
    // zsh completes only at a terminal. There, the line is turned into an echo of itself.
    const StringMap scripts{
        {"bash", ". moved/share/bash-completion/completions/contend; COMP_WORDS=($TYPED); "
                 "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _contend; echo \"${COMPREPLY[@]}\""},
        {"fish", "source moved/share/fish/vendor_completions.d/contend.fish; complete -C $TYPED"},
        {"zsh",
         "zmodload zsh/zpty; zpty shell zsh -fi; "
         "zpty -w shell 'fpath+=($PWD/moved/share/zsh/site-functions); autoload compinit; compinit -uD; bindkey -e; "
         "echo RE\"\"ADY'; zpty -r shell seen '*READY*'; "
         "zpty -w shell \"$TYPED\"$'\\t\\001echo \\005 > line; exit'; zpty -r shell > /dev/null; cat line"},
    };
    m_sandbox.environment.insert("TYPED", typed);
    m_sandbox.environment.insert("HOME", qt(m_sandbox.path().native()));
    for (const auto& [shell, script] : scripts) {
        const Answer answer = m_sandbox.run(shell, {"-c", script});
        QVERIFY2(qt(answer.out).contains(completed) && answer.err.empty(),
                 (shell + ": " + answer.out + answer.err).c_str());
    }
}

CONTEND_TEST(PackagingTest)

} // namespace contend::test

#include "packaging_test.moc"
