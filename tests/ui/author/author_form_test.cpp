#include "core/schema/completion.h"
#include "core/syntax/json_reader.h"
#include "tests/ui/author/desk.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QRandomGenerator>

namespace contend::test {

class AuthorFormTest : public QObject {
    Q_OBJECT

private slots:

    void aWholeCaseIsWrittenWithoutTypingJson() {
        Desk desk;
        desk.trigger("addCase");
        desk.type("large");
        QVERIFY(desk.rows("problems").contains("case large has an empty instruction"));
        desk.press(Qt::Key_Tab);
        desk.type("Say \"how much\".");
        for (const QString name : {"a", "b"}) {
            desk.click("add:input");
            desk.type(name);
            desk.press(Qt::Key_Tab);
            desk.type("1000");
        }
        desk.click("add:assertions");
        desk.type("/json/sum");
        desk.enter("assertions/0/equals", "2000");
        desk.click("add:");
        desk.pick("timeoutSeconds");
        desk.type("2.5");
        desk.press(QKeySequence::Save);

        QCOMPARE(desk.rows("problems"), QStringList());
        const Json expected{{"id", "large"},
                            {"instruction", "Say \"how much\"."},
                            {"input", {{"a", 1000}, {"b", 1000}}},
                            {"assertions", Json::array({{{"pointer", "/json/sum"}, {"equals", 2000}}})},
                            {"timeoutSeconds", 2.5}};
        const Json saved = REQUIRE(parseJson(desk.sandbox.read("suites/sums.json")));
        QCOMPARE(qt(compactJson(saved["cases"][2])), qt(compactJson(expected)));
        QCOMPARE(desk.sandbox.contend({"check"}).exitCode, 0);
    }

    void aFormEditChangesNoOtherByteAndUndoesInOneStep() {
        const std::string original =
            "\xEF\xBB\xBF" + replaceAll(replaceAll(deskSuite, "Add nothing", "Add\u00A0😀\u2028"), "\n", "\r\n");
        Desk desk(original);
        desk.enter("input/a", "12345");
        QVERIFY(desk.page.saveAll());
        QCOMPARE(desk.sandbox.read("suites/sums.json"), replaceAll(original, "\"a\": 2,", "\"a\": 12345,"));
        desk.press(QKeySequence::Undo);
        QCOMPARE(desk.widget<QTextEdit>("input/a")->toPlainText(), "2");
        QVERIFY(desk.page.saveAll());
        QCOMPARE(desk.sandbox.read("suites/sums.json"), original);
    }

    void aContenderKeepsItsCommentsUnderTheForm() {
        Desk desk;
        desk.clickCell("outline", "right");
        desk.click("add:");
        desk.pick("verify");
        desk.click("kind:verify");
        desk.pick("shell");
        desk.type("grep -q 'sum: ' ${stdout}");
        desk.click("remove:parse");
        QCOMPARE(desk.text(), QString(deskManifest)
                                  .replace("parse: json\n    wrong",
                                           "verify:\n        shell: \"grep -q 'sum: ' ${stdout}\"\n    wrong"));
    }

    void everyKeyOfTheTablesCanBeAddedAndRemoved() {
        Desk desk;
        const auto exercise = [&](const QString& entry, const Shape& root, const NodePath& path) {
            desk.clickCell("outline", entry);
            const QString before = desk.text();
            for (const Field& field : placeOf(root, path).shape->fields) {
                if (field.hashed == Field::Hashed::Always || desk.shows("remove:" + qt(field.key))) {
                    continue;
                }
                desk.click("add:");
                desk.pick(qt(field.key));
                QVERIFY2(desk.text().contains(qt(field.key)), field.key.c_str());
                desk.click("remove:" + qt(field.key));
                QCOMPARE(desk.text(), before);
            }
        };
        exercise("wrong", manifestShape(), {"benchmark", "contenders", "wrong"});
        exercise("small", suiteShape(), {"cases", 0});
        exercise("sums", suiteShape(), {});
    }

    void aCheckIsExchangedWithItsValue() {
        Desk desk;
        desk.click("replace:assertions/0/equals");
        desk.pick("atLeast");
        QCOMPARE(desk.text(), QString(deskSuite).replace("\"equals\": 5.5", "\"atLeast\": 5.5"));
        desk.click("replace:assertions/0/atLeast");
        desk.pick("exists");
        desk.click("assertions/0/exists");
        QCOMPARE(desk.text(), QString(deskSuite).replace("\"equals\": 5.5", "\"exists\": false"));
    }

    void aNumberInQuotesStaysText() {
        Desk desk;
        desk.enter("input/a", "\"7\"");
        desk.enter("input/b", "[1, 2]");
        QVERIFY2(desk.text().contains("{ \"a\": \"7\", \"b\": [1, 2] }"), qPrintable(desk.text()));
        QCOMPARE(desk.widget<QTextEdit>("input/a")->toPlainText(), "\"7\"");
        QCOMPARE(desk.widget<QTextEdit>("input/b/1")->toPlainText(), "2");
    }

    void aNameThatIsTakenOverwritesNothing() {
        Desk desk;
        desk.enter("name:input/0", "b");
        desk.press(Qt::Key_Tab);
        QCOMPARE(desk.text(), deskSuite);
        VERIFY_CONTAINS(desk.textOf("authorNotice").toStdString(), "already has the key b");
        desk.enter("name:input/0", "bc");
        QVERIFY(desk.text().contains("{ \"bc\": 2, \"b\": 3.50 }"));
    }

    void aValueThatAnAliasSharesIsLeftToTheText() {
        const std::string manifest = replaceAll(deskManifest, "    wrong:", "    wrong: &rival") + "    same: *rival\n";
        Desk desk(deskSuite, manifest);
        desk.clickCell("outline", "same");
        desk.enter("command", "x");
        VERIFY_CONTAINS(desk.textOf("authorNotice").toStdString(), "alias");
        QCOMPARE(desk.text(), qt(manifest));
        QCOMPARE(desk.widget<QTextEdit>("command")->toPlainText(), "./add.sh ${input.a} 1");
    }

    void oneFieldWritesToEachCaseInTurn() {
        const QString suite = QString(deskSuite)
                                  .replace("{\"a\": 0, \"b\": 0}", "7")
                                  .replace("\"input\": { \"a\": 2, \"b\": 3.50 },", "");
        Desk desk(suite.toStdString());
        desk.clickCell("outline", "zero");
        desk.enter("input", "88");
        desk.clickCell("outline", "small");
        desk.enter("input", "9");
        QVERIFY(desk.text().contains("\"input\": 9\n"));
        desk.press(QKeySequence::Undo);
        QCOMPARE(desk.text(), QString(suite).replace(": 7", ": 88"));
    }

    void theFormFollowsTheCaret() {
        Desk desk;
        desk.caretAfter("Add nothing");
        desk.type(" at all");
        QCOMPARE(desk.textOf("formTitle"), "Case zero");
        QCOMPARE(desk.widget<QTextEdit>("instruction")->toPlainText(), "Add nothing at all.");
        desk.caretAfter("\"version");
        QCOMPARE(desk.textOf("formTitle"), "Suite sums");
    }

    void hastyClicksAndKeysNeverBreakATextAndAllUndo() {
        Desk desk;
        QRandomGenerator random(1);
        const auto any = [&](const auto& list) { return list[random.bounded(list.size())]; };
        for (const QString entry : {"small", "sums", "right"}) {
            desk.clickCell("outline", entry);
            for (int step = 0; step < 80; ++step) {
                QList<QWidget*> controls = desk.widget("form")->findChildren<QWidget*>();
                controls.removeIf([](const QWidget* control) {
                    return !control->isVisible() || (control->focusPolicy() & Qt::TabFocus) == 0 ||
                           control->objectName() == "add:cases";
                });
                QWidget* control = any(controls);
                if (control->inherits("QTextEdit")) {
                    control->setFocus();
                    QTest::keyClicks(control, any(QStringList{"a", "1", "\"", "[]", ": #", "\b\b", "{}", "\\"}));
                } else if (auto* button = qobject_cast<QAbstractButton*>(control)) {
                    button->click();
                }
                if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
                    if (!menu->isEmpty()) {
                        any(menu->actions())->trigger();
                    }
                    menu->close();
                }
                const Syntax syntax = entry == "right" ? Syntax::Yaml : Syntax::Json;
                QVERIFY2(parseDocument(desk.text().toStdString(), syntax), qPrintable(desk.text()));
                if (random.bounded(3) > 0) {
                    desk.settle();
                }
            }
            QVERIFY(desk.page.isModified());
            desk.editor()->setFocus();
            while (desk.editor()->document()->isUndoAvailable()) {
                desk.editor()->undo();
            }
            desk.settle();
            QCOMPARE(desk.text(), entry == "right" ? deskManifest : deskSuite);
        }
    }

    void everyControlHasAnAccessibleName() {
        Desk desk;
        for (const QString entry : {"small", "sums", "right", "Contenders"}) {
            desk.clickCell("outline", entry);
            for (const QWidget* control : desk.page.findChildren<QWidget*>()) {
                if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0 &&
                    !control->inherits("QTabBar")) {
                    QVERIFY2(!control->accessibleName().isEmpty(), control->metaObject()->className());
                }
            }
        }
    }
};

CONTEND_TEST(AuthorFormTest)

} // namespace contend::test

#include "author_form_test.moc"
