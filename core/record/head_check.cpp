#include "core/record/head_check.h"

#include "core/analyse/gate_plan.h"
#include "core/record/stored_json.h"

namespace contend {

Result<> checkHead(const RunHead& head) {
    const auto leading = std::span(head.metrics).first(std::min(head.metrics.size(), builtInMetrics().size()));
    if (!std::ranges::equal(leading, builtInMetrics(), {}, &Metric::name, &Metric::name) ||
        !head.metricNamed(head.rankBy) || head.margin < 0) {
        return refuse(Subject::Store, Cause::Invalid, "its metrics, rankBy or margin are not those of a run");
    }
    if (head.contenders.size() > limits::contenders) {
        return refuse(Subject::Store, Cause::Invalid, pastLimit(limits::contenders, "contenders"));
    }
    return refusingExceptions([&] {
        checkGateShapes(head);
        return Result<>();
    });
}

} // namespace contend
