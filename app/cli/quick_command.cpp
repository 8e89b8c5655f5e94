#include "app/cli/progress_view.h"
#include "app/cli/run_options.h"
#include "core/measure/meter.h"
#include "core/project/quick.h"
#include "core/project/scaffold_files.h"
#include "core/session/preflight.h"

namespace contend::cli {
namespace {

struct QuickArguments {
    QuickDraft draft;
    Strings parameterWords;
    std::string save;
    RunRequest request;
    RunOutput output;
    std::string progress = "auto";
};

/// Moves the options that a saved suite can hold from the request into the draft.
void completeDraft(QuickArguments& arguments) {
    QuickDraft& draft = arguments.draft;
    RunRequest& request = arguments.request;
    for (std::size_t index = 0; index + 1 < arguments.parameterWords.size(); index += 2) {
        const auto values = split(arguments.parameterWords[index + 1], ',');
        draft.parameters.emplace_back(arguments.parameterWords[index], Strings(values.begin(), values.end()));
    }
    if (const auto repetitions = std::exchange(request.repetitions, {}); repetitions && !repetitions->automatic) {
        draft.repetitions = repetitions->count;
    }
    draft.warmup = std::exchange(request.warmup, {}).value_or(draft.warmup);
    draft.timeoutSeconds = std::exchange(request.timeoutSeconds, {});
}

Result<> saveQuickProject(const Project& project, const QuickFiles& files) {
    const Path suite = project.root / QuickFiles::suiteFile;
    if (isTaken(project.manifestFile)) {
        return refuseToOverwrite(project.manifestFile);
    }
    TRY(writeNewFile(suite, files.suite));
    return writeNewFile(project.manifestFile, files.manifest);
}

/// The user wrote commands, and knows of no manifest.
Refusal inTermsOfCommands(Diagnostic refusal) {
    refusal.file.clear();
    refusal.line = 0;
    refusal.message = refusal.message.substr(0, refusal.message.find(" or correct benchmark.contenders."));
    if (refusal.resumable) {
        refusal.hint.clear();
    }
    return Refusal(std::move(refusal));
}

Result<Exit> compareCommands(Context& context, QuickArguments& arguments) {
    TRY(checkOutput(arguments.output));
    completeDraft(arguments);
    RunRequest& request = arguments.request;
    std::error_code error;
    const Path here = std::filesystem::current_path(error);
    const bool saved = !arguments.save.empty();
    // This meter runs nothing: it owns the folder of the journal, so that no file stays even after a kill.
    Meter keeper;
    const Path root = saved ? resolvePath(here, arguments.save) : TRY(keeper.scratch());
    request.project = {root, QuickFiles::id, (saved ? root : here) / "contend.yaml"};
    arguments.draft.cwd = saved && root != here ? here.string() : "";
    const QuickFiles files = TRY(draftQuickProject(arguments.draft));
    request.manifestText = files.manifest;
    request.suiteText = files.suite;
    request.contenders = files.contenders;
    request.inheritEnvironment = true;
    if (saved) {
        const Diagnostics problems = preflight(request).problems;
        if (const Diagnostic* refusal = firstRefusal(problems)) {
            return inTermsOfCommands(*refusal);
        }
        TRY(saveQuickProject(request.project, files));
    } else {
        request.keepOutputs = KeepOutputs::None;
    }
    const Result<FinishedRun> finished = runInTerminal(request, arguments.progress);
    if (!finished) {
        return saved ? Refusal(finished.error()) : inTermsOfCommands(finished.error());
    }
    return answerRun(context, finished->run, saved ? finished->file : Path(), saved ? root : Path(), arguments.output);
}

} // namespace

CommandDefinition quickCommand() {
    const auto arguments = std::make_shared<QuickArguments>();
    QuickDraft& draft = arguments->draft;
    return {
        "quick", "Compare commands, with no project",
        concatenated({{{"COMMAND", "", "The commands, each in quotes; the first is ours", &draft.commands, true},
                       {"--agree", "", "Require the same stdout of all", &draft.agree},
                       {"--shell", "", "Run the commands through /bin/sh, whose start is then timed too", &draft.shell},
                       {"--prepare", "COMMAND", "Run this before each sample, untimed", &draft.prepare},
                       {.name = "-L,--parameter-list",
                        .value = "NAME a,b,c",
                        .help = "One case per value, which the commands use as {NAME}; may be repeated",
                        .target = &arguments->parameterWords,
                        .valuesEach = 2},
                       {"--save", "DIR", "Keep it as a project in this folder, with the run", &arguments->save},
                       progressOption(arguments->progress)},
                      roundOptions(arguments->request),
                      outputOptions(arguments->output)}),
        [arguments](Context& context) { return compareCommands(context, *arguments); }};
}

} // namespace contend::cli
