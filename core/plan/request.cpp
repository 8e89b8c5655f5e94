#include "core/plan/request.h"

namespace contend {

Strings commandLineOf(const RunRequest& request) {
    Strings words{programName(), "run", request.project.appId, "--harness", request.project.root};
    const auto text = [&](const char* name, const std::string& value) {
        if (value.starts_with('-')) {
            words.push_back(fmt::format("{}={}", name, value));
        } else if (!value.empty()) {
            words.insert(words.end(), {name, value});
        }
    };
    const auto each = [&](const char* name, const Strings& values) {
        std::ranges::for_each(values, [&](const std::string& value) { text(name, value); });
    };
    const auto number = [&](const char* name, const auto& value) { text(name, value ? fmt::to_string(*value) : ""); };
    const auto flag = [&](const char* name, bool set) {
        if (set) {
            words.emplace_back(name);
        }
    };
    text("--resume", request.resume);
    text("--suite", request.suite);
    text("--preset", request.preset);
    each("--contender", request.contenders);
    each("--case", request.cases);
    each("--label", request.labels);
    number("--limit", request.limit);
    if (request.repetitions) {
        text("--repetitions", request.repetitions->automatic ? "auto" : std::to_string(request.repetitions->count));
    }
    number("--warmup", request.warmup);
    number("--timeout", request.timeoutSeconds);
    number("--max-time", request.maxTimeSeconds);
    number("--seed", request.seed);
    text("--order", request.fixedOrder ? "fixed" : "");
    flag("--skip-build", request.skipBuild);
    text("--keep-outputs", request.keepOutputs ? std::string(nameOf(*request.keepOutputs)) : "");
    number("--max-disk-mb", request.maxDiskMegabytes);
    text("--baseline", request.baseline);
    text("--runner-class", request.runnerClass);
    text("--against", request.against);
    text("--jobs", request.jobs > 1 ? std::to_string(request.jobs) : "");
    text("--executor", request.executor == Executor::Slurm ? "slurm" : "");
    each("--slurm-arg", request.slurmArguments);
    flag("--redo-changed", request.redoChanged);
    each("--accept-changed", request.acceptChanged);
    return words;
}

} // namespace contend
