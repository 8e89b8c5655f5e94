#include "core/analyse/gates.h"

#include "core/analyse/gate_check.h"
#include "core/analyse/phrase.h"
#include "core/base/units.h"

#include <unordered_set>

namespace contend {
namespace {

Strings namesIn(const PlannedGate& gate, std::string PlannedGate::Test::* member) {
    Strings names;
    for (const PlannedGate::Test& test : gate.tests) {
        if (!(test.*member).empty() && !contains(names, test.*member)) {
            names.push_back(test.*member);
        }
    }
    return names;
}

std::string conditionOf(const RunHead& head, const GatePlan& plan, const PlannedGate& gate) {
    const std::string metrics = join(namesIn(gate, &PlannedGate::Test::metric));
    Strings others = namesIn(gate, &PlannedGate::Test::against);
    const std::string limit = fmt::format("{:g}", gate.limit);
    switch (gate.kind) {
    case GateKind::PassRate:
        return phrase(translate("Gates", "passes at least %1% of the rounds of every case"),
                      fmt::format("{:g}", 100 * gate.limit));
    case GateKind::Speedup:
        return phrase(translate("Gates", "at least %1× better than %2 in every case (%3)"), limit, join(others),
                      metrics);
    case GateKind::GeomeanSpeedup:
        return gate.by.empty() ? phrase(translate("Gates", "at least %1× better than %2 overall (%3)"), limit,
                                        join(others), metrics)
                               : phrase(translate("Gates", "at least %1× better than %2 for each %3 (%4)"), limit,
                                        join(others), gate.by, metrics);
    case GateKind::Budget: {
        const auto index = head.metricNamed(metrics);
        return fmt::format("{} {} {}", metrics, gate.atMost ? "≤" : "≥",
                           formatValue(gate.limit, index ? head.metrics[*index].unit : ""));
    }
    case GateKind::Regression:
        break;
    }
    if (plan.baseline || others.empty()) {
        others.push_back(plan.baseline ? phrase(translate("Gates", "baseline %1"), plan.baseline->name)
                                       : phrase(translate("Gates", "a baseline")));
    }
    return phrase(translate("Gates", "at most %1% worse than %2 (%3)"), fmt::format("{:g}", 100 * (gate.limit - 1)),
                  join(others), metrics);
}

std::string titleOf(const RunHead& head, const GatePlan& plan, const PlannedGate& gate) {
    std::string title = join(namesIn(gate, &PlannedGate::Test::contender)) + ": " + conditionOf(head, plan, gate);
    for (const auto& [label, value] : gate.focus.labels) {
        title += fmt::format(", {}={}", label, value);
    }
    return title;
}

std::string whyNoBaseline(const GatePlan& plan) {
    if (!plan.baseline) {
        return phrase(translate("Gates", "There is nothing to compare with; run with --baseline or --against."));
    }
    return plan.changedParts.empty()
               ? phrase(translate("Gates", "Baseline %1 is a candidate that nobody has approved."), plan.baseline->name)
               : phrase(translate("Gates", "Nothing was compared, since these differ from baseline %1: %2."),
                        plan.baseline->name, join(plan.changedParts));
}

class GateEvaluation {
public:
    GateEvaluation(const Grid& grid, const GatePlan& plan, const PlannedGate& gate)
        : m_grid(grid), m_run(grid.run()), m_plan(plan), m_gate(gate) {}

    GateResult result() {
        if (m_run.partial || m_run.state != RunState::Finished) {
            leaveUndecided({}, m_run.partial ? phrase(translate("Gates", "The run is partial."))
                                             : phrase(translate("Gates", "The run is not finished.")));
        }
        if (m_gate.kind == GateKind::GeomeanSpeedup) {
            checkMeans();
        } else {
            checkCases();
        }
        if (std::ranges::any_of(m_gate.tests, [&](const auto& test) { return m_gate.usesBaseline(test); })) {
            checkBaseline();
        }
        if (m_checks.empty()) {
            leaveUndecided({}, phrase(translate("Gates", "No case of the run falls under this gate.")));
        }
        std::ranges::stable_sort(m_checks, std::greater(), &GateCheck::outcome);
        const GateOutcome worst = m_checks.front().outcome;
        const bool severalSides = std::ranges::any_of(
            m_gate.tests, [&](const PlannedGate::Test& test) { return test.against != m_gate.tests.front().against; });
        return {m_gate.kind, titleOf(m_run, m_plan, m_gate), worst, std::move(m_checks), leftOut(), severalSides};
    }

private:
    void leaveUndecided(std::string subject, std::string reason) {
        m_checks.push_back({.subject = std::move(subject),
                            .limit = m_gate.limit,
                            .atMost = m_gate.atMost,
                            .reason = std::move(reason)});
    }

    [[nodiscard]] GateCheck check(CaseIndex index, const PlannedGate::Test& test) const {
        const auto rounds = [&](std::optional<ContenderIndex> who) {
            return who ? m_grid.rounds(index, *who) : Rounds();
        };
        return checkCase({m_run, m_plan, m_gate, test, index, rounds(test.contenderIndex), rounds(test.againstIndex)});
    }

    void checkCases() {
        for (CaseIndex index; index < m_run.cases.size(); ++index.value) {
            const CaseInfo& info = m_run.cases[index];
            for (const PlannedGate::Test& test : m_gate.tests) {
                if (m_gate.covers(info) && PlannedGate::isSupported(info, test) && m_plan.canRun(m_gate, test)) {
                    m_checks.push_back(check(index, test));
                }
            }
        }
    }

    void checkMeans() {
        for (const auto& [value, cases] : m_gate.groups(m_run)) {
            for (const PlannedGate::Test& test : m_gate.tests) {
                checkMean(m_gate.by.empty() ? "" : fmt::format("{}={}", m_gate.by, value), cases, test);
            }
        }
    }

    void checkMean(std::string subject, const std::vector<CaseIndex>& cases, const PlannedGate::Test& test) {
        GateCheck mean{.subject = std::move(subject),
                       .contender = test.contender,
                       .against = test.against,
                       .metric = test.metric,
                       .limit = m_gate.limit};
        std::vector<Estimate> speedups;
        std::size_t rounds = SIZE_MAX;
        bool trusted = true;
        for (const CaseIndex index : cases) {
            if (!PlannedGate::isSupported(m_run.cases[index], test)) {
                continue;
            }
            GateCheck each = check(index, test);
            if (each.outcome != GateOutcome::Passed) {
                trusted = false;
                m_checks.push_back(std::move(each));
                continue;
            }
            if (each.bound) {
                mean.bound = true;
                mean.reason = each.reason;
            }
            speedups.push_back(each.figure);
            rounds = each.figure.known() ? std::min(rounds, each.figure.count) : rounds;
        }
        if (!trusted || speedups.empty()) {
            return;
        }
        mean.figure = geometricMean(speedups);
        if (mean.figure.known()) {
            judgeAgainstLimit(mean, !mean.figure.rough && !mean.bound, rounds, m_gate.alpha);
            mean.roundsNeeded = mean.bound ? 0 : mean.roundsNeeded;
        }
        if (!mean.bound) {
            mean.reason =
                phrase(translate("Gates", "Cases with a ratio: %1 of %2."), mean.figure.count, speedups.size());
        }
        m_checks.push_back(std::move(mean));
    }

    void checkBaseline() {
        if (!m_plan.canRun(m_gate, {})) {
            leaveUndecided({}, whyNoBaseline(m_plan));
            return;
        }
        if (m_run.partial || (!m_run.preset.empty() && m_run.preset != m_plan.baseline->preset)) {
            return;
        }
        std::unordered_set<std::string_view> present;
        for (const CaseInfo& info : m_run.cases) {
            present.insert(info.id);
        }
        for (const BaselineCase& before : m_plan.baseline->cases) {
            if (m_gate.focus.covers(before.labels) && !present.contains(before.id)) {
                leaveUndecided(before.id,
                               phrase(translate("Gates", "The baseline has this case, and the run does not.")));
            }
        }
    }

    [[nodiscard]] Strings leftOut() const {
        Strings ids;
        for (const CaseInfo& info : m_run.cases) {
            const auto supports = [&](const PlannedGate::Test& test) { return PlannedGate::isSupported(info, test); };
            if (m_gate.focus.covers(info) && !(m_gate.covers(info) && std::ranges::all_of(m_gate.tests, supports))) {
                ids.push_back(info.id);
            }
        }
        return ids;
    }

    const Grid& m_grid;
    const Run& m_run;
    const GatePlan& m_plan;
    const PlannedGate& m_gate;
    std::vector<GateCheck> m_checks;
};

} // namespace

GateReport evaluateGates(const Grid& grid) {
    const GatePlan plan(grid.run());
    GateReport report{.changedParts = plan.changedParts};
    for (const PlannedGate& gate : plan.gates) {
        report.gates.push_back(GateEvaluation(grid, plan, gate).result());
        report.outcome = std::max(report.outcome, report.gates.back().outcome);
    }
    return report;
}

} // namespace contend
