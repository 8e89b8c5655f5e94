#include "core/evidence/run.h"

namespace contend {

std::optional<std::size_t> RunHead::metricNamed(std::string_view name) const {
    const auto found = std::ranges::find(metrics, name, &Metric::name);
    return found == metrics.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - metrics.begin()));
}

std::optional<ContenderIndex> RunHead::contenderNamed(std::string_view name) const {
    const auto found = std::ranges::find(contenders, name, &ContenderInfo::id);
    return found == contenders.end()
               ? std::nullopt
               : std::optional(ContenderIndex(static_cast<std::size_t>(found - contenders.begin())));
}

} // namespace contend
