#include "app/cli/command.h"
#include "core/project/scaffold.h"

namespace contend::cli {
namespace {

/// `next` is the command that runs what was written, less the program's name.
Exit answerScaffold(const Context& context, const Scaffolded& written, Strings next) {
    next.insert(next.begin(), programName());
    if (written.project.folder() != written.project.root) {
        next.insert(next.begin() + 2, written.project.appId);
    }
    if (findRoot(std::nullopt).value_or(Path()) != written.project.root) {
        next.insert(next.end(), {"--harness", written.project.root});
    }
    if (context.console.wantsJson()) {
        printJson({{"appId", written.project.appId},
                   {"manifest", written.project.manifestFile.string()},
                   {"file", written.files.front().string()},
                   {"files", encode(written.files)},
                   {"nextSteps", written.nextSteps},
                   {"next", shellQuoted(next)}});
        return Exit::Done;
    }
    for (const Path& file : written.files) {
        print(fmt::format("Wrote {}\n", printable(file.native())));
    }
    for (const std::string& sentence : written.nextSteps) {
        print(printable(sentence) + "\n");
    }
    print(fmt::format("Next: {}\n", printable(shellQuoted(next))));
    return Exit::Done;
}

} // namespace

CommandDefinition initCommand() {
    struct Arguments {
        std::string folder;
        std::string example;
    };

    const auto given = std::make_shared<Arguments>();
    Strings examples;
    std::ranges::transform(bundledExamples(), std::back_inserter(examples), &Example::name);
    return {"init",
            "Start a project that runs as it is",
            {{"FOLDER", "DIR", "Where to put it; by default here", &given->folder},
             {"--example", "NAME", "A bundled example in place of the starter", &given->example, false, examples}},
            [given](Context& context) -> Result<Exit> {
                const std::string folder = given->folder.empty() ? context.harness : given->folder;
                return answerScaffold(context, TRY(initProject(expandHome(folder), given->example)), {"run"});
            }};
}

CommandDefinition authorSuiteCommand() {
    struct Arguments {
        std::string app;
        std::string suite;
    };

    const auto given = std::make_shared<Arguments>();
    return {"author suite",
            "Write a new suite and declare it in the manifest",
            {appArgument(given->app), {"--suite", "ID", "The id of the new suite", &given->suite, true}},
            [given](Context& context) -> Result<Exit> {
                const Scaffolded written = TRY(authorSuite(TRY(context.project(given->app)), given->suite));
                return answerScaffold(context, written, {"run", "--suite", given->suite});
            }};
}

CommandDefinition authorContenderCommand() {
    struct Arguments {
        std::string app;
        std::string language = "sh";
        ContenderDraft draft;
    };

    const auto given = std::make_shared<Arguments>();
    const auto languages = namesOf(Language{});
    return {"author contender",
            "Write a new contender that speaks the task protocol and declare it in the manifest",
            {appArgument(given->app),
             {"--contender", "ID", "The id of the new contender", &given->draft.id, true},
             {"--suite", "ID", "The suite that it is for; not needed where there is only one", &given->draft.suite},
             {"--ours", "", "It is your program, not a rival", &given->draft.ours},
             {"--language", "NAME", "What to write it in; by default sh", &given->language, false,
              Strings(languages.begin(), languages.end())}},
            [given](Context& context) -> Result<Exit> {
                given->draft.language = *enumNamed<Language>(given->language);
                const Scaffolded written = TRY(authorContender(TRY(context.project(given->app)), given->draft));
                const std::string& suite = given->draft.suite;
                return answerScaffold(context, written,
                                      suite.empty() ? Strings{"run"} : Strings{"run", "--suite", suite});
            }};
}

} // namespace contend::cli
