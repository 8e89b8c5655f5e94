#include "tests/ui/author/desk.h"

#include <QDialog>
#include <QSignalSpy>

namespace contend::test {

class AuthorOutlineTest : public QObject {
    Q_OBJECT

private slots:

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
