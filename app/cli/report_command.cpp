#include "app/cli/run_options.h"
#include "app/cli/run_views.h"
#include "core/report/export.h"

namespace contend::cli {
namespace {

struct ReportOptions {
    std::string app;
    std::string run = "latest";
    std::string suite;
    std::string baseline;
    std::string format;
    std::string output;
    bool open = false;
    FocusOptions focus;
};

ReportFormat formatOf(const ReportOptions& options) {
    for (const std::string_view name : namesOf(ReportFormat{})) {
        const ReportFormat format = *enumNamed<ReportFormat>(name);
        if (options.format.empty() ? options.output.ends_with(extensionOf(format)) : options.format == name) {
            return format;
        }
    }
    return options.output.empty() ? ReportFormat::Markdown : ReportFormat::Html;
}

Result<Exit> answerReport(const Context& context, const ReportOptions& options) {
    TRY(checkOutput({options.output, options.open}));
    const Run run = TRY(runNamed(context, options.app, options.run, options.suite));
    std::optional<Run> baseline;
    if (!options.baseline.empty()) {
        baseline = TRY(runNamed(context, options.app, options.baseline, run.suite.id));
    }
    const Focus focus = TRY(options.focus.checkedAgainst(run));
    const Report report{formatOf(options), run, baseline ? &*baseline : nullptr, focus};
    if (options.output.empty()) {
        TRY(writeReport(report, printPiece));
        return Exit::Done;
    }
    TRY(saveReport(report, options.output));
    if (context.console.wantsJson()) {
        printJson({{"runId", run.id}, {"format", nameOf(report.format)}, {"file", options.output}});
    } else {
        print(fmt::format("Wrote {}\n", printable(options.output)));
    }
    if (options.open) {
        openInDesktop(options.output);
    }
    return Exit::Done;
}

} // namespace

CommandDefinition reportCommand() {
    const auto options = std::make_shared<ReportOptions>();
    const auto formats = namesOf(ReportFormat{});
    CommandDefinition command{"report",
                              "Write a report of a run, or of how it compares with another",
                              {appArgument(options->app),
                               runOption(options->run),
                               suiteOfLatestOption(options->suite),
                               {"--baseline", "RUN", "Report how the run compares with this one", &options->baseline},
                               {"--format", "FORMAT", "By default as the ending of --output says, and md without it",
                                &options->format, false, Strings(formats.begin(), formats.end())},
                               {"--output", "FILE", "Write here and not to stdout", &options->output},
                               {"--open", "", "Open the file afterwards", &options->open}},
                              [options](Context& context) { return answerReport(context, *options); }};
    options->focus.addTo(command.options);
    return command;
}

} // namespace contend::cli
