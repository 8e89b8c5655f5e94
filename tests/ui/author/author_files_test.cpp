#include "tests/ui/author/desk.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QSignalSpy>

namespace contend::test {

class AuthorFilesTest : public QObject {
    Q_OBJECT

    static bool closeWith(Desk& desk, QMessageBox::StandardButton answer) {
        QTimer::singleShot(0, &desk.page, [answer] {
            QTest::mouseClick(qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(answer),
                              Qt::LeftButton);
        });
        return desk.page.confirmClose();
    }

private slots:

    void changesOnDiskAreTakenInAgainAndAgain() {
        Desk desk;
        for (const std::string id : {"first", "second"}) {
            REQUIRE(replaceFile(desk.sandbox.path("suites/sums.json"), replaceAll(deskSuite, "small", id)));
            QTRY_VERIFY_WITH_TIMEOUT(desk.rows("outline").contains(qt(id)), patienceMs);
        }
        QVERIFY(!desk.page.isModified());
    }

    void aFileThatComesBackIsTakenIn() {
        Desk desk;
        removeTree(desk.sandbox.path("suites/sums.json"));
        VERIFY_CONTAINS(desk.textOf("fileBanner").toStdString(), "does not exist");
        desk.sandbox.write("suites/sums.json", replaceAll(deskSuite, "small", "back"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.rows("outline").contains("back"), patienceMs);
        QVERIFY(!desk.shows("fileBanner"));
    }

    void aChangeOnDiskIsNeverOverwrittenUnasked() {
        Desk desk;
        desk.enter("id", "mine");
        const std::string theirs = replaceAll(deskSuite, "zero", "theirs");
        desk.sandbox.write("suites/sums.json", theirs);
        QVERIFY(!desk.page.saveAll());
        QCOMPARE(desk.sandbox.read("suites/sums.json"), theirs);
        desk.click("keepEdits");
        QVERIFY(desk.page.saveAll());
        QCOMPARE(desk.sandbox.read("suites/sums.json"), replaceAll(deskSuite, "small", "mine"));
    }

    void undoBringsBackWhatAReloadReplaced() {
        Desk desk;
        desk.enter("id", "mine");
        desk.sandbox.write("suites/sums.json", replaceAll(deskSuite, "zero", "theirs"));
        desk.click("reloadFile");
        QVERIFY(desk.text().contains("theirs") && !desk.text().contains("mine") && !desk.page.isModified());
        desk.click("undoButton");
        QVERIFY(desk.text().contains("mine") && desk.page.isModified());
    }

    void aFileThatCannotBeSavedKeepsItsEdits() {
        Desk desk;
        QSignalSpy saved(&desk.page, &ui::AuthorPage::saved);
        desk.enter("id", "mine");
        desk.clickCell("outline", "right");
        removeTree(desk.sandbox.path("suites"));
        desk.sandbox.write("suites", "a file in the folder's place");
        QVERIFY(!closeWith(desk, QMessageBox::Save));
        VERIFY_CONTAINS(desk.textOf("fileBanner").toStdString(), "cannot be written");
        QVERIFY(desk.text().contains("mine") && desk.page.isModified() && saved.isEmpty());
        removeTree(desk.sandbox.path("suites"));
        desk.click("saveAgain");
        QCOMPARE(desk.sandbox.read("suites/sums.json"), replaceAll(deskSuite, "small", "mine"));
        QVERIFY(!desk.shows("fileBanner") && saved.size() == 1);
    }

    void aFileThatIsNotUtf8IsNotTouched() {
        const std::string latin1 = replaceAll(deskSuite, "nothing", "caf\xE9");
        Desk desk(latin1);
        VERIFY_CONTAINS(desk.textOf("fileBanner").toStdString(), "not UTF-8");
        QCOMPARE(desk.rows("problems").size(), 1);
        desk.editor()->setFocus();
        desk.type("x");
        desk.trigger("addCase");
        QVERIFY(desk.page.saveAll());
        QCOMPARE(desk.sandbox.read("suites/sums.json"), latin1);
        desk.sandbox.write("suites/sums.json", deskSuite);
        QTRY_COMPARE_WITH_TIMEOUT(desk.text(), deskSuite, patienceMs);
        QVERIFY(!desk.editor()->isReadOnly());
    }

    void editsLeaveMixedLineEndingsAndEveryOtherByteAlone() {
        std::string mixed = "\xEF\xBB\xBF";
        for (std::size_t number = 0; const std::string_view line : split(trimmed(deskSuite), '\n')) {
            mixed.append(line).append(std::array{"\r\n", "\n", "\n", "\r"}.at(number++ % 4));
        }
        mixed = replaceAll(mixed, "the numbers", "the\u2029numbers");
        Desk desk(mixed);
        desk.enter("id", "first");
        desk.clickCell("outline", "zero");
        desk.enter("id", "second");
        QVERIFY(desk.page.saveAll());
        const std::string edited = replaceAll(replaceAll(mixed, "small", "first"), "zero", "second");
        QCOMPARE(desk.sandbox.read("suites/sums.json"), edited);

        desk.caretAfter("\"cases\": [");
        desk.press(Qt::Key_Return);
        QVERIFY(desk.page.saveAll());
        QCOMPARE(desk.sandbox.read("suites/sums.json"), replaceAll(edited, "\"cases\": [\r", "\"cases\": [\r    \r"));
    }

    void aSuiteOnOneLineIsShownFoldedAndSavedOnOneLine() {
        Json suite = Json::parse(deskSuite);
        while (suite["cases"].size() < 60) {
            const std::string id = fmt::format("case-{}", suite["cases"].size());
            suite["cases"].push_back(suite["cases"][0]);
            suite["cases"].back()["id"] = id;
        }
        const std::string flat = compactJson(suite);
        Desk desk(flat);
        QVERIFY(desk.editor()->blockCount() >= 60 && !desk.page.isModified());
        desk.enter("id", "first");
        QVERIFY(desk.page.saveAll());
        desk.clickCell("outline", "case-40");
        desk.enter("id", "second");
        QVERIFY(desk.page.saveAll());
        QCOMPARE(desk.sandbox.read("suites/sums.json"),
                 replaceAll(replaceAll(flat, "small", "first"), "case-40", "second"));
    }

    void aDeletedFileCanBeSavedBack() {
        const std::string crlf = replaceAll(deskSuite, "\n", "\r\n");
        Desk desk(crlf);
        removeTree(desk.sandbox.path("suites/sums.json"));
        desk.click("createFile");
        QCOMPARE(desk.sandbox.read("suites/sums.json"), crlf);
        QCOMPARE(desk.rows("problems"), QStringList());
    }

    void editsOutliveTheDeclarationOfTheirSuite() {
        Desk desk;
        desk.enter("id", "mine");
        desk.clickCell("outline", "sums");
        desk.press(QKeySequence::Delete);
        QVERIFY(desk.page.saveAll());
        VERIFY_CONTAINS(desk.sandbox.read("suites/sums.json"), "mine");
    }

    void closingAsksOnlyAboutEdits() {
        Desk desk;
        QSignalSpy modified(&desk.page, &ui::AuthorPage::modifiedChanged);
        QVERIFY(desk.page.confirmClose());
        desk.enter("id", "mine");
        QVERIFY(!closeWith(desk, QMessageBox::Cancel));
        QVERIFY(closeWith(desk, QMessageBox::Discard));
        QCOMPARE(desk.sandbox.read("suites/sums.json"), deskSuite);
        QVERIFY(closeWith(desk, QMessageBox::Save));
        VERIFY_CONTAINS(desk.sandbox.read("suites/sums.json"), "mine");
        QCOMPARE(static_cast<QList<QVariantList>>(modified), (QList<QVariantList>{{true}, {false}}));
    }
};

CONTEND_TEST(AuthorFilesTest)

} // namespace contend::test

#include "author_files_test.moc"
