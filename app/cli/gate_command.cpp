#include "app/cli/run_answer.h"
#include "app/cli/run_views.h"
#include "core/analyse/documents.h"
#include "core/record/baseline.h"

namespace contend::cli {
namespace {

constexpr std::size_t checksAtTerminal = 20;

struct GateOptions {
    std::string app;
    std::string run = "latest";
    std::string suite;
    std::string baseline;
};

Result<Exit> answerGate(const Context& context, const GateOptions& options) {
    Run run = TRY(runNamed(context, options.app, options.run, options.suite));
    const Result<Project> project = context.project(options.app);
    if (!options.baseline.empty()) {
        run.baseline = TRY(baselineForRun(TRY(Result<Project>(project)).folder(), options.baseline));
    }
    const Grid grid(run);
    const GateReport report = evaluateGates(grid);
    if (report.gates.empty()) {
        return refuse(Subject::Run, Cause::Invalid, fmt::format("run {} has no gate, so nothing could fail it", run.id),
                      "Add gates to the suite and run it again, or name a baseline with --baseline.");
    }
    if (context.console.wantsJson()) {
        printDocument([&](JsonWriter& out) {
            out.object([&] {
                out["runId"].text(run.id);
                writeGates(out["gates"], report);
            });
        });
    } else {
        // Checks that passed only fill what room the others leave.
        const std::size_t rows = std::max(checksAtTerminal, gateChecksTable(run, report, false).rows.size());
        const Brief brief{subjectOf(run, {}),
                          gatesSentence(report),
                          {},
                          {gatesTable(report), firstRows(gateChecksTable(run, report, true), rows)}};
        print(briefText(brief, terminalStyle()));
    }
    return concludeGates(run, report, project && project->appId == run.appId ? project->folder() : Path());
}

} // namespace

CommandDefinition gateCommand() {
    const auto options = std::make_shared<GateOptions>();
    return {"gate",
            "Judge a run by its gates: exit 3 if one failed, 4 if one is undecided",
            {appArgument(options->app),
             runOption(options->run),
             suiteOfLatestOption(options->suite),
             {"--baseline", "NAME", "Judge it against this baseline, in place of the one that it ran with",
              &options->baseline}},
            [options](Context& context) { return answerGate(context, *options); }};
}

} // namespace contend::cli
