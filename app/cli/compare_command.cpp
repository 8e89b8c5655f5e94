#include "app/cli/run_views.h"
#include "core/analyse/documents.h"

namespace contend::cli {
namespace {

struct CompareOptions {
    std::string app;
    std::string baseline;
    std::string candidate = "latest";
    FocusOptions focus;
};

Result<Exit> answerCompare(const Context& context, const CompareOptions& options) {
    const Run before = TRY(runNamed(context, options.app, options.baseline));
    const Run after = TRY(runNamed(context, options.app, options.candidate, before.suite.id));
    const Focus focus = TRY(options.focus.checkedAgainst(after));
    const Grid baseline(before);
    const Grid candidate(after);
    const Comparison comparison = TRY(compareRuns(baseline, candidate, focus));
    if (context.console.wantsJson()) {
        printDocument([&](JsonWriter& out) { writeComparison(out, baseline, candidate, comparison); });
    } else {
        print(briefText(briefOf(before, after, comparison, focus, SIZE_MAX), terminalStyle()));
    }
    return Exit::Done;
}

} // namespace

CommandDefinition compareCommand() {
    const auto options = std::make_shared<CompareOptions>();
    CommandDefinition command{
        "compare",
        "Compare two runs of one suite, case by case",
        {appArgument(options->app),
         {"--baseline", "RUN", "The earlier run: an id, a file or latest", &options->baseline, true},
         {"--candidate", "RUN", "The later run; by default the latest of that suite", &options->candidate}},
        [options](Context& context) { return answerCompare(context, *options); }};
    options->focus.addTo(command.options);
    return command;
}

} // namespace contend::cli
