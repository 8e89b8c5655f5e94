// take-screenshots FOLDER          the README's pictures, from real runs of the bundled example
// take-screenshots FOLDER survey   every page in both themes and two sizes, empty, sparse and crowded, to look through
// take-screenshots FOLDER survey de   the same in a language

#include "core/project/scaffold.h"
#include "tests/support/run_builder.h"
#include "tests/ui_support/offscreen.h"
#include "tests/ui_support/studio.h"
#include "ui/shell/preferences.h"

#include <QDir>
#include <QTabWidget>

namespace contend::test {
namespace {

void require(bool held, const char* what) {
    if (!held) {
        qFatal("failed: %s", what);
    }
}

void shoot(Studio& studio, const QString& name, int pauseMs = 600) {
    QTest::qWait(pauseMs);
    require(studio.window.grab().toImage().convertToFormat(QImage::Format_RGB888).save(name + ".png", "PNG", 0),
            "saving a picture");
}

void takeForReadme() {
    Studio studio({1280, 800});
    const Project project = initProject(studio.sandbox.path("compress"), "compress").value().project;
    studio.open({project.root});
    studio.clickCell("outline", "zstd");
    shoot(studio, "author");

    studio.press(QKeySequence("Ctrl+2"));
    studio.choose("rounds", "Exactly");
    studio.enter("roundCount", "12");
    studio.press(QKeySequence("Ctrl+R"));
    require(studio.comesToSay("runCounts", "Cases: 2 of"), "reaching the third case");
    QTest::qWait(500);
    shoot(studio, "run", 0);
    studio.click("seeResults");
    require(studio.comesToSay("verdict", "zstd"), "showing the results");
    shoot(studio, "results");

    // A higher level is a real change, for the comparison to find.
    studio.sandbox.write("compress/contend.yaml",
                         replaceAll(studio.sandbox.read("compress/contend.yaml"), "zstd -q -c", "zstd -q -9 -c"));
    require(studio.sandbox.contend({"run", "--harness", project.root, "--repetitions", "12"}).exitCode == 0,
            "running again");
    ui::theme().apply(ui::ThemeChoice::Dark);
    studio.press(QKeySequence("Ctrl+4"));
    studio.chart("");
    shoot(studio, "compare");
}

RunBuilder crowdedRun(unsigned day) {
    RunBuilder builder = largeRun(200, 12, 10, day);
    Run& run = builder.run;
    for (ContenderInfo& contender : run.contenders) {
        contender.id += "-with-a-rather-long-name[level=19,threads=8]";
    }
    run.ours = run.contenders[0].id;
    for (CaseInfo& info : run.cases) {
        info.id = "corpus/documents/annual-reports/scanned/" + info.id;
    }
    for (std::size_t place = 0; place < run.samples.size(); ++place) {
        Sample& sample = run.samples[place];
        sample.values[metric::wallNs] *= day >= 12 && sample.contender == 0 ? 1.2 : 1;
        sample.passed = place % 97 != 0 && (sample.contender != 5 || sample.caseIndex % 3 != 0);
        sample.status = place % 194 == 0 ? Status::Broken : Status::Completed;
    }
    run.gates = Json::array({{{"passRate", 1.0}}, {{"speedup", 1.25}, {"against", run.contenders[1].id}}});
    return builder;
}

void shootEveryLook(Studio& studio, const QString& name) {
    for (const ui::ThemeChoice choice : {ui::ThemeChoice::Dark, ui::ThemeChoice::Light}) {
        ui::theme().apply(choice);
        for (const QSize size : {QSize(1920, 1080), QSize(1280, 720)}) {
            studio.window.resize(size);
            shoot(studio, QString("%1-%2-%3").arg(name, ui::colors().dark ? "dark" : "light").arg(size.height()), 200);
        }
    }
}

void shootEveryPage(Studio& studio, const QString& state) {
    const QStringList pages{"author", "run", "results", "compare"};
    for (int page = 0; page < pages.size(); ++page) {
        studio.window.showPage(static_cast<ui::MainWindow::Page>(page));
        QTest::qWait(state == "crowded" ? 6000 : 1200);
        const QString name = page == 2 ? "resultTabs" : "compareTabs";
        auto* tabs = studio.shows(name) ? studio.widget<QTabWidget>(name) : nullptr;
        if (tabs == nullptr) {
            shootEveryLook(studio, state + '-' + pages[page]);
        }
        for (int tab = 0; tabs != nullptr && tab < tabs->count(); ++tab) {
            if (tabs->isTabVisible(tab)) {
                tabs->setCurrentIndex(tab);
                QTest::qWait(1000);
                shootEveryLook(studio, QString("%1-%2-%3").arg(state, pages[page]).arg(tab));
            }
        }
    }
}

void survey(const QString& state, const Run& shape, unsigned runs) {
    Studio studio;
    std::string contenders;
    for (const ContenderInfo& each : shape.contenders) {
        const std::string id = qt(each.id).section('[', 0, 0).toStdString();
        contenders += fmt::format("\n    {}: {{ours: {}, program: $CONTENDER, args: [sleep, 15, {}]}}", id, each.ours,
                                  id.starts_with("rival-2") ? "crash" : "answer");
    }
    Json cases = Json::array();
    for (const CaseInfo& info : shape.cases) {
        cases.push_back(
            {{"id", info.id}, {"instruction", "Add."}, {"assertions", {{{"pointer", "/sum"}, {"equals", 5}}}}});
    }
    for (unsigned day = 0; day < runs; ++day) {
        (runs > 1 ? crowdedRun(day) : largeRun(1, 1, 10)).publish(studio.resultsFolder());
    }
    studio.openProject(contenders, {{"repetitions", 5}, {"cases", cases}});
    shootEveryPage(studio, state);
    studio.press(QKeySequence("Ctrl+R"));
    QTest::qWait(5000);
    studio.clickCell("sampleTable", "3");
    shootEveryLook(studio, state + "-live");
}

void takeSurvey() {
    {
        Studio studio;
        shootEveryPage(studio, "empty");
    }
    survey("sparse", largeRun(1, 1, 10).run, 1);
    survey("crowded", crowdedRun(0).run, 20);
}

} // namespace
} // namespace contend::test

int main(int argc, char** argv) {
    return contend::test::withOffscreenApplication(argc, argv, [] {
        const QStringList arguments = QCoreApplication::arguments();
        if (arguments.size() < 2 || !QDir().mkpath(arguments[1]) || !QDir::setCurrent(arguments[1])) {
            qCritical("Usage: take-screenshots FOLDER [survey [LANGUAGE]]");
            return 2;
        }
        contend::ui::installLanguage(arguments.value(3, "en"));
        arguments.value(2) == "survey" ? contend::test::takeSurvey() : contend::test::takeForReadme();
        return 0;
    });
}
