#include "tests/ui/author/desk.h"

#include <QDialog>
#include <QSignalSpy>

namespace contend::test {

class AuthorOutlineTest : public QObject {
    Q_OBJECT

    /// A suite that names the rival and the case in every place where it can, and has such words as data too.
    static std::string suiteNaming(const std::string& rival, const std::string& id) {
        return replaceAll(replaceAll(R"({
  "schema": "ai.wisent.probierz.benchmark.suite.v1", "id": "sums", "version": "1",
  "contenders": ["right", "RIVAL", "wrongly"],
  "assertions": [{"pointer": "/stdout", "exists": true, "contenders": ["RIVAL[n=1]"]}],
  "cases": [
    {"id": "CASE", "instruction": "wrong", "matrix": {"k": [1, 2]}, "input": {"contenders": ["wrong"], "cases": ["small"]},
     "commands": {"RIVAL": "echo wrong"}, "unsupported": {"RIVAL[n=2]": "wrong"},
     "assertions": [{"pointer": "/stdout", "equals": "wrong", "contenders": ["RIVAL", "right", "wrongly"]}]},
    {"id": "other", "instruction": "small", "unsupported": "wrong"}
  ],
  "presets": {"wrong": {"contenders": ["right", "RIVAL"], "cases": ["CASE[k=1]", "other"]}, "small": {"cases": ["CASE"]}},
  "gates": [{"speedup": 2, "against": "RIVAL[n=1]"}, {"passRate": 1, "contenders": ["RIVAL"]}]
})",
                                     "RIVAL", rival),
                          "CASE", id);
    }

private slots:

    void theSuitesFollowARenamedContenderOrCase() {
        Desk desk(suiteNaming("wrong", "small"), R"(appId: adders
benchmark:
  suites: {sums: suites/sums.json}
  contenders:
    right: {ours: true, command: echo}
    wrong: {command: echo, matrix: {n: [1, 2]}}
    wrongly: {command: echo}
)");
        QCOMPARE(desk.rows("problems"), QStringList());
        for (const auto& [from, to] : {std::pair{"wrong", "other-way"}, {"small", "tiny"}}) {
            desk.clickCell("outline", from);
            desk.press(Qt::Key_F2);
            desk.type(to);
            desk.press(Qt::Key_Return);
        }
        QVERIFY(desk.page.saveAll());
        QCOMPARE(desk.sandbox.read("suites/sums.json"), suiteNaming("other-way", "tiny"));
        QCOMPARE(desk.sandbox.contend({"check"}).exitCode, 0);
    }

    void aCaseIsDuplicatedRenamedAndRemoved() {
        Desk desk;
        desk.clickCell("outline", "small");
        desk.press(QKeySequence("Ctrl+D"));
        QCOMPARE(desk.textOf("formTitle"), "Case small-2");
        desk.press(Qt::Key_F2);
        desk.type("twin");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.rows("outline").join(' '), "Contenders right wrong sums small twin zero");
        desk.press(QKeySequence::Delete);
        QCOMPARE(desk.text(), deskSuite);
        QCOMPARE(desk.textOf("formTitle"), "Case zero");
        desk.press(QKeySequence::Undo);
        QVERIFY(desk.rows("outline").contains("twin"));
    }

    void theCopyOfOurContenderIsARival() {
        Desk desk;
        desk.clickCell("outline", "right");
        desk.click("duplicateButton");
        QCOMPARE(desk.textOf("formTitle"), "Contender right-2");
        QCOMPARE(desk.rows("problems"), QStringList());
        desk.trigger("addContender");
        desk.type("true");
        QVERIFY2(desk.text().endsWith("    rival:\n      command: \"true\"\n"), qPrintable(desk.text()));
    }

    void aSuiteIsDuplicatedRenamedAndUndeclared() {
        Desk desk;
        QSignalSpy shown(&desk.page, &ui::AuthorPage::suiteShown);
        desk.clickCell("outline", "sums");
        desk.press(QKeySequence("Ctrl+D"));
        desk.press(Qt::Key_F2);
        desk.type("more");
        desk.press(Qt::Key_Return);
        QCOMPARE(shown.last().first(), "more");
        QVERIFY(desk.page.saveAll());
        QCOMPARE(desk.sandbox.contend({"check"}).exitCode, 0);
        VERIFY_CONTAINS(desk.sandbox.read("contend.yaml"), "more: suites/sums-2.json");
        desk.clickCell("outline", "more");
        desk.press(QKeySequence::Delete);
        QVERIFY(desk.page.saveAll());
        QCOMPARE(desk.sandbox.read("contend.yaml"), deskManifest);
        QVERIFY(isFile(desk.sandbox.path("suites/sums-2.json")));
    }

    void scaffoldsAreWrittenAndShown() {
        Desk desk;
        desk.trigger("addSuite");
        QTest::keyClicks(desk.widget("scaffoldId"), "sums\r");
        QVERIFY(desk.shows("scaffoldRefusal"));
        QTest::keyClicks(desk.widget("scaffoldId"), "-too\r");
        desk.settle();
        QCOMPARE(desk.textOf("fileName"), "sums-too.json");
        desk.trigger("addScript");
        QTest::keyClicks(desk.widget("scaffoldId"), "third\r");
        desk.settle();
        QCOMPARE(desk.textOf("formTitle"), "Contender third");
        QVERIFY(!desk.page.isModified());
    }

    void theFilterNarrowsTheOutlineAndMovesNothing() {
        Desk desk;
        QTest::keyClicks(desk.widget("outlineFilter"), "ZER");
        desk.settle();
        QCOMPARE(desk.rows("outline").join(' '), "sums zero");
        QCOMPARE(desk.textOf("formTitle"), "Case small");
    }

    void anotherProjectReplacesEverything() {
        Desk desk;
        desk.enter("id", "changed");
        const Path manifest = desk.sandbox.write("other/contend.yaml", "");
        desk.page.openProject({manifest.parent_path(), "other", manifest});
        desk.settle();
        QCOMPARE(desk.rows("outline"), QStringList{"Contenders"});
        QVERIFY(!desk.page.isModified());
        desk.enter("appId", "other");
        desk.trigger("addContender");
        desk.type("cat");
        QCOMPARE(desk.text(),
                 "appId: other\nbenchmark:\n  contenders:\n    ours:\n      ours: true\n      command: cat\n");
    }
};

CONTEND_TEST(AuthorOutlineTest)

} // namespace contend::test

#include "author_outline_test.moc"
