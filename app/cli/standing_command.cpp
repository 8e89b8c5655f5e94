#include "app/cli/run_views.h"
#include "core/analyse/documents.h"
#include "core/project/manifest.h"
#include "core/record/store.h"

namespace contend::cli {
namespace {

struct StandingOptions {
    std::string app;
    std::string suite;
    std::string run;
    FocusOptions focus;
};

/// As in probierz, a run that is still going does not hide the last finished one.
Result<Run> newestFinishedRun(const Project& project, const std::string& suite) {
    for (const RunListing& run : afterWarnings(listRuns(project.resultsFolder()))) {
        if (run.state == RunState::Finished && (suite.empty() || run.head.suite.id == suite)) {
            return openRun(run.file);
        }
    }
    if (!suite.empty()) {
        TRY(chooseSuite(TRY(loadManifest(project).accepted()), suite));
    }
    return findRun(project.resultsFolder(), "latest", suite);
}

Result<Exit> answerStanding(const Context& context, const StandingOptions& options) {
    const Run run = TRY(options.run.empty() ? newestFinishedRun(TRY(context.project(options.app)), options.suite)
                                            : runNamed(context, options.app, options.run, options.suite));
    const Focus focus = TRY(options.focus.checkedAgainst(run));
    const Grid grid(run);
    const Standing standing = standingOf(grid, focus);
    if (context.console.wantsJson()) {
        printDocument([&](JsonWriter& out) { writeStanding(out, grid, standing); });
    } else {
        print(briefText(briefOf(grid, standing, {}, focus, SIZE_MAX), terminalStyle()));
    }
    return Exit::Done;
}

} // namespace

CommandDefinition standingCommand() {
    const auto options = std::make_shared<StandingOptions>();
    CommandDefinition command{"standing",
                              "Say who won each case of the newest run, and how surely",
                              {appArgument(options->app), suiteOfLatestOption(options->suite), runOption(options->run)},
                              [options](Context& context) { return answerStanding(context, *options); }};
    options->focus.addTo(command.options);
    return command;
}

} // namespace contend::cli
