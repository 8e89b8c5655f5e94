#include "core/prepare/provenance.h"

#include "core/judge/secrets.h"
#include "core/measure/tool.h"
#include "core/prepare/machine.h"
#include "core/prepare/named_files.h"

namespace contend {
namespace {

/// The version of probierz whose files and answers Contend keeps to.
constexpr const char* probierzVersion = "0.1.5";

std::optional<Source> describeWorkTree(const Path& top) {
    const auto status =
        git(top, {"status", "--porcelain=v2", "--branch", "--", ".", ":(exclude,glob)**/test-results/.benchmark/**"});
    if (!status) {
        return std::nullopt;
    }
    Source source;
    constexpr std::string_view commitLine = "# branch.oid ";
    for (const std::string_view line : split(*status, '\n')) {
        if (line.starts_with(commitLine) && !line.ends_with("(initial)")) {
            source.commit = line.substr(commitLine.size());
        }
        source.dirty = source.dirty || !line.starts_with('#');
    }
    if (const auto url = git(top, {"config", "--get", "remote.origin.url"})) {
        source.repository = withoutCredentials(*url);
    }
    return source;
}

ContenderInfo describeContender(const Contender& contender, const Secrets& secrets) {
    Strings words = contender.args;
    words.insert(words.begin(), contender.program.empty() || contender.program.starts_with("${")
                                    ? contender.program
                                    : resolvePath(contender.folder, contender.program).string());
    if (contender.command) {
        words = contender.command->isShell() ? Strings{"/bin/sh", "-c", contender.command->script}
                                             : contender.command->words;
    }
    std::ranges::for_each(words, [&](std::string& word) { word = secrets.redact(word); });
    return {.id = contender.id,
            .ours = contender.ours,
            .program = words.front(),
            .args = {words.begin() + 1, words.end()},
            .env = contender.env,
            .parameters = contender.parameters,
            .revision = contender.revision};
}

CaseInfo describeCase(const Plan& plan, const Case& item) {
    CaseInfo info{.id = item.id, .family = item.family == item.id ? "" : item.family, .labels = item.labels};
    for (const auto& [key, value] : item.parameters) {
        info.parameters[key] = plainText(value);
    }
    for (const Contender& contender : plan.contenders) {
        if (const auto reason = item.whyUnsupported(contender)) {
            info.unsupported[contender.id] = *reason;
        }
    }
    return info;
}

} // namespace

std::optional<Path> workTreeOf(const Path& path) {
    std::error_code error;
    for (Path folder = std::filesystem::weakly_canonical(path, error); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (std::filesystem::exists(folder / ".git", error)) {
            return folder;
        }
    }
    return std::nullopt;
}

void recordMachine(RunHead& head, Machine machine) {
    head.fingerprint["os"] = machine.os;
    head.fingerprint["architecture"] = machine.architecture;
    head.fingerprint["cpu"] = machine.cpu;
    head.fingerprint["cores"] = std::to_string(machine.cores);
    head.machine = std::move(machine);
}

RunHead describeRun(const Plan& plan) {
    const RunRequest& request = plan.request;
    const Suite& suite = plan.suite;
    RunHead head;
    head.appId = request.project.appId;
    head.probierzVersion = probierzVersion;
    head.contendVersion = CONTEND_VERSION;
    head.suite = {suite.id, suite.version, suite.hash, suite.file, plan.repetitions.count, plan.repetitions.automatic};
    head.ours = std::ranges::find(plan.manifest.contenders, true, &Contender::ours)->id;
    head.partial = plan.partial;
    head.preset = request.preset;
    head.seed = request.seed.value_or(0);
    head.fixedOrder = request.fixedOrder;
    head.warmup = plan.warmup;
    head.jobs = request.jobs;
    head.executor = nameOf(request.executor);
    head.metrics = plan.metrics();
    head.rankBy = suite.rankBy;
    head.margin = suite.margin;
    head.gates = suite.gates;
    recordMachine(head, describeMachine());
    head.noise = findNoise();
    head.fingerprint["jobs"] = std::to_string(request.jobs);
    if (!request.runnerClass.empty()) {
        head.fingerprint["runnerClass"] = request.runnerClass;
    }

    const Secrets secrets = Secrets::of(plan);
    std::map<Path, std::optional<Source>> sources;
    for (const Contender& contender : plan.contenders) {
        ContenderInfo& info = head.contenders.emplace_back(describeContender(contender, secrets));
        for (const Path& code : contender.revision.empty() ? ownCode(plan, contender) : std::vector<Path>()) {
            if (const auto top = workTreeOf(code); top && !info.source) {
                info.source = sources.contains(*top) ? sources[*top] : sources[*top] = describeWorkTree(*top);
            }
        }
    }
    head.cases.reserve(plan.cases.size());
    for (const Case& item : plan.cases) {
        head.cases.push_back(describeCase(plan, item));
    }
    return head;
}

} // namespace contend
