#include "tests/support/run_builder.h"
#include "tests/ui_support/studio.h"
#include "ui/shell/preferences.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>

namespace contend::test {

class ShellTest : public QObject {
    Q_OBJECT

    static void openStarter(Studio& studio) {
        QCOMPARE(studio.sandbox.contend({"init"}).exitCode, 0);
        studio.open({studio.sandbox.path()});
    }

    static Answer withoutDisplay(Sandbox& sandbox, const char* program, const Strings& arguments) {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            sandbox.environment.remove(name);
        }
        return sandbox.run(builtProgram(program), arguments);
    }

    /// A table of which the run has nothing to say, or the button of an empty state that offers none.
    static bool isUnused(const QWidget* widget) {
        return widget->isHidden() ||
               (widget->parentWidget()->isHidden() && widget->parentWidget()->property("role") == "card");
    }

private slots:

    void cleanup() {
        QSettings().clear();
        ui::theme().apply(ui::ThemeChoice::Light);
    }

    void theStudioRunsASuiteWithNoDisplay() {
        Sandbox sandbox;
        QCOMPARE(sandbox.contend({"init"}).exitCode, 0);
        const Answer answer = withoutDisplay(sandbox, "contend-studio", {"--run", "--repetitions", "1"});
        QVERIFY2(answer.exitCode == 0, answer.err.c_str());
        QVERIFY(isFile(answer.json().value("file", "")));
    }

    void theWindowSaysSoWhereThereIsNoDisplay() {
        Sandbox sandbox;
        const Answer answer = withoutDisplay(sandbox, "contend", {"gui", "a.json", "b.json"});
        QCOMPARE(answer.exitCode, 1);
        VERIFY_CONTAINS(answer.detail(), "there is no display");
    }

    void anExampleIsMadeAndThenListedAsRecent() {
        TestedStudio studio;
        studio.click("tryExample");
        studio.widget<QLineEdit>("projectFolder")->setText(qt(studio.sandbox.write("taken", "").string()));
        studio.click("createProject");
        QVERIFY(studio.comesToSay("projectRefusal", "taken"));
        studio.widget<QLineEdit>("projectFolder")->setText(qt(studio.sandbox.path("try").string()));
        studio.click("createProject");
        QVERIFY(studio.rows("outline").contains("zstd"));

        TestedStudio next;
        next.clickCell("recentProjects", "try");
        QVERIFY(next.rows("outline").contains("zstd"));
    }

    void theSuiteOnTopFollowsTheEditorAndIsTheOneThatRuns() {
        TestedStudio studio;
        QCOMPARE(studio.sandbox.contend({"init"}).exitCode, 0);
        QCOMPARE(studio.sandbox.contend({"author", "suite", "--suite", "zeta"}).exitCode, 0);
        studio.open({studio.sandbox.path("contend.yaml")});
        QTRY_COMPARE_WITH_TIMEOUT(studio.widget<QComboBox>("suite")->count(), 2, patienceMs);
        studio.choose("suite", "zeta");
        QCOMPARE(studio.textOf("fileName"), "zeta.json");
        studio.clickCell("outline", "starter");
        QCOMPARE(studio.widget<QComboBox>("suite")->currentText(), "starter");
        studio.clickCell("outline", "zeta");
        studio.press(QKeySequence("Ctrl+2"));
        QVERIFY(studio.comesToSay("commandLine", "--suite zeta"));
    }

    void theEditorsKeysDoNotReachItFromAnotherPage() {
        TestedStudio studio;
        openStarter(studio);
        studio.clickCell("outline", "add");
        studio.enter("instruction", "Edited");
        studio.press(QKeySequence("Ctrl+3"));
        studio.press(QKeySequence::Undo);
        studio.press(QKeySequence("Ctrl+1"));
        QVERIFY(studio.textOf("editor").contains("Edited"));
        QVERIFY(studio.window.isWindowModified());
        studio.press(QKeySequence::Save);
    }

    void theThemeAndTheLayoutAreRemembered() {
        int width = 0;
        {
            TestedStudio studio;
            studio.press(QKeySequence("Ctrl+3"));
            studio.window.findChild<QMenu*>("themes")->actions().last()->trigger();
            QVERIFY(studio.window.grab().toImage().pixelColor(800, 600).lightness() < 60);
            auto* panes = studio.widget<QSplitter>("resultPanes");
            QTest::mousePress(panes->handle(1), Qt::LeftButton, {}, {1, 100});
            QTest::mouseMove(panes->handle(1), {121, 100});
            QTest::mouseRelease(panes->handle(1), Qt::LeftButton);
            width = panes->sizes().first();
            QVERIFY(width > 300);
            QVERIFY(studio.window.close());
        }
        QCOMPARE(ui::savedTheme(), ui::ThemeChoice::Dark);
        TestedStudio studio;
        studio.press(QKeySequence("Ctrl+3"));
        QCOMPARE(studio.widget<QSplitter>("resultPanes")->sizes().first(), width);
    }

    void everyPageFitsASmallScreenAndNamesItsControls() {
        TestedStudio studio;
        largeRun(3, 12, 2, 0).publish(studio.resultsFolder());
        largeRun(3, 12, 2, 1).publish(studio.resultsFolder());
        studio.openProject("{ours: {ours: true, command: 'true'}}", Json::object());
        for (const char* page : {"Ctrl+3", "Ctrl+4"}) {
            studio.press(QKeySequence(page));
            QVERIFY(studio.comesToSay("verdict", ""));
        }
        const QSize least = studio.window.minimumSizeHint();
        QVERIFY2(least.width() <= 1200 && least.height() <= 640,
                 qPrintable(QString("%1×%2").arg(least.width()).arg(least.height())));

        QStringList unnamed;
        for (QWidget* each : studio.window.findChildren<QWidget*>()) {
            const bool control = each->inherits("QAbstractButton") || each->inherits("QAbstractItemView") ||
                                 each->inherits("QLineEdit") || each->inherits("QComboBox");
            // Qt's own parts of a control speak through that control.
            const bool part = each->focusPolicy() == Qt::NoFocus || each->objectName().startsWith("qt_") ||
                              each->window() != &studio.window || each->parentWidget()->inherits("QTabBar");
            if (control && !part && !isUnused(each) && each->accessibleName().isEmpty() &&
                each->property("text").toString().isEmpty()) {
                unnamed << each->metaObject()->className() + (' ' + each->objectName());
            }
        }
        QCOMPARE(unnamed.join(", "), "");
    }
};

CONTEND_TEST(ShellTest)

} // namespace contend::test

#include "shell_test.moc"
