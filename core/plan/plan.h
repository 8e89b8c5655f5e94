#pragma once

#include "core/evidence/sample.h"
#include "core/plan/request.h"

namespace contend {

struct PlannedCase : Case {
    std::size_t number = 0; ///< Its place in the whole run, even where this process runs only a part.
};

/// What a run will do, with every choice between request, preset and suite made.
struct Plan {
    RunRequest request;
    Manifest manifest;
    Suite suite; ///< Without its cases.
    std::vector<Contender> contenders;
    std::vector<PlannedCase> cases;
    bool partial = false;
    Repetitions repetitions;
    std::uint32_t warmup = 0;
    KeepOutputs keepOutputs = KeepOutputs::Failures;
    StringMap environment; ///< Of this process.
    StringMap variables;   ///< The suite's placeholders with their values.

    /// Those for whom the case is supported.
    [[nodiscard]] std::vector<ContenderIndex> entrants(const Case& item) const;
    /// The case's own, then the suite's.
    [[nodiscard]] std::vector<const Assertion*> assertionsOf(const Case& item) const;
    [[nodiscard]] std::optional<double> timeoutOf(const Case& item) const;
    /// The samples of one round of every case.
    [[nodiscard]] std::size_t samplesPerRound() const;
    /// With warm-ups; unknown with automatic repetitions.
    [[nodiscard]] std::optional<std::size_t> samples() const;
    /// The built-in metrics, then the suite's.
    [[nodiscard]] std::vector<Metric> metrics() const;
    /// The names of the variables that the contenders and the suite declare, sorted.
    [[nodiscard]] Strings declaredVariables() const;
};

Result<Plan> makePlan(RunRequest request, Manifest manifest, Suite suite, StringMap environment);

/// Refuses a plan of too many samples, and an `agrees` that has only one voter.
Diagnostics checkPlan(const Plan& plan);

/// The same for the same seed, case and round on any machine, so that a run can be resumed and repeated.
void shuffleRound(std::vector<ContenderIndex>& order, std::uint32_t seed, std::string_view caseId, std::uint32_t round,
                  bool warmup);

} // namespace contend
