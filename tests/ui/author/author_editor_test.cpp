#include "core/project/suite.h"
#include "tests/ui/author/desk.h"
#include "ui/author/outline_model.h"

#include <QApplication>
#include <QToolTip>
#include <rapidcheck.h>

namespace contend::test {

class AuthorEditorTest : public QObject {
    Q_OBJECT

private slots:

    void aRefusalAppearsAndClearsWhileTyping() {
        Desk desk;
        QCOMPARE(desk.rows("problems"), QStringList());
        desk.caretAfter("\"id\": \"zero");
        for (int count = 0; count < 4; ++count) {
            desk.press(Qt::Key_Backspace);
        }
        desk.type("small");
        const Project project{desk.sandbox.path(), "adders", desk.sandbox.path("contend.yaml")};
        const Loaded<Suite> loaded = parseSuite(desk.text().toStdString(), "sums", loadManifest(project).value);
        QCOMPARE(desk.rows("problems"), QStringList{qt(loaded.diagnostics.at(0).message)});
        QCOMPARE(desk.squiggles(), QStringList{"\"small\""});
        QCOMPARE(desk.textOf("fieldProblem"), "case small is declared twice");
        QCOMPARE(desk.rows("outline", 0, ui::OutlineModel::RefusalsRole).join(""), "000101");
        desk.type("2");
        QCOMPARE(desk.rows("problems") + desk.squiggles(), QStringList());
    }

    void squigglesLandAfterAccentsEmojiTabsAndCrlf() {
        const std::string suite = replaceAll(deskSuite, "Add the numbers.\",", "é😀é\",\t\"lbels\": {},\t\"😀\": 1,");
        const std::string manifest = replaceAll(deskManifest, "parse: json\n    wrong", "prse: json\n    wrong");
        Desk desk("\xEF\xBB\xBF" + replaceAll(suite, "\n", "\r\n"), "# 😀é\r\n" + replaceAll(manifest, "\n", "\r\n"));
        QCOMPARE(desk.squiggles(), (QStringList{"\"lbels\"", "\"😀\""}));
        desk.clickCell("outline", "right");
        QCOMPARE(desk.squiggles(), QStringList{"prse"});
    }

    void positionsAndOffsetsAgreeWithQt() {
        QVERIFY(rc::check([] {
            const auto parts =
                *rc::gen::scale(20, rc::gen::container<Strings>(rc::gen::element<std::string>("a", "é", "€", "😀")));
            const std::string text = join(parts, "");
            const ui::TextIndex index(text);
            std::size_t offset = 0;
            int position = 0;
            for (std::size_t at = 0; at <= parts.size(); ++at) {
                if (at % 37 == 0 || at == parts.size()) {
                    RC_ASSERT(index.positionOf(offset) == position && index.offsetOf(position) == offset);
                }
                offset += at < parts.size() ? parts[at].size() : 0;
                position += at < parts.size() ? static_cast<int>(qt(parts[at]).size()) : 0;
            }
        }));
    }

    void textThatDoesNotParseKeepsTheOutlineAndRestsTheForm() {
        Desk desk;
        const QStringList outline = desk.rows("outline");
        desk.caretAfter("\"small\",");
        desk.type(",");
        VERIFY_CONTAINS(desk.rows("problems").value(0).toStdString(), "not valid JSON");
        QCOMPARE(desk.rows("outline"), outline);
        QVERIFY(!desk.widget("instruction")->isEnabled());
        desk.press(Qt::Key_Backspace);
        QVERIFY(desk.widget("instruction")->isEnabled());
    }

    void f8WalksThroughAllFilesAndFixesApply() {
        Desk desk(replaceAll(deskSuite, "\"version\"", "\"verison\""),
                  replaceAll(deskManifest, "ours: true", "ours: true\n      cwdd: ."));
        desk.caretAfter("{");
        desk.press(Qt::Key_F8);
        QCOMPARE(desk.editor()->textCursor().position(), desk.text().indexOf("\"verison\""));
        desk.press(Qt::Key_F8);
        QCOMPARE(desk.editor()->textCursor().position(), desk.text().indexOf("cwdd"));
        desk.press(QKeySequence("Alt+Return"));
        QVERIFY(desk.text().contains("cwd: ."));
        desk.clickCell("problems", "unknown suite key", 1);
        QCOMPARE(desk.text(), deskSuite);
        QCOMPARE(desk.rows("problems"), QStringList());
    }

    void aKeyAndItsValueAreCompleted() {
        Desk desk;
        desk.caretAfter("\"version\": \"1\",");
        desk.press(Qt::Key_Return);
        desk.type("\"keep");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.editor()->textCursor().selectedText(), "\"failures\"");
        desk.press(QKeySequence("Ctrl+Space"));
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.text(), QString(deskSuite).replace("\"1\",", "\"1\",\n  \"keepOutputs\": \"all\","));
    }

    void hoveringOverAKeyShowsItsHelp() {
        Desk desk;
        desk.caretAfter("\"instr");
        const QPoint point = desk.editor()->cursorRect().center();
        QHelpEvent hover(QEvent::ToolTip, point, desk.editor()->viewport()->mapToGlobal(point));
        QApplication::sendEvent(desk.editor()->viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text().toStdString(), "What the contender is asked to do");
        QToolTip::hideText();
    }

    void theTextIsColouredAndBracketsArePaired() {
        Desk desk(replaceAll(deskSuite, "Add the numbers.", "]}"));
        desk.caretAfter("\"cases\": [");
        const auto pair = desk.editor()->marks(ui::CodeEditor::Layer::Brackets);
        QCOMPARE(pair.size(), 2);
        QCOMPARE(pair[1].cursor.selectionStart(), desk.text().lastIndexOf(']'));
        QTRY_VERIFY(!desk.editor()->textCursor().block().layout()->formats().isEmpty());
        QVERIFY(!desk.page.isModified());
    }

    void findGoesRoundAndReplacingUndoesInOneStep() {
        Desk desk;
        desk.caretAfter("\"zero\"");
        desk.press(QKeySequence::Find);
        desk.type("/JSON/sum");
        QCOMPARE(desk.textOf("findCount"), "2 of 2");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.textOf("findCount"), "1 of 2");
        QCOMPARE(desk.textOf("formTitle"), "Case small");
        QTest::keyClicks(desk.widget("replacementText"), "/total");
        desk.click("replaceAll");
        QCOMPARE(desk.text(), QString(deskSuite).replace("/json/sum", "/total"));
        desk.click("undoButton");
        QCOMPARE(desk.text(), deskSuite);
    }

    void aSuiteOnOneLineCanBeSpreadWithItsHashUnchanged() {
        const std::string flat = replaceAll(replaceAll(deskSuite, "\n", ""), "nothing", std::string(3000, 'x'));
        Desk desk(flat);
        desk.click("spreadOverLines");
        QVERIFY(desk.text().contains("\n        \"b\": 3.50\n"));
        const Manifest manifest =
            loadManifest({desk.sandbox.path(), "adders", desk.sandbox.path("contend.yaml")}).value;
        const Suite onDisk = REQUIRE(loadSuite("sums", manifest).accepted());
        QCOMPARE(parseSuite(desk.text().toStdString(), "sums", manifest).value.hash, onDisk.hash);
    }

    void anEditThatBrokenTextPreventsNamesTheLine() {
        Desk desk(replaceAll(deskSuite, "\"small\",", "\"small\",,"));
        desk.trigger("addCase");
        VERIFY_CONTAINS(desk.textOf("authorNotice").toStdString(), "sums.json:6:21: is not valid JSON");
        desk.caretAfter(",,");
        desk.press(Qt::Key_Backspace);
        QVERIFY(!desk.shows("authorNotice"));
    }

    void enterAndTabFollowTheIndentation() {
        Desk desk;
        desk.clickCell("outline", "wrong");
        desk.caretAfter("    wrong:");
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Tab);
        desk.type("# a");
        QVERIFY(desk.text().contains("wrong:\n        # a\n"));
        desk.press(Qt::Key_Backtab);
        QVERIFY(desk.text().contains("wrong:\n      # a\n"));
        desk.press(Qt::Key_F6);
        QVERIFY(desk.widget("form")->isAncestorOf(QApplication::focusWidget()));
    }
};

CONTEND_TEST(AuthorEditorTest)

} // namespace contend::test

#include "author_editor_test.moc"
