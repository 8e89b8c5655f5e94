#include "app/cli/run_options.h"
#include "core/prepare/machine.h"
#include "core/session/preflight.h"

#include <set>

namespace contend::cli {
namespace {

/// Of the named suite, or else of every suite; each once.
Diagnostics allProblems(RunRequest request) {
    const Strings suites =
        request.suite.empty() ? keysOf(loadManifest(request.project).value.suites) : Strings{request.suite};
    Diagnostics problems;
    std::set<std::string> seen;
    for (const std::string& suite : suites.empty() ? Strings(1) : suites) {
        request.suite = suite;
        for (Diagnostic& problem : preflight(request).problems) {
            if (seen.insert(problem.located()).second) {
                problems.push_back(std::move(problem));
            }
        }
    }
    return problems;
}

void printFindings(const Diagnostics& problems, const std::vector<NoiseSource>& noise, bool hasProject) {
    const auto item = [](std::string_view mark, const std::string& finding, const std::string& advice) {
        print(fmt::format("{} {}\n", mark, printable(finding)));
        print(advice.empty() ? "" : fmt::format("  {}\n", printable(advice)));
    };
    for (const Diagnostic& problem : problems) {
        item(problem.warning ? "!" : "✗", problem.located(), problem.hint);
    }
    if (firstRefusal(problems) == nullptr) {
        item(hasProject ? "✓" : "–",
             hasProject ? "Every prerequisite holds." : "There is no project here, so only the machine was checked.",
             {});
    }
    for (const NoiseSource& source : noise) {
        item("!", "Noise: " + source.finding, source.advice);
    }
    if (noise.empty()) {
        item("✓", "Load, CPU governor, power and free memory give no cause for noise.", {});
    }
}

Result<Exit> examine(Context& context, const std::string& app, RunRequest request) {
    const Result<Project> project = context.project(app);
    const bool wasNamed = !app.empty() || !context.harness.empty() || !request.suite.empty();
    if (!project && (wasNamed || findRoot(std::nullopt) || qEnvironmentVariableIsSet("PROBIERZ_HARNESS_DIR"))) {
        return Refusal(project.error());
    }
    request.project = project.value_or(Project());
    const Diagnostics problems = project ? allProblems(request) : Diagnostics();
    const std::vector<NoiseSource> noise = findNoise();
    const bool ready = firstRefusal(problems) == nullptr;
    if (context.console.wantsJson()) {
        Json list = Json::array();
        for (const Diagnostic& problem : problems) {
            list.push_back({{"failure_point", failurePoint(problem.subject)},
                            {"error_code", errorCode(problem.cause)},
                            {"detail", problem.detail()},
                            {"advice", problem.hint},
                            {"warning", problem.warning}});
        }
        printJson(
            {{"ready", ready}, {"problems", list}, {"noise", encode(noise)}, {"machine", encode(describeMachine())}});
    } else {
        printFindings(problems, noise, project.has_value());
    }
    return ready ? Exit::Done : Exit::Refused;
}

} // namespace

CommandDefinition doctorCommand() {
    const auto app = std::make_shared<std::string>();
    const auto request = std::make_shared<RunRequest>();
    return {"doctor", "Show every missing prerequisite, and what will make figures noisy",
            concatenated({{appArgument(*app)}, selectionOptions(*request), settingOptions(*request)}),
            [app, request](Context& context) { return examine(context, *app, *request); }};
}

} // namespace contend::cli
