#include "core/session/sampler.h"

#include "core/measure/tool.h"

#include <unistd.h>

namespace contend {
namespace {

/// A contender that failed for want of disk space has not lost.
Result<> requireSpace(const Path& folder) {
    std::error_code error;
    const std::filesystem::space_info space = std::filesystem::space(folder, error);
    return !error && space.capacity > 0 && (::geteuid() == 0 ? space.free : space.available) == 0
               ? cannotWrite(folder, ENOSPC)
               : Result<>();
}

} // namespace

Sampler::Sampler(const Plan& plan, const Case& item, const Judge& judge, Bench& bench, Requests requests)
    : m_plan(plan), m_case(item), m_judge(judge), m_bench(bench), m_requests(std::move(requests)),
      m_input(item.filledInput(plan.variables)), m_entrants(plan.contenders.size()) {}

Sampler::Entrant& Sampler::entrant(ContenderIndex contender) {
    std::optional<Entrant>& entrant = m_entrants[contender];
    if (!entrant) {
        const Contender& who = m_plan.contenders[contender];
        entrant = Entrant{Rubric(m_plan, m_case, who)};
        for (const PlaceholderUse& use : placeholdersOf(who, m_case.commandFor(who))) {
            entrant->usesOutput = entrant->usesOutput || use.name == "output";
            entrant->usesStdout = entrant->usesStdout || use.name == "stdout";
            entrant->varies = entrant->varies || use.name == "output" || use.name == "repetition";
        }
    }
    return *entrant;
}

Result<Measurement> Sampler::measure(const Invocation& invocation) {
    const auto skips = [this] { return m_requests.skips != nullptr ? m_requests.skips->load() : 0; };
    const std::uint32_t skipsBefore = skips();
    Measurement measurement =
        TRY(m_bench.meter.run(invocation, [&] { return m_requests.stopped() || skips() != skipsBefore; }));
    if (measurement.reply.end == wire::End::Cancelled && m_requests.stopped()) {
        return interrupted();
    }
    return measurement;
}

Result<Measurement> Sampler::runHook(const Command& hook, const Scope& scope) {
    Invocation invocation = hookInvocation(hook, scope);
    m_bench.finder.resolve(invocation, scope.contender.folder);
    return measure(invocation);
}

Result<bool> Sampler::passHook(std::string_view name, const std::optional<Command>& hook, const Scope& scope,
                               Outcome& outcome) {
    if (!hook) {
        return true;
    }
    const Measurement measurement = TRY(runHook(*hook, scope));
    if (!measurement.succeeded()) {
        outcome.sample.skipped = outcome.sample.skipped || measurement.reply.end == wire::End::Cancelled;
        breakSample(outcome, TRY(m_judge.reason(name, measurement)));
    }
    return measurement.succeeded();
}

Result<> Sampler::runContender(Entrant& entrant, const Scope& scope, Outcome& outcome) {
    const bool isCommand = scope.command() != nullptr;
    if (entrant.varies || !entrant.invocation || entrant.invocation->program.empty()) {
        entrant.invocation = sampleInvocation(scope);
        m_bench.finder.resolve(*entrant.invocation, scope.contender.folder);
    }
    if (!isCommand) {
        if (m_taskStart.empty()) {
            m_taskStart = startTask(m_plan.suite, m_case, m_input);
        }
        entrant.invocation->task = finishTask(m_taskStart, scope.repetition);
    }
    Measurement measurement = TRY(measure(*entrant.invocation));
    entrant.invocation->task.reset();
    if (auto file = entrant.usesOutput ? File::openToRead(scope.output) : Result<File>(); file && file->isOpen()) {
        measurement.streams.file = Stream(std::move(*file));
    }
    return m_judge.judge(outcome, std::move(measurement), scope.contender, isCommand, entrant.rubric);
}

Result<> Sampler::verify(const Entrant& entrant, Scope scope, Outcome& outcome) {
    if (entrant.usesStdout) {
        // A file with a name, since some programs refuse to read through /proc. The meter removes it if we die.
        scope.stdoutFile = TRY(m_bench.meter.scratch()) / "stdout";
        File file = TRY(File::openToAppend(scope.stdoutFile));
        TRY(outcome.streams.out.forEachChunk([&](std::string_view bytes) { return file.append(bytes); }));
    }
    const Result<Measurement> measurement = runHook(*scope.contender.verify, scope);
    if (entrant.usesStdout) {
        removeTree(scope.stdoutFile);
    }
    if (!measurement) {
        return Refusal(measurement.error());
    }
    outcome.sample.skipped = measurement->reply.end == wire::End::Cancelled;
    if (!measurement->started() || outcome.sample.skipped) {
        breakSample(outcome, TRY(m_judge.reason("verify", *measurement)));
        return {};
    }
    outcome.detail.verified = measurement->succeeded();
    if (!measurement->succeeded()) {
        outcome.sample.passed = false;
        outcome.detail.error = TRY(m_judge.reason("verify", *measurement));
    }
    return {};
}

Result<> Sampler::attempt(Entrant& entrant, const Scope& scope, Outcome& outcome) {
    if (!TRY(passHook("prepare", scope.contender.prepare, scope, outcome))) {
        outcome.detail.ended = "was not started";
        return {};
    }
    TRY(runContender(entrant, scope, outcome));
    return scope.contender.verify && outcome.sample.status == Status::Completed ? verify(entrant, scope, outcome)
                                                                                : Result<>();
}

Result<Outcome> Sampler::take(Sample sample) {
    Entrant& who = entrant(sample.contender);
    const Contender& contender = m_plan.contenders[sample.contender];
    Scope scope{m_plan, contender, &m_bench.homes[sample.contender], &m_case, &m_input, sample.repetition};
    if (who.usesOutput) {
        scope.output = TRY(m_bench.meter.scratch()) / fmt::format("output-{}", ++m_bench.outputsMade);
    }
    Outcome outcome{std::move(sample)};
    if (const Result<> attempted = attempt(who, scope, outcome); !attempted) {
        if (contender.cleanup) {
            // The run may be resumed in the same state folder. Whoever stopped it should not wait long, though.
            Invocation cleanup = hookInvocation(*contender.cleanup, scope);
            cleanup.timeoutSeconds = 5;
            m_bench.finder.resolve(cleanup, contender.folder);
            static_cast<void>(m_bench.meter.run(cleanup, {}));
        }
        return Refusal(attempted.error());
    }
    if (!outcome.sample.passed) {
        TRY(requireSpace(TRY(m_bench.meter.scratch())));
        TRY(requireSpace(scope.home->folder));
    }
    TRY(passHook("cleanup", contender.cleanup, scope, outcome));
    if (who.usesOutput) {
        removeTree(scope.output);
    }
    return outcome;
}

} // namespace contend
