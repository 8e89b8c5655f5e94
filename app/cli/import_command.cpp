#include "app/cli/run_views.h"
#include "core/record/import.h"
#include "core/record/run_file.h"

namespace contend::cli {
namespace {

struct ImportOptions {
    std::string file;
    std::string app;
    std::string suite;
};

Result<Exit> answerImport(const Context& context, const ImportOptions& options) {
    ImportedRun imported = TRY(importRun(options.file));
    const Project project = TRY(context.project(options.app).map_error([&](Diagnostic refusal) {
        refusal.hint =
            fmt::format("To look at it with no project: {} show {}", programName(), shellQuoted({options.file}));
        return refusal;
    }));
    Run& run = imported.run;
    run.appId = project.appId;
    run.suite.id = options.suite.empty() ? run.suite.id : options.suite;
    const Path file =
        TRY(publishRun(run, project.resultsFolder(), [&](const Sample& sample) { return imported.detailOf(sample); }));
    if (context.console.wantsJson()) {
        printJson({{"runId", run.id},
                   {"file", file.string()},
                   {"importedFrom", run.importedFrom},
                   {"samples", run.samples.size()}});
    } else {
        print(fmt::format("Imported the export of {} as run {}. Samples: {}\n", run.importedFrom, run.id,
                          run.samples.size()));
    }
    return Exit::Done;
}

} // namespace

CommandDefinition importCommand() {
    const auto options = std::make_shared<ImportOptions>();
    return {"import",
            "Record a JSON export of hyperfine or Google Benchmark as a run",
            {{"FILE", "FILE", "The export", &options->file, true},
             {"--app", "APP", "The app; not needed where there is only one", &options->app},
             {"--suite", "ID", "The suite to list it under; by default the tool's name", &options->suite}},
            [options](Context& context) { return answerImport(context, *options); }};
}

} // namespace contend::cli
