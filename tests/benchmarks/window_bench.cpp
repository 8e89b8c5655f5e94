// Prints the window's speed figures as one JSON object. Arguments name the groups to measure; by default all of
// them, which `measure` lists.

#include "core/record/journal_writer.h"
#include "core/record/sample_json.h"
#include "core/record/store.h"
#include "core/stats/interval.h"
#include "tests/support/run_builder.h"
#include "tests/ui_support/offscreen.h"
#include "tests/ui_support/studio.h"
#include "ui/author/author_page.h"
#include "ui/run/run_page.h"

#include <QAbstractItemView>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <fstream>
#include <malloc.h>
#include <thread>

namespace contend::test {
namespace {

void insist(const Result<>& done) {
    if (!done) {
        qFatal("%s", done.error().detail().c_str());
    }
}

double milliseconds(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double threadMilliseconds() {
    timespec now{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Does `act` inside the event loop and runs it until `done`, and then a little longer for the painting. A stall is
/// the time between two turns of the loop; `stallCpuMs` leaves out what other processes took of it.
Json watchLoop(const std::function<void()>& act, const std::function<bool()>& done, int afterMs = 700) {
    QEventLoop loop;
    QElapsedTimer clock;
    QTimer turn;
    double last = 0;
    double lastCpu = threadMilliseconds();
    double stall = 0;
    double stallCpu = 0;
    std::optional<double> took;
    bool acted = false;
    turn.setTimerType(Qt::PreciseTimer);
    turn.callOnTimeout([&] {
        const double now = milliseconds(clock);
        const double cpu = threadMilliseconds();
        stall = std::max(stall, now - std::exchange(last, now));
        stallCpu = std::max(stallCpu, cpu - std::exchange(lastCpu, cpu));
        if (!std::exchange(acted, true)) {
            act();
        } else if (!took && done()) {
            took = now;
        } else if (took && now > *took + afterMs) {
            loop.quit();
        } else if (now > 5 * patienceMs) {
            qFatal("the window never got there");
        }
    });
    clock.start();
    turn.start(1);
    loop.exec();
    return {{"stallMs", stall}, {"stallCpuMs", stallCpu}, {"doneMs", *took}};
}

Json casesOf(std::size_t count) {
    Json list = Json::array();
    while (list.size() < count) {
        list.push_back({{"id", fmt::format("case-{}", list.size())},
                        {"instruction", "Add the numbers."},
                        {"input", {{"a", list.size()}, {"b", 3}}},
                        {"assertions", {{{"pointer", "/exitCode"}, {"equals", 0}}}}});
    }
    return list;
}

void openDemo(Studio& studio, std::size_t cases = 1) {
    studio.openProject("{ours: {ours: true, command: 'true'}}", {{"cases", casesOf(cases)}});
    QTest::qWait(500);
}

std::function<bool()> untilShown(Studio& studio, const QString& name) {
    return [target = studio.window.findChild<QWidget*>(name)] { return target->isVisible(); };
}

/// From a key press until the whole suite has been checked again: the median of 15 presses.
Json typing(bool onOneLine) {
    Studio studio;
    openDemo(studio, 1000);
    if (onOneLine) {
        studio.sandbox.write("main.json", compactJson(Json::parse(studio.sandbox.read("main.json"))));
        studio.open({studio.sandbox.path()});
    }
    studio.clickCell("outline", "case-500");
    QWidget* editor = studio.widget("editor");
    const auto* page = studio.window.findChild<ui::AuthorPage*>();
    std::map<std::string, std::vector<double>> figures;
    for (int press = 0; press < 15; ++press) {
        const Json one = watchLoop([&] { QTest::keyClick(editor, ' '); }, [&] { return page->isSettled(); }, 100);
        for (const auto& [name, value] : one.items()) {
            figures[name].push_back(value.get<double>());
        }
    }
    Json medians;
    for (const auto& [name, values] : figures) {
        medians[name] = medianEstimate(values).value;
    }
    return medians;
}

/// 100,000 samples reach the journal in about five seconds, while the Run page watches.
Json streaming() {
    Studio studio;
    const Run run = largeRun(250, 4, 100).run;
    JournalWriter journal;
    insist(studio.beginJournal(journal, run));
    openDemo(studio);
    studio.press(QKeySequence("Ctrl+2"));
    studio.click("watch");
    const QAbstractItemModel* rows = studio.widget<QAbstractItemView>("sampleTable")->model();
    std::jthread writer;
    const auto write = [&] {
        for (std::size_t place = 0; place < run.samples.size(); ++place) {
            insist(journal.append(sampleJson(run, run.samples[place], {}) + '\n'));
            std::this_thread::sleep_for(std::chrono::milliseconds(place % 100 == 0 ? 5 : 0));
        }
    };
    return watchLoop([&] { writer = std::jthread(write); },
                     [&] { return std::cmp_equal(rows->rowCount(), run.samples.size()); });
}

/// With each tab of the results shown in turn.
Json opening() {
    Studio studio;
    const Path file = largeRun(250, 4, 100).publish(studio.resultsFolder());
    Json figures = watchLoop([&] { studio.window.openPaths({file}); }, untilShown(studio, "resultTabs"));
    for (const char* tab : {"Cases", "Samples", "Scaling", "Details"}) {
        const Json shown = watchLoop([&] { studio.showTab("resultTabs", tab); }, [] { return true; });
        for (const char* name : {"stallMs", "stallCpuMs"}) {
            figures[name] = std::max(figures[name], shown[name]);
        }
    }
    return figures;
}

Json comparing() {
    Studio studio;
    const std::vector files{largeRun(250, 4, 100, 0).publish(studio.resultsFolder()),
                            largeRun(250, 4, 100, 1).publish(studio.resultsFolder())};
    return watchLoop([&] { studio.window.openPaths(files); }, untilShown(studio, "compareTabs"));
}

Json history() {
    Studio studio;
    for (unsigned day = 0; day < 1000; ++day) {
        largeRun(10, 3, 10, day).publish(studio.resultsFolder());
    }
    openDemo(studio);
    studio.press(QKeySequence("Ctrl+4"));
    studio.chart("");
    QTest::qWait(500);
    const auto* chart = studio.window.findChild<QWidget*>("history")->findChild<ui::ChartView*>();
    return watchLoop([&] { studio.showTab("compareTabs", "History"); },
                     [&] { return !chart->frame().chart().isEmpty(); });
}

/// Each figure of one turn, by contender and metric: the median of its samples.
using Turn = std::map<std::pair<std::string, std::string>, double>;

Turn turnOf(const Run& run) {
    std::map<Turn::key_type, std::vector<double>> values;
    for (const Sample& sample : run.samples) {
        for (const std::size_t metric : {metric::wallNs, metric::peakRssBytes}) {
            values[{run.contenders[sample.contender].id, run.metrics[metric].name}].push_back(sample.value(metric));
        }
    }
    Turn medians;
    for (const auto& [figure, all] : values) {
        medians[figure] = medianEstimate(all).value;
    }
    return medians;
}

/// The same two programs from the window and from a terminal, in pairs of short turns whose order alternates (ABBA), so
/// that a machine's drift cancels. One does a fixed amount of work and so feels what the window takes from it; the
/// other waits for the clock.
Json readings() {
    const int pairs = qEnvironmentVariableIsSet("PAIRS") ? qEnvironmentVariableIntValue("PAIRS") : 150;
    Studio studio;
    studio.openProject("{cpu: {ours: true, shell: 'i=0; while [ $i -lt 1500 ]; do i=$((i+1)); done'}, "
                       "clock: {command: sleep 0.002}}",
                       {{"repetitions", 100}, {"cases", casesOf(1)}});
    const auto* page = studio.window.findChild<ui::RunPage*>();
    std::vector<double> liveUpdates;
    QObject::connect(page->findChild<QAbstractItemView*>("sampleTable")->model(), &QAbstractItemModel::rowsInserted,
                     page, [&] { liveUpdates.back() += page->isRunning() && page->isVisible() ? 1 : 0; });
    const auto take = [&](bool inWindow) {
        if (inWindow) {
            liveUpdates.push_back(0);
            QEventLoop loop;
            QObject::connect(page, &ui::RunPage::runningChanged, &loop,
                             [&](bool going) { going ? void() : loop.quit(); });
            QTimer::singleShot(0, &loop, [&] { QTest::keySequence(&studio.window, QKeySequence("Ctrl+R")); });
            loop.exec();
        } else if (const Answer answer = studio.sandbox.contend({"run"}); answer.exitCode != 0) {
            // The window stands still meanwhile, since this thread waits.
            qFatal("%s", answer.err.c_str());
        }
        // What the window still has to draw must not fall into the next turn.
        QTest::qWait(100);
        return turnOf(findRun(studio.resultsFolder(), "latest").value());
    };

    std::map<Turn::key_type, std::map<std::string, std::vector<double>>> series;
    for (int pair = 0; pair < pairs; ++pair) {
        std::map<bool, Turn> turns;
        for (const bool inWindow : {pair % 2 == 0, pair % 2 != 0}) {
            turns[inWindow] = take(inWindow);
        }
        for (const auto& [figure, value] : turns[true]) {
            series[figure]["window"].push_back(value);
            series[figure]["terminal"].push_back(turns[false].at(figure));
            series[figure]["logs"].push_back(std::log(value / turns[false].at(figure)));
        }
    }
    Json figures{{"pairs", pairs}, {"liveUpdatesPerTurn", medianEstimate(liveUpdates).value}};
    for (const auto& [figure, each] : series) {
        const Estimate ratio = ratioFromLogs(each.at("logs"));
        figures[figure.first][figure.second] = {{"window", medianEstimate(each.at("window")).value},
                                                {"terminal", medianEstimate(each.at("terminal")).value},
                                                {"ratio", ratio.value},
                                                {"low", ratio.low},
                                                {"high", ratio.high}};
    }
    return figures;
}

/// The most memory that this process has held since the last call.
double takePeakMegabytes() {
    const QString status = qt(readSystemFile("/proc/self/status"));
    ::malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5;
    return status.section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

/// The two newest runs have all cases in five rounds, and the others ten of them.
void writeProject(Studio& studio, std::size_t cases, std::size_t contenders, unsigned runs) {
    for (unsigned day = 0; day < runs; ++day) {
        largeRun(day + 2 < runs ? 10 : cases, contenders, 5, day).publish(studio.resultsFolder());
    }
    Json entries;
    while (entries.size() < contenders) {
        entries[fmt::format("c{}", entries.size())] = {{"ours", entries.empty()}, {"command", "true"}};
    }
    studio.writeProject(compactJson(entries), {{"repetitions", 5}, {"cases", casesOf(cases)}});
}

/// A walk through every page of one project.
Json pages(std::size_t cases, std::size_t contenders, unsigned runs) {
    using Page = ui::MainWindow::Page;
    Studio studio;
    writeProject(studio, cases, contenders, runs);
    takePeakMegabytes();
    Json figures;
    const auto step = [&](const char* name, const std::function<void()>& act, const std::function<bool()>& done) {
        figures[name] = watchLoop(act, done);
        figures[name]["peakMB"] = takePeakMegabytes();
    };
    const auto always = [] { return true; };
    const auto untilDrawn = [&](const char* name) {
        return [chart = studio.window.findChild<QWidget*>(name)->findChild<ui::ChartView*>()] {
            return chart->isVisible() && !chart->frame().chart().isEmpty();
        };
    };
    const auto sort = [&](const char* name, const char* table, int column) {
        const auto* view = studio.widget<QTableView>(table);
        const QPoint place(view->columnViewportPosition(column) + 15, 10);
        bool sorted = false;
        const QObject listener;
        QObject::connect(view->model(), &QAbstractItemModel::layoutChanged, &listener, [&] { sorted = true; });
        step(
            name, [&] { QTest::mouseClick(view->horizontalHeader()->viewport(), Qt::LeftButton, {}, place); },
            [&] { return sorted; });
    };
    auto* author = studio.window.findChild<ui::AuthorPage*>();
    const auto checked = [author] { return author->isSettled(); };
    const auto key = [&](const char* name, const char* target, Qt::Key pressed) {
        step(name, [widget = studio.widget(target), pressed] { QTest::keyClick(widget, pressed); }, checked);
    };

    step("open the project", [&] { studio.window.openPaths({studio.sandbox.path()}); }, checked);
    key("Author, go to the last case", "outline", Qt::Key_End);
    key("Author, a key in the text", "editor", Qt::Key_Space);
    key("Author, a key in the form", "instruction", Qt::Key_X);
    step("Author, save", [&] { author->saveAll(); }, always);
    step(
        "Run, the plan", [&] { studio.window.showPage(Page::Run); },
        [title = studio.window.findChild<QLabel*>("planTitle")] { return title->text().startsWith("Samples"); });
    step("Results, open", [&] { studio.window.showPage(Page::Results); }, untilShown(studio, "resultTabs"));
    step("Results, the case matrix", [&] { studio.showTab("resultTabs", "Cases"); }, untilDrawn("distribution"));
    step("Results, the scaling", [&] { studio.showTab("resultTabs", "Scaling"); }, untilDrawn("scaling"));
    step("Results, the samples", [&] { studio.showTab("resultTabs", "Samples"); }, always);
    sort("Results, sort the samples", "sampleTable", 5);
    key("Results, filter the samples", "sampleSearch", Qt::Key_1);
    step("Compare, open", [&] { studio.window.showPage(Page::Compare); }, untilDrawn("bothRuns"));
    sort("Compare, sort the changes", "changes", 0);
    step("Compare, the history", [&] { studio.showTab("compareTabs", "History"); }, untilDrawn("history"));
    return figures;
}

int measure() {
    const QStringList asked = QCoreApplication::arguments().mid(1);
    Json figures = Json::object();
    const std::vector<std::pair<const char*, std::function<Json()>>> groups{
        {"typing", [] { return typing(false); }},
        {"oneLine", [] { return typing(true); }},
        {"streaming", streaming},
        {"opening", opening},
        {"comparing", comparing},
        {"history", history},
        {"readings", readings},
        {"small", [] { return pages(10, 3, 10); }},
        {"large", [] { return pages(10'000, 20, 1000); }}};
    for (const auto& [name, group] : groups) {
        if (asked.isEmpty() || asked.contains(name)) {
            figures[name] = group();
        }
    }
    std::puts(prettyJson(figures).c_str());
    return figures.empty() ? 2 : 0;
}

} // namespace
} // namespace contend::test

int main(int argc, char** argv) {
    return contend::test::withOffscreenApplication(argc, argv, contend::test::measure);
}
