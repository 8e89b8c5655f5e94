#include "core/project/suite_reader.h"

#include "core/base/limits.h"

namespace contend {

void SuiteReader::contenderName(const std::string& name, Span span) const {
    // A manifest without contenders has a refusal of its own.
    if (manifest.contenders.empty() ||
        std::ranges::any_of(manifest.contenders, [&](const Contender& contender) { return contender.isNamed(name); })) {
        return;
    }
    Strings known;
    for (const Contender& contender : manifest.contenders) {
        if (contender.id != contender.family && !contains(known, contender.family)) {
            known.push_back(contender.family);
        }
        known.push_back(contender.id);
    }
    unknownName(span, "contender", name, known);
}

Strings SuiteReader::contenderNames(const Node& list) const {
    for (const Node& name : list.children) {
        if (name.isSet()) {
            contenderName(name.text(), name.span);
        }
    }
    return list.texts();
}

void SuiteReader::metricName(const Node& name) const {
    if (!name.isSet()) {
        return;
    }
    Strings known;
    std::ranges::transform(builtInMetrics(), std::back_inserter(known), &Metric::name);
    for (const SuiteMetric& own : suite.metrics) {
        known.push_back(own.metric.name);
    }
    if (!contains(known, name.text())) {
        unknownName(name.span, "metric", name.text(), known);
    }
}

void SuiteReader::pointer(const Node& node, const std::string& owner) const {
    const std::string typed = node.text();
    if (!typed.empty() && !typed.starts_with('/')) {
        refuseExactly(node.span, fmt::format("{} pointer {} is not a JSON Pointer; it must be empty or start with /",
                                             owner, typed))
            .fix = QuickFix{"Change to /" + typed, {node.span, compactJson("/" + typed)}};
    }
}

void SuiteReader::stopAtTooManyCases(const Node& declared) const {
    const Node& id = declared["id"];
    stopAt(id.isSet() ? id.span : declared.mark(),
           fmt::format("case {} takes the suite past the limit of {} cases", id.text(), limits::cases));
}

std::optional<Repetitions> readRepetitions(const Node& node) {
    if (!node.isSet()) {
        return std::nullopt;
    }
    return Repetitions{static_cast<std::uint32_t>(node.number().value_or(1)), !node.number()};
}

} // namespace contend
