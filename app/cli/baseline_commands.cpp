#include "app/cli/run_views.h"
#include "core/record/baseline.h"
#include "core/report/cells.h"

namespace contend::cli {
namespace {

struct BaselineOptions {
    std::string app;
    std::string name;
    std::string run = "latest";
    std::string suite;

    Option nameOption() { return {"--name", "NAME", "The name of the baseline", &name, true}; }
};

Json baselineEntry(const StoredBaseline& stored) {
    const Baseline& baseline = stored.baseline;
    return {{"name", baseline.name},          {"approved", baseline.approved},
            {"file", stored.file.string()},   {"runId", baseline.runId},
            {"suite", baseline.suite},        {"recordedAt", baseline.recordedAt},
            {"cases", baseline.cases.size()}, {"fingerprint", baseline.fingerprint}};
}

Exit tellOfBaseline(const Context& context, const StoredBaseline& stored, const std::string& next) {
    if (context.console.wantsJson()) {
        printJson(baselineEntry(stored));
    } else {
        print(fmt::format("Wrote {}\n{}\n", printable(stored.file.string()), next));
    }
    return Exit::Done;
}

Result<Exit> answerBaselineList(const Context& context, const BaselineOptions& options) {
    Json entries = Json::array();
    Table table{.columns = {{"Baseline"}, {"State"}, {"Suite"}, {"Cases", true}, {"Run"}}};
    for (const StoredBaseline& stored : afterWarnings(listBaselines(TRY(context.project(options.app)).folder()))) {
        const Baseline& baseline = stored.baseline;
        entries.push_back(baselineEntry(stored));
        const Table::Cell state =
            baseline.approved ? Table::Cell{"approved"} : Table::Cell{.text = "candidate", .tone = Tone::Unsure};
        table.rows.push_back(
            {{baseline.name}, state, {baseline.suite}, countCell(baseline.cases.size()), {baseline.runId}});
    }
    if (context.console.wantsJson()) {
        printJson({{"baselines", entries}});
    } else if (table.rows.empty()) {
        print(fmt::format("There is no baseline yet. {} baseline capture --name main makes one.\n", programName()));
    } else {
        printTable(table);
    }
    return Exit::Done;
}

} // namespace

CommandDefinition baselineCaptureCommand() {
    const auto options = std::make_shared<BaselineOptions>();
    return {"baseline capture",
            "Keep a run's medians as a candidate for a baseline",
            {appArgument(options->app), options->nameOption(), runOption(options->run),
             suiteOfLatestOption(options->suite)},
            [options](Context& context) -> Result<Exit> {
                const Project project = TRY(context.project(options->app));
                const Run run = TRY(runNamed(context, options->app, options->run, options->suite));
                return tellOfBaseline(
                    context, TRY(captureBaseline(run, project.folder(), options->name)),
                    fmt::format("Review it, then: {} baseline approve --name {}", programName(), options->name));
            }};
}

CommandDefinition baselineApproveCommand() {
    const auto options = std::make_shared<BaselineOptions>();
    return {"baseline approve",
            "Make a candidate the baseline of its name",
            {appArgument(options->app), options->nameOption()},
            [options](Context& context) -> Result<Exit> {
                const Project project = TRY(context.project(options->app));
                return tellOfBaseline(
                    context, TRY(approveBaseline(project.folder(), options->name)),
                    fmt::format("Commit it, then: {} run --baseline {}", programName(), options->name));
            }};
}

CommandDefinition baselineListCommand() {
    const auto options = std::make_shared<BaselineOptions>();
    return {"baseline list",
            "List the baselines and their candidates",
            {appArgument(options->app)},
            [options](Context& context) { return answerBaselineList(context, *options); }};
}

} // namespace contend::cli
