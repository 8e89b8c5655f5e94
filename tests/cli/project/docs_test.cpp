#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

#include <QRegularExpression>

namespace contend::test {

/// A fenced block marked `sh run` is run, `sh run exit=3` must end so, and one marked `file=NAME` is saved first.
class DocsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data();
    void theMarkedCommandsRun();
    void everyCommandAndOptionShownExists();
    void everyLinkLeadsToAFile();
};

namespace {

struct FencedBlock {
    QStringList marks;
    std::string text;

    [[nodiscard]] std::string valueOf(const QString& key) const {
        return marks.filter(QRegularExpression("^" + key + "=")).value(0).section('=', 1).toStdString();
    }
};

QString textOfPage(const QString& page) {
    return qt(Sandbox().read(sourcePath(page.toStdString())));
}

std::vector<FencedBlock> blocksOf(const QString& page) {
    const QRegularExpression fenced("^```([^\n]*)\n(.*?)^```$", QRegularExpression::MultilineOption |
                                                                    QRegularExpression::DotMatchesEverythingOption);
    std::vector<FencedBlock> blocks;
    for (const QRegularExpressionMatch& match : fenced.globalMatch(textOfPage(page))) {
        blocks.push_back({match.captured(1).split(' '), match.captured(2).toStdString()});
    }
    return blocks;
}

} // namespace

void DocsTest::initTestCase_data() {
    QTest::addColumn<QString>("page");
    std::vector<Path> files = entriesOf(sourcePath("docs"));
    files.push_back(sourcePath("README.md"));
    for (const Path& file : files) {
        if (file.extension() == ".md") {
            QTest::newRow(file.filename().c_str()) << qt(file.lexically_relative(sourcePath("")).native());
        }
    }
}

void DocsTest::theMarkedCommandsRun() {
    QFETCH_GLOBAL(QString, page);
    std::string script;
    for (const FencedBlock& block : blocksOf(page)) {
        if (const std::string file = block.valueOf("file"); !file.empty()) {
            script += fmt::format("mkdir -p $(dirname {0})\nprintf %s {1} > {0}\n", file, shellQuoted({block.text}));
        } else if (const std::string exit = block.valueOf("exit"); !exit.empty()) {
            script += fmt::format("set +e\n(set -e\n{})\ncode=$?\nset -e\ntest $code = {}\n", block.text, exit);
        } else if (block.marks.contains("run")) {
            script += block.text;
        }
    }
    if (script.empty()) {
        QSKIP("The page marks no block to run.");
    }
    Sandbox sandbox;
    sandbox.environment.insert("PATH", qt(builtProgram("").native()) + ":" + sandbox.environment.value("PATH"));
    const Answer answer = sandbox.run("/bin/sh", {"-exc", script});
    QVERIFY2(answer.exitCode == 0, qPrintable(qt(answer.err).right(900)));
}

void DocsTest::everyCommandAndOptionShownExists() {
    QFETCH_GLOBAL(QString, page);
    const Sandbox sandbox;
    const QRegularExpression use("(?:^|[ `/])contend ((?:author |baseline )?[a-z]+)([^`|&;#\n]*)");
    const QRegularExpression option(" (--[a-z-]+)");
    QString shown;
    for (const FencedBlock& block : blocksOf(page)) {
        shown += block.marks.first() == "sh" ? qt(block.text) : "";
    }
    for (const QRegularExpressionMatch& span : QRegularExpression("`contend [^`]*`").globalMatch(textOfPage(page))) {
        shown += span.captured() + "\n";
    }
    shown.remove(QRegularExpression("\\\\\n|'[^'\n]*'")).replace("contend benchmark ", "contend ").replace('\n', "\n ");
    for (const QRegularExpressionMatch& command : use.globalMatch(shown)) {
        const Answer help = sandbox.shell("$CONTEND " + command.captured(1).toStdString() + " --help");
        VERIFY_CONTAINS(help.out, "contend " + command.captured(1).toStdString());
        for (const QRegularExpressionMatch& flag : option.globalMatch(command.captured(2))) {
            QVERIFY2(qt(help.out).contains(QRegularExpression(flag.captured(1) + "[ ,\n]")),
                     qPrintable(command.captured()));
        }
    }
}

void DocsTest::everyLinkLeadsToAFile() {
    QFETCH_GLOBAL(QString, page);
    const Path file = sourcePath(page.toStdString());
    QVERIFY(isFile(file));
    for (const QRegularExpressionMatch& link :
         QRegularExpression("\\]\\(([^):#]+)[)#]").globalMatch(textOfPage(page))) {
        QVERIFY2(std::filesystem::exists(file.parent_path() / link.captured(1).toStdString()),
                 qPrintable(link.captured(1)));
    }
}

CONTEND_TEST(DocsTest)

} // namespace contend::test

#include "docs_test.moc"
