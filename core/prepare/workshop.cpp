#include "core/prepare/workshop.h"

#include "core/prepare/corpus.h"

namespace contend {
namespace {

std::optional<std::size_t> artifactBytes(const Scope& scope) {
    std::optional<std::size_t> total;
    for (const std::string& artifact : scope.contender.artifacts) {
        if (const auto bytes = treeBytes(resolvePath(scope.contender.folder, scope.fill(artifact)))) {
            total = total.value_or(0) + *bytes;
        }
    }
    return total;
}

} // namespace

std::vector<Home> homesIn(const Path& work, const std::string& slot, std::size_t contenders) {
    std::vector<Home> homes;
    homes.reserve(contenders);
    for (std::size_t index = 0; index < contenders; ++index) {
        homes.push_back({work / slot / std::to_string(index)});
    }
    return homes;
}

Result<> copyHomes(const std::vector<Home>& built, const std::vector<Home>& copies) {
    const Path slot = copies.front().folder.parent_path();
    removeTree(slot);
    // Unlike std::filesystem::copy it keeps the times, by which make and Python tell what is up to date.
    TRY(runTool(
        {{"cp", "--archive", "--reflink=auto", "--", built.front().folder.parent_path(), slot}, Subject::Store}));
    return {};
}

Workshop::Workshop(const Plan& plan, Cancelled cancelled, std::function<void(const std::string&)> announce)
    : m_plan(plan), m_cancelled(std::move(cancelled)), m_announce(std::move(announce)), m_secrets(Secrets::of(plan)) {}

Result<Measurement> Workshop::perform(Invocation invocation, const Contender& contender, const std::string& what) {
    ProgramFinder().resolve(invocation, contender.folder);
    Measurement measurement = TRY(m_meter.run(invocation, m_cancelled));
    if (m_cancelled()) {
        return interrupted();
    }
    if (measurement.succeeded()) {
        return measurement;
    }
    constexpr std::size_t shown = 8 * limits::kibibyte;
    Strings words = invocation.arguments;
    std::ranges::for_each(words, [&](std::string& word) { word = m_secrets.redact(word); });
    return refuse(Subject::Contender, Cause::Prerequisite,
                  fmt::format("{} {}; command: {}; in: {}\nstdout: {}\nstderr: {}", what,
                              m_secrets.redact(measurement.ended), shellQuoted(words), invocation.folder,
                              trimmed(TRY(m_secrets.tail(measurement.streams.out, shown))),
                              trimmed(TRY(m_secrets.tail(measurement.streams.err, shown)))));
}

Result<> Workshop::timeStep(const Scope& scope, const std::string& step, const Invocation& invocation) {
    const Contender& contender = scope.contender;
    m_announce(fmt::format("{} {}", step, contender.id));
    const wire::Reply reply =
        TRY(perform(invocation, contender, fmt::format("the {} of contender {}", step, contender.id))).reply;
    const Command& command = step == "build" ? *contender.build : *contender.setup;
    records.push_back(
        {contender.id, step, m_secrets.redact(command.isShell() ? command.script : shellQuoted(command.words)),
         static_cast<double>(reply.wallNs), static_cast<double>(reply.peakRssBytes), artifactBytes(scope)});
    return {};
}

Result<> Workshop::build(const std::vector<Home>& homes, const std::vector<CorpusInfo>& corpora) {
    std::set<std::tuple<std::string, std::string, Strings, Strings>> done;
    for (std::size_t index = 0; index < homes.size(); ++index) {
        const Contender& contender = m_plan.contenders[index];
        const Scope scope{m_plan, contender, &homes[index]};
        TRY(makePrivateFolder(homes[index].state()));
        const std::set<std::string> used = corporaUsed(m_plan, contender);
        for (const CorpusInfo& corpus : corpora) {
            if (used.contains(corpus.id)) {
                m_announce(fmt::format("clone {} for {}", corpus.id, contender.id));
                TRY(cloneCorpus(corpus, homes[index].corpus(m_plan.manifest, corpus.id), m_cancelled));
            }
        }
        bool built = false;
        // A revision is a fresh checkout, so there is nothing to skip to.
        if (contender.build && (!m_plan.request.skipBuild || !contender.revision.empty())) {
            const Invocation invocation = hookInvocation(*contender.build, scope, RunsIn::ManifestFolder);
            // The variants of a matrix often share one build.
            built =
                done.emplace(contender.family, invocation.folder, invocation.arguments, invocation.environment).second;
            if (built) {
                TRY(timeStep(scope, "build", invocation));
            }
        }
        if (const auto bytes = built || contender.setup ? std::nullopt : artifactBytes(scope)) {
            records.push_back({.contender = contender.id, .step = "artifacts", .artifactBytes = bytes});
        }
    }
    return {};
}

Result<> Workshop::setUp(const std::vector<Home>& homes) {
    for (std::size_t index = 0; index < homes.size(); ++index) {
        if (const Contender& contender = m_plan.contenders[index]; contender.setup) {
            const Scope scope{m_plan, contender, &homes[index]};
            TRY(timeStep(scope, "setup", hookInvocation(*contender.setup, scope)));
        }
    }
    return {};
}

Result<std::string> Workshop::askVersion(const Command& command, const Scope& scope, const std::string& what) {
    Invocation invocation = hookInvocation(command, scope, RunsIn::ManifestFolder);
    invocation.timeoutSeconds = 60;
    invocation.stdoutLimit = limits::answerBytes;
    const Streams streams = TRY(perform(invocation, scope.contender, what)).streams;
    const Stream& said = streams.out.size() > 0 ? streams.out : streams.err;
    const std::string text = m_secrets.redact(TRY(said.read(0, limits::answerBytes)));
    return validUtf8(firstLine(text).substr(0, limits::reasonBytes));
}

Result<> Workshop::recordVersions(const std::vector<Home>& homes, RunHead& head) {
    const std::string& ours = std::ranges::find(m_plan.manifest.contenders, true, &Contender::ours)->family;
    for (std::size_t index = 0; index < homes.size(); ++index) {
        head.contenders[index].version.clear();
        if (const Contender& contender = m_plan.contenders[index]; contender.version) {
            head.contenders[index].version = TRY(askVersion(*contender.version, {m_plan, contender, &homes[index]},
                                                            "the version command of contender " + contender.id));
            if (contender.family != ours) {
                head.fingerprint["version." + contender.id] = head.contenders[index].version;
            }
        }
    }
    const Contender nobody{.folder = m_plan.manifest.folder()};
    for (const auto& [name, command] : m_plan.manifest.tools) {
        head.fingerprint["tool." + name] = TRY(askVersion(command, {m_plan, nobody}, "benchmark.tools." + name));
    }
    return {};
}

} // namespace contend
