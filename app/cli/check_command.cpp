#include "app/cli/command.h"
#include "core/project/suite.h"

namespace contend::cli {
namespace {

struct Checked {
    Diagnostics problems;
    std::size_t suites = 0;
    std::size_t cases = 0;
    std::size_t contenders = 0;

    /// In the order of their file.
    void add(Diagnostics more) {
        std::ranges::stable_sort(more, {}, [](const Diagnostic& one) { return std::pair(one.line, one.column); });
        std::ranges::move(more, std::back_inserter(problems));
    }
};

Result<> checkApp(const Project& project, const std::string& named, Checked& checked) {
    const Loaded<Manifest> manifest = loadManifest(project);
    checked.add(manifest.diagnostics);
    checked.contenders += manifest.value.contenders.size();
    const bool one = !named.empty() && !manifest.value.suites.empty();
    for (const std::string& id :
         one ? Strings{TRY(chooseSuite(manifest.value, named))} : keysOf(manifest.value.suites)) {
        Loaded<Suite> suite = loadSuite(id, manifest.value);
        checked.add(std::move(suite.diagnostics));
        ++checked.suites;
        checked.cases += suite.value.cases.size();
    }
    return {};
}

Json checkedJson(const Checked& checked) {
    Json problems = Json::array();
    for (const Diagnostic& problem : checked.problems) {
        problems.push_back({{"severity", problem.warning ? "warning" : "refusal"},
                            {"file", problem.file},
                            {"line", std::max<std::size_t>(problem.line, 1)},
                            {"column", std::max<std::size_t>(problem.column, 1)},
                            {"message", problem.message},
                            {"hint", problem.hint},
                            {"text", problem.located()}});
    }
    return {{"ok", firstRefusal(checked.problems) == nullptr},
            {"suites", checked.suites},
            {"cases", checked.cases},
            {"contenders", checked.contenders},
            {"problems", problems}};
}

void printChecked(const Checked& checked) {
    for (const Diagnostic& problem : checked.problems) {
        print(printable(problem.located()) + "\n");
        if (!problem.hint.empty()) {
            print("    " + printable(problem.hint) + "\n");
        }
    }
    const auto counted = [](std::size_t count, std::string_view noun) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    const auto warnings = static_cast<std::size_t>(std::ranges::count(checked.problems, true, &Diagnostic::warning));
    print(fmt::format("{}, {}, {}: {}, {}\n", counted(checked.suites, "suite"), counted(checked.cases, "case"),
                      counted(checked.contenders, "contender"), counted(checked.problems.size() - warnings, "refusal"),
                      counted(warnings, "warning")));
}

} // namespace

CommandDefinition checkCommand() {
    struct Arguments {
        std::string app;
        std::string suite;
    };

    const auto given = std::make_shared<Arguments>();
    return {"check",
            "List every fault of the manifest and its suites as file:line:column",
            {appArgument(given->app), {"--suite", "ID", "Only this suite; by default all", &given->suite}},
            [given](Context& context) -> Result<Exit> {
                Checked checked;
                TRY(checkApp(TRY(context.project(given->app)), given->suite, checked));
                const Diagnostic* refusal = firstRefusal(checked.problems);
                if (context.console.wantsJson()) {
                    printJson(checkedJson(checked));
                    return refusal != nullptr ? context.console.refusal(*refusal) : Exit::Done;
                }
                printChecked(checked);
                return refusal != nullptr ? Exit::Refused : Exit::Done;
            }};
}

} // namespace contend::cli
