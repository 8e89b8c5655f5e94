#include "app/cli/run_options.h"
#include "core/analyse/publishable.h"
#include "core/record/export_target.h"
#include "core/record/store.h"
#include "core/session/regrade.h"

namespace contend::cli {

CommandDefinition regradeCommand() {
    struct Arguments {
        std::string app;
        std::string run = "latest";
        RunOutput output;
    };

    const auto arguments = std::make_shared<Arguments>();
    return {"regrade", "Judge a run's kept answers by the assertions as they are now, into a new run",
            concatenated({{appArgument(arguments->app), {"--run", "RUN", "An id, a file or latest", &arguments->run}},
                          outputOptions(arguments->output)}),
            [arguments](Context& context) -> Result<Exit> {
                TRY(checkOutput(arguments->output));
                const Project project = TRY(context.project(arguments->app));
                const Run origin = TRY(findRun(project.resultsFolder(), arguments->run, {}, printWarning));
                if (!arguments->output.file.empty()) {
                    TRY(requirePublishable(origin));
                    TRY(checkExportTarget(arguments->output.file, {origin.source}));
                }
                const FinishedRun finished = TRY(regrade(project, origin));
                return answerRun(context, finished.run, finished.file, project.folder(), arguments->output);
            }};
}

} // namespace contend::cli
