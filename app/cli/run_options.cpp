#include "app/cli/run_options.h"

#include "core/base/limits.h"
#include "core/record/export_target.h"

namespace contend::cli {
namespace {

template <class Number>
Converter intoCount(std::optional<Number>& target, double minimum, double maximum) {
    return wholeNumber(minimum, maximum, [&target](std::size_t number) { target = static_cast<Number>(number); });
}

Converter intoSeconds(std::optional<double>& target) {
    return positiveNumber([&target](double seconds) { target = seconds; });
}

Converter intoRepetitions(std::optional<Repetitions>& target) {
    const Converter count = wholeNumber(1, limits::samples, [&target](std::size_t number) {
        target = Repetitions{static_cast<std::uint32_t>(number)};
    });
    return [&target, count](const std::string& text) {
        target = Repetitions{.automatic = true};
        return text == "auto" ? std::string() : count(text);
    };
}

template <class Take>
Option choiceOption(std::string name, std::string value, std::string help, Strings choices, Take take) {
    return {std::move(name),
            std::move(value),
            std::move(help),
            Converter([take](const std::string& text) {
                take(text);
                return std::string();
            }),
            false,
            std::move(choices)};
}

} // namespace

std::vector<Option> caseOptions(RunRequest& request) {
    return {
        {"--suite", "ID", "The suite; not needed where there is only one", &request.suite},
        {"--case", "ID", "Only this case, or all cases of this matrix or glob; may be repeated", &request.cases},
        {"--label", "KEY=VALUE", "Only cases with this label; values of one key are alternatives", &request.labels},
        {"--preset", "NAME", "A selection that the suite declares", &request.preset},
        {"--limit", "N", "Only the first N cases", intoCount(request.limit, 1, 1e9)},
    };
}

std::vector<Option> selectionOptions(RunRequest& request) {
    return concatenated(
        {caseOptions(request), {{"--contender", "ID", "Only this contender; may be repeated", &request.contenders}}});
}

std::vector<Option> roundOptions(RunRequest& request) {
    return {
        {"--repetitions,--runs", "N|auto", "Rounds per case, or auto to go on until the verdict is clear",
         intoRepetitions(request.repetitions)},
        {"--warmup", "N", "Uncounted rounds before each case", intoCount(request.warmup, 0, limits::samples)},
        {"--timeout", "SECONDS", "The time limit of one sample", intoSeconds(request.timeoutSeconds)},
        {"--max-time", "SECONDS",
         "With automatic repetitions, when an undecided case stops; by default 3 per contender",
         intoSeconds(request.maxTimeSeconds)},
        {"--seed", "N", "The seed of the order within each round", intoCount(request.seed, 0, UINT32_MAX)},
        choiceOption("--order", "ORDER", "Within a round: shuffled, or fixed as the contenders are named",
                     {"shuffled", "fixed"},
                     [&request](const std::string& order) { request.fixedOrder = order == "fixed"; }),
    };
}

std::vector<Option> settingOptions(RunRequest& request) {
    return {
        {"--skip-build", "", "Use the programs as they are built already", &request.skipBuild},
        {"--baseline", "NAME", "Gate on regressions against this baseline", &request.baseline},
        {"--runner-class", "NAME", "The kind of CI machine, as a part of the fingerprint", &request.runnerClass},
        {"--against", "REV", "Also run ours as it is at this git revision, and gate on regressions", &request.against},
        {"--jobs", "N", "Cases at once, each on cores of its own; their timings share caches and memory",
         wholeNumber(1, 4096, [&request](std::size_t jobs) { request.jobs = static_cast<unsigned>(jobs); })},
        choiceOption("--executor", "WHERE", "Run the cases on this machine, or as a Slurm job array",
                     {"local", "slurm"},
                     [&request](const std::string& name) {
                         request.executor = enumNamed<Executor>(name).value_or(Executor::Local);
                     }),
        {"--slurm-arg", "ARG", "One argument for sbatch, such as --slurm-arg=--partition=bench; may be repeated",
         &request.slurmArguments},
        choiceOption("--keep-outputs", "WHICH", "The samples whose streams and output file are kept",
                     {"failures", "all", "none"},
                     [&request](const std::string& name) { request.keepOutputs = enumNamed<KeepOutputs>(name); }),
        {"--max-disk-mb", "N", "Stop, to be resumed, before the kept outputs pass N MiB; by default 4096",
         intoCount(request.maxDiskMegabytes, 1, 1e9)},
    };
}

std::vector<Option> outputOptions(RunOutput& output) {
    return {{"--output", "FILE", "Write a copy of the run here, and its HTML page beside it", &output.file},
            {"--open", "", "Show that page in the browser", &output.open}};
}

std::vector<Option> concatenated(std::initializer_list<std::vector<Option>> lists) {
    std::vector<Option> all;
    for (const std::vector<Option>& list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

Result<> checkOutput(const RunOutput& output) {
    if (output.file.empty()) {
        return output.open ? refuse(Subject::Report, Cause::Usage, "--open needs --output FILE") : Result<>();
    }
    return checkExportTarget(output.file);
}

} // namespace contend::cli
