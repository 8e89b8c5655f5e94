#include "app/cli/progress_view.h"

#include "app/cli/stop_on_signal.h"
#include "core/base/units.h"

#include <condition_variable>
#include <thread>
#include <unistd.h>

namespace contend::cli {
namespace {

constexpr std::string_view eraseLine = "\r\x1b[K";

/// probierz's line for each sample.
RunListener lineListener() {
    const auto say = [](const std::string& text) {
        printError(fmt::format("{} benchmark: {}\n", programName(), text));
    };
    return {.step = [say](const std::string& step) { say(printable(step)); },
            .warning = printWarning,
            .sample =
                [say](const RunHead& head, const Sample& sample, std::string_view /*json*/) {
                    const double wallNs = sample.value(metric::wallNs);
                    say(fmt::format("{} {} {}#{}: \"{}\" in {} ms", printable(head.cases[sample.caseIndex].id),
                                    printable(head.contenders[sample.contender].id), sample.warmup ? "warm-up " : "",
                                    sample.repetition, nameOf(sample.status),
                                    std::isnan(wallNs) ? 0 : static_cast<std::int64_t>(wallNs / 1e6)));
                }};
}

RunListener jsonListener(const std::unique_ptr<RunSession>& session) {
    const auto say = [](const Json& event) { printError(compactJson(event) + "\n"); };
    return {.started =
                [say, &session](const RunHead& head) {
                    const RunProgress progress = session->progress();
                    Strings contenders;
                    std::ranges::transform(head.contenders, std::back_inserter(contenders), &ContenderInfo::id);
                    say({{"event", "started"},
                         {"runId", head.id},
                         {"suite", head.suite.id},
                         {"contenders", contenders},
                         {"cases", progress.casesPlanned},
                         {"done", progress.samplesDone},
                         {"planned", encode(progress.samplesPlanned)}});
                },
            .step = [say](const std::string& step) { say({{"event", "step"}, {"step", step}}); },
            .warning = [say](const Diagnostic& warning) { say({{"event", "warning"}, {"message", warning.detail()}}); },
            .sample =
                [&session](const RunHead& /*head*/, const Sample& /*sample*/, std::string_view json) {
                    const RunProgress progress = session->progress();
                    printError(fmt::format("{{\"event\":\"sample\",\"done\":{},\"planned\":{},\"sample\":{}}}\n",
                                           progress.samplesDone, compactJson(encode(progress.samplesPlanned)), json));
                }};
}

std::string barText(const RunProgress& progress, std::size_t width) {
    std::string text;
    if (progress.casesPlanned > 0) {
        constexpr int cells = 24;
        for (int cell = 0; cell < cells; ++cell) {
            text += cell + 0.5 < progress.fraction * cells ? "█" : "░";
        }
        text += progress.samplesPlanned ? fmt::format(" {}/{} samples", progress.samplesDone, *progress.samplesPlanned)
                                        : fmt::format(" {}/{} cases, {} samples", progress.casesDone,
                                                      progress.casesPlanned, progress.samplesDone);
        text += progress.secondsLeft ? fmt::format(", {} left  ", formatDuration(*progress.secondsLeft)) : "  ";
    }
    text += progress.step;
    if (!progress.running.empty()) {
        const RunProgress::Running& now = progress.running.front();
        text += fmt::format("{} · {} {}#{}", now.caseId, now.contender, now.warmup ? "warm-up " : "", now.repetition);
    }
    // With the terminal's wrapping off, a wide character cannot push the bar onto a second line.
    return fmt::format("{}\x1b[?7l{}\x1b[?7h", eraseLine,
                       qt(printable(text)).left(static_cast<qsizetype>(width) - 1).toStdString());
}

/// Four times a second is enough for the eye, and takes next to nothing from the contenders.
void drawBar(const std::stop_token& stop, const RunSession& session) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    while (!std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(250),
                                                   [&] { return stop.stop_requested(); })) {
        printError(barText(session.progress(), terminalWidth(STDERR_FILENO).value_or(80)));
    }
    printError(eraseLine);
}

} // namespace

Option progressOption(std::string& mode) {
    return {.name = "--progress",
            .value = "MODE",
            .help = "On stderr: a bar at a terminal and else a line per sample (auto), JSON lines, or nothing",
            .target = &mode,
            .choices = {"auto", "json", "off"}};
}

Result<FinishedRun> runInTerminal(RunRequest request, const std::string& progressMode) {
    std::unique_ptr<RunSession> session;
    const bool hasBar = progressMode == "auto" && terminalWidth(STDERR_FILENO);
    RunListener listener{.warning = [hasBar](const Diagnostic& warning) {
        printError(hasBar ? eraseLine : "");
        printWarning(warning);
    }};
    if (!hasBar && progressMode != "off") {
        listener = progressMode == "json" ? jsonListener(session) : lineListener();
    }
    session = std::make_unique<RunSession>(std::move(request), std::move(listener));
    const StopOnSignal stopOnSignal([&] { session->stop(); });
    const std::jthread bar = hasBar ? std::jthread(drawBar, std::cref(*session)) : std::jthread();
    Result<FinishedRun> finished = session->run();
    if (finished && progressMode == "json") {
        printError(
            compactJson({{"event", "finished"}, {"runId", finished->run.id}, {"file", finished->file.string()}}) +
            "\n");
    }
    return finished;
}

} // namespace contend::cli
