#include "app/cli/run_views.h"
#include "core/record/store.h"
#include "core/report/cells.h"

namespace contend::cli {
namespace {

struct ListOptions {
    std::string app;
    std::string suite;
    std::size_t limit = SIZE_MAX;
};

void writeListing(JsonWriter& out, const RunListing& run) {
    out["runId"].text(run.head.id);
    out["suite"].json(encode(run.head.suite));
    out["startedAt"].text(run.head.startedAt);
    out["finishedAt"].json(run.state == RunState::Finished ? Json(run.head.finishedAt) : Json());
    out["ours"].text(run.head.ours);
    out["summary"].json(run.summary);
    out["state"].text(nameOf(run.state));
    out["partial"].json(run.head.partial);
    out["file"].text(run.file.native());
}

Table::Cell oursPassed(const RunListing& run) {
    const auto count = [&](const char* key) -> std::size_t {
        const auto ours = run.summary.find(run.head.ours);
        const bool has = ours != run.summary.end() && ours->contains(key) && ours->at(key).is_number_integer();
        return has ? ours->at(key).get<std::size_t>() : 0;
    };
    return count("attempts") == 0 ? Table::Cell{"–"}
                                  : passedCell({.attempts = count("attempts"), .passed = count("passed")});
}

Table runsTable(const std::vector<RunListing>& runs) {
    Table table{.columns = {{"Run"}, {"Suite"}, {"Started, UTC"}, {"Ours passed", true}, {"State"}}};
    for (const RunListing& run : runs) {
        Strings state{std::string(nameOf(run.state)), run.head.partial ? "partial" : "",
                      run.head.paired() ? "" : "imported", run.head.regradedFrom.empty() ? "" : "regraded",
                      run.head.preset};
        std::erase(state, "");
        table.rows.push_back(
            {{run.head.id},
             {run.head.suite.id},
             {minuteOf(run.head.startedAt)},
             oursPassed(run),
             {.text = join(state), .tone = run.state == RunState::Finished ? Tone::Plain : Tone::Unsure}});
    }
    return table;
}

Result<Exit> answerList(const Context& context, const ListOptions& options) {
    const Project project = TRY(context.project(options.app));
    std::vector<RunListing> runs = afterWarnings(listRuns(project.resultsFolder()));
    std::erase_if(runs,
                  [&](const RunListing& run) { return !options.suite.empty() && run.head.suite.id != options.suite; });
    runs.resize(std::min(runs.size(), options.limit));
    if (context.console.wantsJson()) {
        printDocument([&](JsonWriter& out) {
            out.object([&] {
                out["appId"].text(project.appId);
                out["runs"].array(runs, [&](const RunListing& run) { out.object([&] { writeListing(out, run); }); });
            });
        });
    } else if (runs.empty()) {
        print(fmt::format("No run is recorded yet. {} run records one.\n", programName()));
    } else {
        printTable(runsTable(runs));
    }
    return Exit::Done;
}

} // namespace

CommandDefinition listCommand() {
    const auto options = std::make_shared<ListOptions>();
    return {
        "list",
        "List the recorded runs, newest first",
        {appArgument(options->app),
         {"--suite", "ID", "Only runs of this suite", &options->suite},
         {"--limit", "N", "Only the newest N", wholeNumber(1, 1e9, [options](std::size_t n) { options->limit = n; })}},
        [options](Context& context) { return answerList(context, *options); }};
}

} // namespace contend::cli
