#include "core/prepare/prerequisites.h"

#include "core/prepare/corpus.h"
#include "core/prepare/machine.h"
#include "core/prepare/programs.h"

#include <unistd.h>

namespace contend {
namespace {

StringMap processEnvironment() {
    StringMap environment;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (const std::size_t equals = text.find('='); equals != std::string_view::npos) {
            environment.emplace(text.substr(0, equals), text.substr(equals + 1));
        }
    }
    return environment;
}

void checkInputFiles(const Plan& plan, Diagnostics& problems) {
    // A build may make them, and then they are missed when they are hashed.
    if (std::ranges::any_of(plan.contenders, [](const Contender& one) { return one.build || one.setup; })) {
        return;
    }
    for (const Case& item : plan.cases) {
        for (const Path& file : item.files) {
            if (::access(file.c_str(), R_OK) != 0) {
                problems.push_back({Subject::Suite, Cause::Prerequisite,
                                    fmt::format("case {} names the file {}, which cannot be read ({})", item.id,
                                                file.string(), systemError(errno))});
            }
        }
    }
}

void checkTools(const Plan& plan, Diagnostics& problems) {
    const auto need = [&](Subject subject, const std::string& program, std::string_view use) {
        if (!isInstalled(program)) {
            problems.push_back({subject, Cause::Prerequisite,
                                fmt::format("{} is not on PATH, and {} needs it; install it", program, use)});
        }
    };
    if (!plan.request.against.empty()) {
        need(Subject::Run, "git", "--against");
    } else if (!corporaUsed(plan).empty()) {
        need(Subject::Corpus, "git", "a corpus");
    }
    if (plan.request.executor == Executor::Slurm) {
        for (const char* program : {"sbatch", "squeue", "scancel", "scontrol"}) {
            need(Subject::Executor, program, "--executor slurm");
        }
    }
    for (const auto& [name, command] : plan.manifest.tools) {
        if (!command.isShell() && command.words.front().find('/') == std::string::npos) {
            need(Subject::Manifest, command.words.front(), "benchmark.tools." + name);
        }
    }
}

void checkExecutor(const RunRequest& request, Diagnostics& problems) {
    if (request.executor == Executor::Slurm && request.jobs > 1) {
        problems.push_back({Subject::Executor, Cause::Usage,
                            "--jobs is for this machine; on Slurm each task runs one case at a time"});
    } else if (request.executor != Executor::Slurm && !request.slurmArguments.empty()) {
        problems.push_back({Subject::Executor, Cause::Usage, "--slurm-arg needs --executor slurm"});
    } else if (const auto shares = shareCpus(request.jobs); !shares) {
        problems.push_back(shares.error());
    }
}

} // namespace

Loaded<std::optional<Plan>> loadPlan(RunRequest request, const std::function<bool(const Diagnostic&)>& tolerated) {
    Loaded<Manifest> manifest =
        request.manifestText ? parseManifest(*request.manifestText, request.project) : loadManifest(request.project);
    Diagnostics diagnostics = std::move(manifest.diagnostics);
    const auto refused = [&](const Diagnostic* refusal) {
        if (refusal != nullptr) {
            diagnostics.push_back(*refusal);
        }
        return Loaded<std::optional<Plan>>{std::nullopt, std::move(diagnostics)};
    };
    if (firstRefusal(diagnostics) != nullptr) {
        return refused(nullptr);
    }
    const Result<std::string> id = chooseSuite(manifest.value, request.suite);
    if (!id) {
        return refused(&id.error());
    }
    Loaded<Suite> suite =
        request.suiteText ? parseSuite(*request.suiteText, *id, manifest.value) : loadSuite(*id, manifest.value);
    std::ranges::copy_if(suite.diagnostics, std::back_inserter(diagnostics),
                         [&](const Diagnostic& one) { return !tolerated || !tolerated(one); });
    if (firstRefusal(diagnostics) != nullptr) {
        return refused(nullptr);
    }
    request.suite = *id;
    if (std::error_code error; request.workingDirectory.empty()) {
        request.workingDirectory = std::filesystem::current_path(error);
    }
    Result<Plan> plan =
        makePlan(std::move(request), std::move(manifest.value), std::move(suite.value), processEnvironment());
    if (!plan) {
        return refused(&plan.error());
    }
    return {std::move(*plan), std::move(diagnostics)};
}

Diagnostics checkVariables(const Plan& plan) {
    Diagnostics problems;
    for (const Contender& contender : plan.contenders) {
        for (const std::string& name : contender.env) {
            if (!plan.environment.contains(name)) {
                problems.push_back(
                    {Subject::Contender, Cause::Prerequisite,
                     fmt::format("contender {} declares variable {}, which is not set in this environment",
                                 contender.id, name)});
            }
        }
    }
    for (const auto& [placeholder, name] : plan.suite.variables) {
        if (!plan.variables.contains(placeholder)) {
            problems.push_back({Subject::Suite, Cause::Prerequisite,
                                fmt::format("suite {} fills ${{{}}} from {}, which is not set in this environment",
                                            plan.suite.id, placeholder, name)});
        }
    }
    return problems;
}

Diagnostics checkPrerequisites(const Plan& plan) {
    Diagnostics problems = checkPrograms(plan, {});
    std::ranges::move(checkVariables(plan), std::back_inserter(problems));
    checkInputFiles(plan, problems);
    checkTools(plan, problems);
    checkExecutor(plan.request, problems);
    return problems;
}

} // namespace contend
