#include "app/cli/run_views.h"
#include "core/record/run_file.h"

namespace contend::cli {
namespace {

struct ShowOptions {
    std::string app;
    std::string run;
};

Result<Exit> answerShow(const Context& context, ShowOptions options) {
    // One word alone is the run, unless it names an app.
    if (options.run.empty() && !options.app.empty() && !context.project(options.app)) {
        std::swap(options.app, options.run);
    }
    const Run run = TRY(runNamed(context, options.app, options.run.empty() ? "latest" : options.run));
    if (!context.console.wantsJson()) {
        const Grid grid(run);
        Brief brief = briefOf(grid, standingOf(grid), evaluateGates(grid), {}, SIZE_MAX);
        brief.tables.insert(brief.tables.begin(), provenanceTable(run));
        print(briefText(brief, terminalStyle()));
    } else if (run.source.extension() == ".json" && run.paired()) {
        TRY(TRY(File::openToRead(run.source)).forEachChunk(printPiece));
    } else {
        TRY(writeRun(run, printPiece));
    }
    return Exit::Done;
}

} // namespace

CommandDefinition showCommand() {
    const auto options = std::make_shared<ShowOptions>();
    return {"show",
            "Show one run; in JSON, with every sample",
            {appArgument(options->app),
             {"RUN", "", "A run's id, a file, or latest (the default)", &options->run},
             runOption(options->run)},
            [options](Context& context) { return answerShow(context, *options); }};
}

} // namespace contend::cli
