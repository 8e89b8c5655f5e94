#include "core/session/preflight.h"

#include "core/prepare/machine.h"
#include "core/prepare/prerequisites.h"
#include "core/session/opening.h"

namespace contend {

Preflight preflight(const RunRequest& request) {
    Loaded<std::optional<Plan>> loaded = loadPlan(request);
    Preflight answer{.problems = std::move(loaded.diagnostics), .noise = findNoise()};
    if (!loaded.value) {
        return answer;
    }
    Plan& plan = *loaded.value;
    std::ranges::move(clearForStart(plan, {}).problems, std::back_inserter(answer.problems));
    std::ranges::transform(plan.contenders, std::back_inserter(answer.contenders), &Contender::id);
    answer.cases = plan.cases.size();
    answer.repetitions = plan.repetitions;
    answer.warmup = plan.warmup;
    answer.samples = plan.samples();
    return answer;
}

} // namespace contend
