#pragma once

#include "core/judge/judge.h"
#include "core/prepare/programs.h"

#include <atomic>

namespace contend {

/// How other threads and signal handlers reach a run.
struct Controls {
    std::atomic<bool> stopped = false;
    std::atomic<std::uint32_t> skips = 0;
};

/// Where samples are taken one at a time: a meter, and a home for each contender.
struct Bench {
    explicit Bench(std::vector<Home> homes, std::vector<unsigned> cpus = {})
        : homes(std::move(homes)), meter(std::move(cpus)) {}

    std::vector<Home> homes;
    Meter meter;
    ProgramFinder finder;
    std::size_t outputsMade = 0;
};

/// Takes the samples of one case: prepare, the contender, verify, cleanup.
class Sampler {
public:
    struct Requests {
        std::function<bool()> stopped;
        const std::atomic<std::uint32_t>* skips = nullptr;
    };

    Sampler(const Plan& plan, const Case& item, const Judge& judge, Bench& bench, Requests requests);

    /// `sample` has its keys set. Refuses with Cause::Interrupted where the run was stopped meanwhile.
    Result<Outcome> take(Sample sample);

    [[nodiscard]] const Rubric& rubricOf(ContenderIndex contender) { return entrant(contender).rubric; }

private:
    struct Entrant {
        Rubric rubric;
        bool usesOutput = false;
        bool usesStdout = false;
        bool varies = false; ///< Its command line differs from one sample to the next.
        std::optional<Invocation> invocation;
    };

    Entrant& entrant(ContenderIndex contender);
    Result<Measurement> measure(const Invocation& invocation);
    Result<Measurement> runHook(const Command& hook, const Scope& scope);
    Result<bool> passHook(std::string_view name, const std::optional<Command>& hook, const Scope& scope,
                          Outcome& outcome);
    Result<> runContender(Entrant& entrant, const Scope& scope, Outcome& outcome);
    Result<> attempt(Entrant& entrant, const Scope& scope, Outcome& outcome);
    Result<> verify(const Entrant& entrant, Scope scope, Outcome& outcome);

    const Plan& m_plan;
    const Case& m_case;
    const Judge& m_judge;
    Bench& m_bench;
    Requests m_requests;
    Json m_input;
    std::string m_taskStart;
    std::vector<std::optional<Entrant>> m_entrants;
};

} // namespace contend
