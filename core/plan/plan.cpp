#include "core/plan/plan.h"

#include "core/base/limits.h"
#include "core/plan/selection.h"

#include <set>

namespace contend {
namespace {

/// SplitMix64. std::shuffle would differ between standard libraries.
std::uint64_t nextRandom(std::uint64_t& state) {
    std::uint64_t value = state += 0x9E3779B97F4A7C15U;
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

std::optional<Diagnostic> loneVoter(const Plan& plan, const Case& item) {
    for (const Assertion* assertion : plan.assertionsOf(item)) {
        if (assertion->check != Check::Agrees) {
            continue;
        }
        std::set<std::string_view> voters;
        for (const ContenderIndex index : plan.entrants(item)) {
            if (assertion->appliesTo(plan.contenders[index])) {
                voters.insert(plan.contenders[index].family);
            }
        }
        if (voters.size() == 1) {
            return Diagnostic{.subject = Subject::Contender,
                              .message =
                                  fmt::format("case {} asks that contenders agree at {}, but only {} would vote; "
                                              "run at least two different contenders",
                                              item.id, assertion->pointer, *voters.begin())};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<ContenderIndex> Plan::entrants(const Case& item) const {
    std::vector<ContenderIndex> indices;
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        if (!item.whyUnsupported(contenders[index])) {
            indices.emplace_back(index);
        }
    }
    return indices;
}

std::vector<const Assertion*> Plan::assertionsOf(const Case& item) const {
    std::vector<const Assertion*> all;
    for (const auto* list : {&item.assertions, &suite.assertions}) {
        for (const Assertion& assertion : *list) {
            all.push_back(&assertion);
        }
    }
    return all;
}

std::optional<double> Plan::timeoutOf(const Case& item) const {
    if (request.timeoutSeconds) {
        return request.timeoutSeconds;
    }
    return item.timeoutSeconds ? item.timeoutSeconds : suite.timeoutSeconds;
}

std::size_t Plan::samplesPerRound() const {
    std::size_t count = 0;
    for (const Case& item : cases) {
        count += entrants(item).size();
    }
    return count;
}

std::optional<std::size_t> Plan::samples() const {
    return repetitions.automatic ? std::nullopt
                                 : std::optional(samplesPerRound() * (std::size_t{repetitions.count} + warmup));
}

std::vector<Metric> Plan::metrics() const {
    std::vector<Metric> all = builtInMetrics();
    std::ranges::transform(suite.metrics, std::back_inserter(all), &SuiteMetric::metric);
    return all;
}

Strings Plan::declaredVariables() const {
    std::set<std::string> names;
    for (const Contender& contender : contenders) {
        names.insert(contender.env.begin(), contender.env.end());
    }
    for (const auto& [placeholder, name] : suite.variables) {
        names.insert(name);
    }
    return {names.begin(), names.end()};
}

Result<Plan> makePlan(RunRequest request, Manifest manifest, Suite suite, StringMap environment) {
    Plan plan;
    plan.contenders = TRY(selectContenders(manifest, suite, request));
    const CaseSelection selection = TRY(selectCases(suite, request));
    const Preset preset = TRY(chosenPreset(suite, request));
    plan.cases.reserve(selection.indices.size());
    for (const std::size_t index : selection.indices) {
        plan.cases.push_back({std::move(suite.cases[index]), plan.cases.size()});
    }
    suite.cases = std::vector<Case>();
    plan.partial = selection.partial;

    const Repetitions usual{.automatic = !request.against.empty() || !request.baseline.empty()};
    plan.repetitions = request.repetitions.value_or(preset.repetitions.value_or(suite.repetitions.value_or(usual)));
    plan.warmup = request.warmup.value_or(preset.warmup.value_or(suite.warmup));
    plan.keepOutputs = request.keepOutputs.value_or(suite.keepOutputs);
    for (const auto& [placeholder, name] : suite.variables) {
        if (const auto found = environment.find(name); found != environment.end() && !trimmed(found->second).empty()) {
            plan.variables[placeholder] = trimmed(found->second);
        }
    }
    plan.request = std::move(request);
    plan.manifest = std::move(manifest);
    plan.suite = std::move(suite);
    plan.environment = std::move(environment);
    return plan;
}

Diagnostics checkPlan(const Plan& plan) {
    Diagnostics problems;
    constexpr std::size_t fewestAutomaticRounds = 4;
    const std::size_t perRound = plan.samplesPerRound();
    const std::size_t samples = plan.samples().value_or(perRound * (fewestAutomaticRounds + plan.warmup));
    if (samples > limits::samples) {
        problems.push_back({.message = fmt::format("the run would take {} samples, and the limit is {}; run fewer "
                                                   "cases, contenders or repetitions",
                                                   samples, limits::samples)});
    }
    if (perRound == 0) {
        problems.push_back({.subject = Subject::Suite,
                            .message = "every selected case is unsupported for the selected contenders, so nothing "
                                       "would run"});
    }
    for (const Case& item : plan.cases) {
        if (auto problem = loneVoter(plan, item)) {
            problems.push_back(std::move(*problem));
            break;
        }
    }
    return problems;
}

void shuffleRound(std::vector<ContenderIndex>& order, std::uint32_t seed, std::string_view caseId, std::uint32_t round,
                  bool warmup) {
    std::uint64_t state = (std::uint64_t{seed} << 32U) | (std::uint64_t{round} << 1U) | (warmup ? 1U : 0U);
    for (const char letter : caseId) {
        state = nextRandom(state) ^ static_cast<unsigned char>(letter);
    }
    for (std::size_t left = order.size(); left > 1; --left) {
        std::swap(order[left - 1], order[nextRandom(state) % left]);
    }
}

} // namespace contend
