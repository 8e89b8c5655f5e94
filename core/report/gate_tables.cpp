#include "core/report/cells.h"
#include "core/report/tables.h"

namespace contend {
namespace {

constexpr std::size_t namesInGateNote = 10;

std::string gateValueText(const RunHead& head, GateKind kind, const GateCheck& check, double value) {
    if (std::isnan(value)) {
        return "–";
    }
    if (kind == GateKind::PassRate) {
        return fmt::format("{:.4g}%", 100 * value);
    }
    const auto index = head.metricNamed(check.metric);
    return kind == GateKind::Budget ? formatValue(value, index ? head.metrics[*index].unit : "") : formatRatio(value);
}

} // namespace

Table gatesTable(const GateReport& report) {
    Table table{.title = phrase(translate("Report", "Gates")),
                .columns = {textColumn(translate("Report", "Outcome")), textColumn(translate("Report", "Gate")),
                            numberColumn(translate("Report", "Checks passed"))}};
    Strings leftOut;
    for (const GateResult& gate : report.gates) {
        const auto passed = std::ranges::count(gate.checks, GateOutcome::Passed, &GateCheck::outcome);
        table.rows.push_back({cellOf(gate.outcome), {gate.title}, {fmt::format("{}/{}", passed, gate.checks.size())}});
        leftOut.insert(leftOut.end(), gate.leftOut.begin(), gate.leftOut.end());
    }
    std::ranges::sort(leftOut);
    leftOut.erase(std::ranges::unique(leftOut).begin(), leftOut.end());
    if (!leftOut.empty()) {
        table.note = phrase(translate("Report", "Left out, as unsupported or without the label: %1."),
                            joinSome(leftOut, namesInGateNote));
    }
    return table;
}

CheckWords wordsOf(const RunHead& head, GateKind kind, const GateCheck& check) {
    Strings parts{check.subject, check.contender == head.ours ? "" : check.contender, check.metric};
    std::erase(parts, "");
    std::string note = check.reason;
    if (check.roundsNeeded > 0) {
        note += (note.empty() ? "" : " ") +
                phrase(translate("Report", "About %1 rounds would decide it."), check.roundsNeeded);
    }
    return {parts.empty() ? phrase(translate("Report", "whole run")) : join(parts, " · "),
            gateValueText(head, kind, check, check.figure.value), intervalText(check.figure),
            (check.atMost ? "≤ " : "≥ ") + gateValueText(head, kind, check, check.limit), note};
}

Table gateChecksTable(const RunHead& head, const GateReport& report, bool all) {
    Table table{.title = phrase(all ? translate("Report", "Checks") : translate("Report", "Checks that did not pass")),
                .columns = {textColumn(translate("Report", "Check")), textColumn(translate("Report", "Outcome")),
                            numberColumn(translate("Report", "Figure")), numberColumn(translate("Report", "Interval")),
                            numberColumn(translate("Report", "Limit")), textColumn(translate("Report", "Why"))}};
    for (const GateOutcome outcome : {GateOutcome::Failed, GateOutcome::Undecided, GateOutcome::Passed}) {
        for (const GateResult& gate : report.gates) {
            for (const GateCheck& check : gate.checks) {
                if (check.outcome == outcome && (all || outcome != GateOutcome::Passed)) {
                    CheckWords words = wordsOf(head, gate.kind, check);
                    table.rows.push_back({{words.name},
                                          cellOf(outcome),
                                          {words.figure, check.figure.value},
                                          {words.interval},
                                          {words.limit, check.limit},
                                          {words.note}});
                }
            }
        }
    }
    return table;
}

} // namespace contend
