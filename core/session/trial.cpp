#include "core/session/trial.h"

#include "core/judge/agreement.h"
#include "core/prepare/corpus.h"
#include "core/prepare/prerequisites.h"
#include "core/prepare/workshop.h"
#include "core/session/sampler.h"

namespace contend {
namespace {

std::vector<TrialCheck> checksOf(const Rubric& rubric, const SampleDetail& detail, const Secrets& secrets) {
    std::vector<TrialCheck> checks;
    for (const Criterion& criterion : rubric.criteria) {
        TrialCheck& check = checks.emplace_back(TrialCheck{criterion.assertion->toJson()});
        secrets.redactJson(check.assertion);
        const auto failed = std::ranges::find(detail.failedAssertions, check.assertion, &FailedAssertion::assertion);
        check.held = failed == detail.failedAssertions.end();
        check.note = check.held ? "" : failed->note;
        if (const Json* found = findAt(detail.output, criterion.assertion->pointer)) {
            check.found = *found;
        }
    }
    return checks;
}

Result<> prepareTrial(const Plan& plan, const std::vector<Home>& homes, const Cancelled& stopped) {
    Workshop workshop(plan, stopped, [](const std::string& /*step*/) {});
    TRY(workshop.build(homes, TRY(fetchCorpora(plan, Pinning::DoNotWrite, stopped))));
    TRY(workshop.setUp(homes));
    return requireNone(checkPrograms(plan, homes));
}

} // namespace

Result<std::vector<Trial>> tryCase(RunRequest request, const std::string& caseId, const std::atomic<bool>& stop) {
    request.cases = {caseId};
    request.limit = 1;
    const auto lacksAssertion = [](const Diagnostic& one) {
        return one.message.ends_with("so no answer could fail it");
    };
    const Plan plan = *TRY(loadPlan(std::move(request), lacksAssertion).accepted());
    TRY(requireNone(checkPrerequisites(plan)));
    const Cancelled stopped = [&] { return stop.load(); };
    const Case& item = plan.cases.front();

    // This meter runs nothing: it owns the folder of the homes, so that they go even if this process is killed.
    Meter keeper;
    Bench bench(homesIn(TRY(keeper.scratch()), "0", plan.contenders.size()));
    TRY(prepareTrial(plan, bench.homes, stopped));
    const Judge judge{Secrets::of(plan), {}, AnswerParts::All};
    Sampler sampler(plan, item, judge, bench, {stopped});
    std::vector<Outcome> round;
    for (const ContenderIndex contender : plan.entrants(item)) {
        if (stop) {
            return interrupted();
        }
        round.push_back(TRY(sampler.take({.contender = contender, .repetition = 1})));
    }
    std::vector<Vote> settled;
    judgeAgreement(plan, item, round, settled);

    std::vector<Trial> trials;
    trials.reserve(plan.contenders.size());
    for (const Contender& contender : plan.contenders) {
        trials.push_back({contender.id, item.whyUnsupported(contender).value_or("")});
    }
    constexpr std::size_t shown = 64 * limits::kibibyte;
    for (Outcome& outcome : round) {
        Trial& trial = trials[outcome.sample.contender];
        if (outcome.sample.status == Status::Completed) {
            trial.checks = checksOf(sampler.rubricOf(outcome.sample.contender), outcome.detail, judge.secrets);
        }
        trial.stderrText = TRY(judge.secrets.tail(outcome.streams.err, shown));
        trial.sample = std::move(outcome.sample);
        trial.detail = std::move(outcome.detail);
    }
    return trials;
}

} // namespace contend
