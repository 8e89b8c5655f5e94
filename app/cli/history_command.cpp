#include "app/cli/run_views.h"
#include "core/analyse/documents.h"
#include "core/record/history_store.h"
#include "core/record/store.h"

namespace contend::cli {
namespace {

struct HistoryOptions {
    std::string app;
    std::string suite;
    std::string caseId;
    FocusOptions focus;
};

Result<Exit> answerHistory(const Context& context, const HistoryOptions& options) {
    const Path folder = TRY(context.project(options.app)).resultsFolder();
    const Run newest = TRY(findRun(folder, "latest", options.suite));
    const Focus focus = TRY(options.focus.checkedAgainst(newest));
    const std::vector<RunMedians> runs = afterWarnings(loadMedians(folder, newest.suite.id, focus.metric));
    if (runs.empty()) {
        return refuse(Subject::Store, Cause::Invalid, fmt::format("no run of suite {} is finished", newest.suite.id));
    }
    const History history = historyOf(runs, options.caseId, focus.labels);
    if (!options.caseId.empty() && !contains(history.cases, options.caseId)) {
        return refuse(Subject::Run, Cause::Invalid,
                      fmt::format("no run has a figure for case {}; cases with one: {}", options.caseId,
                                  joinSome(history.cases)));
    }
    if (context.console.wantsJson()) {
        printDocument([&](JsonWriter& out) { writeHistory(out, newest.suite.id, history); });
    } else {
        printTable(historyTable(history));
    }
    return Exit::Done;
}

} // namespace

CommandDefinition historyCommand() {
    const auto options = std::make_shared<HistoryOptions>();
    CommandDefinition command{"history",
                              "Show how a suite's figures moved over its runs, and where they changed",
                              {appArgument(options->app),
                               {"--suite", "ID", "The suite; by default that of the latest run", &options->suite},
                               {"--case", "ID", "One case; by default the geometric mean of all", &options->caseId}},
                              [options](Context& context) { return answerHistory(context, *options); }};
    options->focus.addTo(command.options);
    return command;
}

} // namespace contend::cli
