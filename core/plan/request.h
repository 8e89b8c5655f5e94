#pragma once

#include "core/project/suite.h"

namespace contend {

enum class Executor { Local, Slurm };

constexpr std::array<std::string_view, 2> namesOf(Executor /*tag*/) {
    return {"local", "slurm"};
}

/// What the command line and the window both ask for. An unset member leaves the choice to the preset or the suite.
struct RunRequest {
    Project project;
    std::string suite;
    Strings contenders;
    Strings cases;
    Strings labels; ///< `key=value`. Values of one key are alternatives.
    std::string preset;
    std::optional<std::size_t> limit;
    std::optional<Repetitions> repetitions;
    std::optional<std::uint32_t> warmup;
    std::optional<double> timeoutSeconds;
    std::optional<double> maxTimeSeconds;
    std::optional<std::uint32_t> seed;
    bool fixedOrder = false;
    bool skipBuild = false;
    std::optional<KeepOutputs> keepOutputs;
    std::optional<std::size_t> maxDiskMegabytes;
    std::string baseline;
    std::string runnerClass;
    std::string against;
    unsigned jobs = 1;
    Executor executor = Executor::Local;
    Strings slurmArguments;
    Path workingDirectory;           ///< Of protocol contenders; empty means this process's.
    bool inheritEnvironment = false; ///< For `quick`.
    bool exported = false;           ///< A copy of the run will leave the results folder.

    /// A run id or `latest`. All else then comes from that run's journal, except the project and the disk budget.
    std::string resume;
    bool redoChanged = false;
    Strings acceptChanged;

    /// Unsaved text that stands in for the files.
    std::optional<std::string> manifestText;
    std::optional<std::string> suiteText;

    /// What a journal keeps, in order to resume.
    void fields(auto& io) {
        io("project", project);
        io("suite", suite);
        io.whenSet("contenders", contenders);
        io.whenSet("cases", cases);
        io.whenSet("labels", labels);
        io.whenSet("preset", preset);
        io.whenSet("limit", limit);
        io.whenSet("repetitions", repetitions);
        io.whenSet("warmup", warmup);
        io.whenSet("timeoutSeconds", timeoutSeconds);
        io.whenSet("maxTimeSeconds", maxTimeSeconds);
        io.whenSet("seed", seed);
        io.whenSet("fixedOrder", fixedOrder);
        io.whenSet("skipBuild", skipBuild);
        io.whenSet("keepOutputs", keepOutputs);
        io.whenSet("maxDiskMegabytes", maxDiskMegabytes);
        io.whenSet("baseline", baseline);
        io.whenSet("runnerClass", runnerClass);
        io.whenSet("against", against);
        io("jobs", jobs);
        io("executor", executor);
        io.whenSet("slurmArguments", slurmArguments);
        io("workingDirectory", workingDirectory);
        io.whenSet("inheritEnvironment", inheritEnvironment);
    }
};

/// The words of the `contend run` command that asks for the same.
Strings commandLineOf(const RunRequest& request);

} // namespace contend
