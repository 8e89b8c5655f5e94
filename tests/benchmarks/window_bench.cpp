// Prints the window's speed figures as one JSON object. Arguments name the groups to measure; by default all of
// typing, streaming, opening, comparing, history and readings.

#include "core/record/journal_writer.h"
#include "core/record/sample_json.h"
#include "core/record/store.h"
#include "core/stats/interval.h"
#include "tests/support/run_builder.h"
#include "tests/ui_support/offscreen.h"
#include "tests/ui_support/studio.h"
#include "ui/author/author_page.h"

#include <QAbstractItemView>
#include <QElapsedTimer>
#include <QEventLoop>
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

void openDemo(Studio& studio, std::size_t cases = 1, std::size_t rounds = 1) {
    Json list = Json::array();
    while (list.size() < cases) {
        list.push_back({{"id", fmt::format("case-{}", list.size())},
                        {"instruction", "Add the numbers."},
                        {"input", {{"a", list.size()}, {"b", 3}}},
                        {"assertions", {{{"pointer", "/exitCode"}, {"equals", 0}}}}});
    }
    // A fixed amount of work: a program that spins until the clock says so would hide what the window takes from it.
    studio.openProject("{ours: {ours: true, shell: 'i=0; while [ $i -lt 15000 ]; do i=$((i+1)); done'}}",
                       {{"repetitions", rounds}, {"cases", list}});
    QTest::qWait(500);
}

std::function<bool()> untilShown(Studio& studio, const QString& name) {
    return [target = studio.window.findChild<QWidget*>(name)] { return target->isVisible(); };
}

/// From a key press until the whole suite has been checked again: the median of 15 presses.
Json typing() {
    Studio studio;
    openDemo(studio, 1000);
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
    insist(makePrivateFolder(studio.resultsFolder()));
    insist(journal.create(journalFile(studio.resultsFolder() / run.id), {.head = run}));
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

/// The same program, run from the window and from a terminal in turn.
Json readings() {
    Studio studio;
    openDemo(studio, 1, 12);
    std::map<std::string, std::map<std::size_t, std::vector<double>>> values;
    // Many short turns, since a shared machine drifts by more than 2% within seconds.
    for (int turn = 0; turn < 160; ++turn) {
        if (turn % 2 == 0) {
            studio.press(QKeySequence("Ctrl+R"));
            QEventLoop loop;
            QTimer poll;
            poll.callOnTimeout([&] { studio.textOf("runPhase") == "Running" ? void() : loop.quit(); });
            poll.start(200);
            loop.exec();
        } else if (const Answer answer = studio.sandbox.contend({"run"}); answer.exitCode != 0) {
            qFatal("%s", answer.err.c_str());
        }
        const Run run = findRun(studio.resultsFolder(), "latest").value();
        for (const Sample& sample : run.samples) {
            for (const std::size_t metric : {metric::wallNs, metric::peakRssBytes}) {
                values[turn % 2 == 0 ? "window" : "terminal"][metric].push_back(sample.value(metric));
            }
        }
    }
    Json figures;
    for (const auto& [where, metrics] : values) {
        for (const auto& [metric, all] : metrics) {
            figures[where][builtInMetrics()[metric].name] = medianEstimate(all).value;
        }
    }
    return figures;
}

int measure() {
    const QStringList asked = QCoreApplication::arguments().mid(1);
    Json figures = Json::object();
    for (const auto& [name, group] : {std::pair{"typing", &typing},
                                      {"streaming", &streaming},
                                      {"opening", &opening},
                                      {"comparing", &comparing},
                                      {"history", &history},
                                      {"readings", &readings}}) {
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
