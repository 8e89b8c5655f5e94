#include "core/analyse/gate_plan.h"

namespace contend {
namespace {

constexpr double defaultRegression = 0.10;

struct DeclaredGate {
    std::optional<double> passRate;
    std::optional<double> speedup;
    std::optional<double> geomeanSpeedup;
    std::optional<double> atMost;
    std::optional<double> atLeast;
    std::optional<double> regression;
    std::string against;
    std::string by;
    std::string metric;
    Strings metrics;
    StringMap labels;
    Strings contenders;

    void fields(auto& io) {
        io("passRate", passRate);
        io("speedup", speedup);
        io("geomeanSpeedup", geomeanSpeedup);
        io("atMost", atMost);
        io("atLeast", atLeast);
        io("regression", regression);
        io("against", against);
        io("by", by);
        io("metric", metric);
        io("metrics", metrics);
        io("labels", labels);
        io("contenders", contenders);
    }
};

std::vector<DeclaredGate> declaredGates(const RunHead& head) {
    std::vector<DeclaredGate> gates;
    if (!head.gates.is_null()) {
        decode(head.gates, gates);
    }
    const bool hasReference = !head.baseline.is_null() || std::ranges::any_of(head.contenders, [](const auto& each) {
        return !each.revision.empty();
    });
    if (hasReference && std::ranges::none_of(gates, [](const auto& gate) { return gate.regression.has_value(); })) {
        gates.push_back({.regression = defaultRegression});
    }
    return gates;
}

/// A name stands for all the variants that a matrix makes of it. One that the run lacks stays, as missing data.
Strings variantsOf(const RunHead& head, const Strings& names) {
    Strings ids;
    for (const std::string& name : names) {
        const std::size_t before = ids.size();
        for (const ContenderInfo& each : head.contenders) {
            if (each.id == name || (each.revision.empty() && each.id.starts_with(name + "["))) {
                ids.push_back(each.id);
            }
        }
        if (ids.size() == before) {
            ids.push_back(name);
        }
    }
    return ids;
}

Strings otherSides(const RunHead& head, const DeclaredGate& declared, GateKind kind, const std::string& contender) {
    Strings sides;
    if (kind == GateKind::Speedup || kind == GateKind::GeomeanSpeedup) {
        sides = variantsOf(head, {declared.against});
        std::erase(sides, contender);
        return sides;
    }
    for (const ContenderInfo& each : head.contenders) {
        if (kind == GateKind::Regression && contender == head.ours && !each.revision.empty()) {
            sides.push_back(each.id);
        }
    }
    if (sides.empty() || !head.baseline.is_null()) {
        sides.emplace_back();
    }
    return sides;
}

Strings metricsOf(const RunHead& head, const DeclaredGate& declared, GateKind kind) {
    if (kind == GateKind::PassRate) {
        return {""};
    }
    if (kind == GateKind::Regression && declared.metric.empty()) {
        return declared.metrics.empty() ? Strings{"wallNs", "peakRssBytes"} : declared.metrics;
    }
    return {declared.metric.empty() ? head.rankBy : declared.metric};
}

std::size_t comparisonsOf(const RunHead& head, const PlannedGate& gate) {
    if (gate.kind == GateKind::GeomeanSpeedup) {
        return gate.groups(head).size() * gate.tests.size();
    }
    std::size_t count = 0;
    for (const CaseInfo& info : head.cases) {
        for (const PlannedGate::Test& test : gate.tests) {
            count += gate.covers(info) && PlannedGate::isSupported(info, test) ? 1 : 0;
        }
    }
    return count;
}

PlannedGate planGate(const RunHead& head, const DeclaredGate& declared, GateKind kind, double limit, bool atMost) {
    PlannedGate gate{.kind = kind, .limit = limit, .atMost = atMost, .focus = {.labels = declared.labels}};
    gate.by = kind == GateKind::GeomeanSpeedup ? declared.by : "";
    for (const std::string& contender :
         declared.contenders.empty() ? Strings{head.ours} : variantsOf(head, declared.contenders)) {
        for (const std::string& against : otherSides(head, declared, kind, contender)) {
            for (const std::string& metric : metricsOf(head, declared, kind)) {
                gate.tests.push_back({contender, against, metric, head.contenderNamed(contender),
                                      head.contenderNamed(against), head.metricNamed(metric)});
            }
        }
    }
    gate.alpha /= static_cast<double>(std::max<std::size_t>(1, comparisonsOf(head, gate)));
    return gate;
}

} // namespace

bool PlannedGate::covers(const CaseInfo& info) const {
    return focus.covers(info) && (by.empty() || info.labels.contains(by));
}

bool PlannedGate::isSupported(const CaseInfo& info, const Test& test) {
    return !info.unsupported.contains(test.contender) && !info.unsupported.contains(test.against);
}

std::map<std::string, std::vector<CaseIndex>> PlannedGate::groups(const RunHead& head) const {
    std::map<std::string, std::vector<CaseIndex>> found;
    for (CaseIndex index; index < head.cases.size(); ++index.value) {
        const CaseInfo& info = head.cases[index];
        const bool supported = std::ranges::any_of(tests, [&](const Test& test) { return isSupported(info, test); });
        if (covers(info) && supported) {
            found[by.empty() ? "" : info.labels.at(by)].push_back(index);
        }
    }
    return found;
}

GatePlan::GatePlan(const RunHead& head) {
    for (const DeclaredGate& declared : declaredGates(head)) {
        const auto add = [&](GateKind kind, std::optional<double> limit, bool atMost) {
            if (limit) {
                gates.push_back(
                    planGate(head, declared, kind, kind == GateKind::Regression ? 1 + *limit : *limit, atMost));
            }
        };
        add(GateKind::PassRate, declared.passRate, false);
        add(GateKind::Speedup, declared.speedup, false);
        add(GateKind::GeomeanSpeedup, declared.geomeanSpeedup, false);
        add(GateKind::Budget, declared.atMost, true);
        add(GateKind::Budget, declared.atLeast, false);
        add(GateKind::Regression, declared.regression, true);
    }
    if (!head.baseline.is_null()) {
        decode(head.baseline, baseline);
        changedParts = contend::changedParts(*baseline, head);
        for (std::size_t index = 0; index < baseline->cases.size(); ++index) {
            baselineCases.emplace(baseline->cases[index].id, index);
        }
    }
}

void checkGateShapes(const RunHead& head) {
    declaredGates(head);
    if (Baseline baseline; !head.baseline.is_null()) {
        decode(head.baseline, baseline);
    }
}

} // namespace contend
