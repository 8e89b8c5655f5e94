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

/// The figure and the limit, with all their digits where rounding would hide why the check did not pass.
std::pair<std::string, std::string> figureAndLimit(const RunHead& head, GateKind kind, const GateCheck& check) {
    std::pair texts{gateValueText(head, kind, check, check.figure.value),
                    gateValueText(head, kind, check, check.limit)};
    if (texts.first != texts.second || check.outcome == GateOutcome::Passed || check.figure.value == check.limit) {
        return texts;
    }
    const auto index = head.metricNamed(check.metric);
    const auto precise = [&](double value) {
        if (kind == GateKind::Budget) {
            return std::string(trimmed(fmt::format("{:.15g} {}", value, index ? head.metrics[*index].unit : "")));
        }
        return kind == GateKind::PassRate ? fmt::format("{:.7g}%", 100 * value) : fmt::format("{:.7g}×", value);
    };
    return {precise(check.figure.value), precise(check.limit)};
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
                            someNames(leftOut, namesInGateNote));
    }
    return table;
}

CheckWords wordsOf(const RunHead& head, const GateResult& gate, const GateCheck& check) {
    Strings parts{check.subject, check.contender == head.ours ? "" : check.contender, check.metric};
    if (gate.severalSides && !check.against.empty()) {
        parts.push_back(phrase(translate("Report", "Against %1"), check.against));
    }
    std::erase(parts, "");
    std::string note = check.reason;
    if (check.roundsNeeded > 0) {
        note += (note.empty() ? "" : " ") +
                phrase(translate("Report", "About %1 rounds would decide it."), check.roundsNeeded);
    }
    const auto [figure, limit] = figureAndLimit(head, gate.kind, check);
    return {parts.empty() ? phrase(translate("Report", "whole run")) : join(parts, " · "), figure,
            intervalText(check.figure), (check.atMost ? "≤ " : "≥ ") + limit, note};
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
                    CheckWords words = wordsOf(head, gate, check);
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
