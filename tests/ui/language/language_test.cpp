#include "tests/support/run_builder.h"
#include "tests/ui_support/studio.h"
#include "ui/shell/preferences.h"

#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace contend::test {

class LanguageTest : public QObject {
    Q_OBJECT

    /// One contender is right and one is wrong, so that a run has verdicts, failures and a gate to word.
    static void openDuel(Studio& studio) {
        const Json assertions = Json::array({{{"pointer", "/stdout"}, {"includes", "yes"}}});
        studio.openProject(
            "{right: {ours: true, command: echo yes}, wrong: {command: echo no}}",
            {{"repetitions", 2},
             {"cases", Json::array({{{"id", "a"}, {"instruction", "Agree."}, {"assertions", assertions}}})},
             {"gates", Json::array({{{"passRate", 1}}, {{"speedup", 2}, {"against", "wrong"}}})}});
    }

    static void verifyEnglish(const std::string& text) {
        static const QRegularExpression german("[äöüß]|gewinnt|besteh|bestanden|Runde|Lauf|Messung|Fall|Teilnehmer");
        QVERIFY(!text.empty());
        QVERIFY2(!qt(text).contains(german), text.c_str());
    }

private slots:

    void cleanup() {
        QSettings().clear();
        ui::installLanguage("en");
    }

    void theRealProgramComparesTwoFilesInTheLanguageThatTheMenuChose() {
        if (QStandardPaths::findExecutable("Xvfb").isEmpty() || QStandardPaths::findExecutable("xdotool").isEmpty()) {
            QSKIP("a real window needs Xvfb and xdotool");
        }
        Studio studio;
        QMenu* languages = studio.window.findChild<QMenu*>("languages");
        languages->popup({});
        studio.pick("Deutsch");
        QVERIFY(studio.comesToSay("windowMessages", "started again"));
        QSettings settings;
        settings.sync();
        Sandbox& sandbox = studio.sandbox;
        sandbox.write("config/contend/contend-studio.conf", sandbox.read(settings.fileName().toStdString()));
        rename(largeRun(2, 2, 3, 0).publish(sandbox.path()), sandbox.path("A.json"));
        rename(largeRun(2, 2, 3, 1).publish(sandbox.path()), sandbox.path("B.json"));

        const auto display = sandbox.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset"});
        const auto stop = qScopeGuard([&] {
            display->terminate();
            finish(*display);
        });
        QVERIFY(display->waitForReadyRead(patienceMs));
        sandbox.environment.insert("DISPLAY", ':' + QString(display->readAllStandardOutput().trimmed()));
        sandbox.environment.insert("QT_QPA_PLATFORM", "xcb");
        // Qt would start a session bus of its own, and libdbus leaks when the program ends.
        sandbox.environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        sandbox.environment.insert("XDG_CONFIG_HOME", qt(sandbox.path("config").native()));
        const auto program = sandbox.start(builtProgram("contend"), {"gui", "A.json", "B.json"});
        // The title names the runs once their comparison is shown.
        QCOMPARE(sandbox
                     .shell("timeout 100 xdotool search --sync --onlyvisible --name '^B.json gegen A.json' "
                            "windowfocus --sync && xdotool key ctrl+q")
                     .exitCode,
                 0);
        QCOMPARE(finish(*program).exitCode, 0);
    }

    void theWindowSpeaksGermanWhileWhatItStoresStaysEnglish() {
        ui::installLanguage("de");
        Studio studio;
        openDuel(studio);
        QCOMPARE(studio.window.menuBar()->actions().first()->text(), "&Datei");
        QCOMPARE(studio.textOf("formTitle"), "Fall a");
        QCOMPARE(studio.widget("instruction")->accessibleDescription(), "Was der Teilnehmer tun soll, in Worten.");

        studio.enter("instruction", " ");
        QCOMPARE(studio.rows("problems"), QStringList{"case a has an empty instruction"});
        studio.press(QKeySequence::Undo);
        studio.press(QKeySequence("Ctrl+R"));
        studio.click("seeResults");
        QVERIFY(studio.comesToSay("verdict", "right gewinnt: besteht öfter als wrong."));

        int stored = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(studio.sandbox.path())) {
            if (entry.is_regular_file()) {
                verifyEnglish(studio.sandbox.read(entry.path()));
                stored += entry.path().extension() == ".json" || entry.path().extension() == ".jsonl" ? 1 : 0;
            }
        }
        QCOMPARE(stored, 3);
    }

    void theCommandLineStaysEnglishInAGermanLocale() {
        Studio studio;
        openDuel(studio);
        studio.sandbox.environment.insert("LANGUAGE", "de");
        studio.sandbox.environment.insert("LC_ALL", "de_DE.UTF-8");
        for (const char* form : {"--json", "--text"}) {
            const Answer answer = studio.sandbox.run(builtProgram("contend-studio"), {"--run", form});
            VERIFY_CONTAINS(answer.out, "passes at least");
            verifyEnglish(answer.out + answer.err);
        }
        QCOMPARE(studio.sandbox.run(builtProgram("contend-studio"), {"--run", "--suite", "x"}).detail(),
                 "no suite x is declared; declared suites: main");
    }

    void polishHasItsThreePluralForms() {
        ui::installLanguage("pl");
        const auto keys = [](int count) {
            return QCoreApplication::translate("contend::ui::AnswerModel", "%n keys", nullptr, count);
        };
        QCOMPARE((QStringList{keys(2), keys(5), keys(22)}), (QStringList{"2 klucze", "5 kluczy", "22 klucze"}));
    }

    void aLanguageWithoutAFileGetsEnglish() {
        ui::installLanguage("de");
        ui::installLanguage("fr");
        QCOMPARE(Studio().window.menuBar()->actions().first()->text(), "&File");
    }
};

CONTEND_TEST(LanguageTest)

} // namespace contend::test

#include "language_test.moc"
