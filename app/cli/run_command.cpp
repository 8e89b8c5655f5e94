#include "app/cli/progress_view.h"
#include "app/cli/run_options.h"

namespace contend::cli {
namespace {

struct RunArguments {
    std::string app;
    RunRequest request;
    RunOutput output;
    std::string progress = "auto";
};

/// A resumed run goes on as it was asked for, so an option that would be ignored is refused.
Result<> checkResumeOptions(const RunRequest& request) {
    const RunRequest allowed{.suite = request.suite,
                             .keepOutputs = request.keepOutputs,
                             .maxDiskMegabytes = request.maxDiskMegabytes,
                             .executor = request.executor,
                             .slurmArguments = request.slurmArguments,
                             .resume = request.resume,
                             .redoChanged = request.redoChanged,
                             .acceptChanged = request.acceptChanged};
    if (request.resume.empty() && (request.redoChanged || !request.acceptChanged.empty())) {
        return refuse(Subject::Run, Cause::Usage, "--redo-changed and --accept-changed need --resume RUN");
    }
    const Strings known = commandLineOf(allowed);
    for (const std::string& word : request.resume.empty() ? Strings() : commandLineOf(request)) {
        if (!contains(known, word)) {
            return refuse(Subject::Run, Cause::Usage,
                          fmt::format("{} cannot go with --resume: a run goes on as it was started", word));
        }
    }
    return {};
}

Result<Exit> runSuite(Context& context, RunArguments& arguments) {
    RunRequest& request = arguments.request;
    TRY(checkResumeOptions(request));
    TRY(checkOutput(arguments.output));
    request.project = TRY(context.project(arguments.app));
    request.exported = !arguments.output.file.empty();
    Result<FinishedRun> ended = runInTerminal(request, arguments.progress);
    if (!ended && ended.error().resumable && request.exported) {
        ended.error().hint += " " + shellQuoted({"--output", arguments.output.file});
    }
    const FinishedRun finished = TRY(std::move(ended));
    return answerRun(context, finished.run, finished.file, request.project.folder(), arguments.output);
}

} // namespace

CommandDefinition runCommand() {
    const auto arguments = std::make_shared<RunArguments>();
    RunRequest& request = arguments->request;
    return {
        "run", "Run a suite, record it, and say who wins",
        concatenated(
            {{appArgument(arguments->app)},
             selectionOptions(request),
             roundOptions(request),
             settingOptions(request),
             {{"--resume", "RUN", "Finish an interrupted run: its id, or latest", &request.resume},
              {"--redo-changed", "", "With --resume, repeat the rounds that a change affects", &request.redoChanged},
              {"--accept-changed", "NAME", "With --resume, keep the rounds although this variable has changed",
               &request.acceptChanged},
              progressOption(arguments->progress)},
             outputOptions(arguments->output)}),
        [arguments](Context& context) { return runSuite(context, *arguments); }};
}

} // namespace contend::cli
