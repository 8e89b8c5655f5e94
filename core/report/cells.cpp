#include "core/report/cells.h"

namespace contend {

void Figures::fit(double value) {
    const double size = std::abs(value);
    if (size > 0 && (size < m_smallest || size > m_largest)) {
        m_smallest = std::min(m_smallest, size);
        m_largest = std::max(m_largest, size);
        m_scale = scaleFor(m_unit, std::sqrt(m_smallest * m_largest));
    }
}

Table::Column Figures::column(const std::string& title) const {
    return {m_scale.unit.empty() || m_largest == 0 ? title : fmt::format("{}, {}", title, m_scale.unit), true};
}

Table::Cell Figures::cell(double value) const {
    const bool isCount = m_scale.divisor == 1 && value == std::trunc(value) && (m_unit.empty() || m_unit == "bytes");
    return {isCount ? fmt::format("{:.0f}", value) : threeDigits(value / m_scale.divisor), value,
            std::isnan(value) ? Tone::Muted : Tone::Plain};
}

Table::Cell Figures::cell(const CellSummary& summary) const {
    const Counts& counts = summary.counts;
    if (counts.passed == 0) {
        const std::array<std::pair<std::size_t, QString>, 4> ways{
            {{counts.wrong, translate("Report", "wrong")},
             {counts.failed, translate("Report", "failed")},
             {counts.timedOut, translate("Report", "timed out")},
             {counts.broken - counts.timedOut, translate("Report", "broken")}}};
        const auto most = std::ranges::max_element(ways, {}, [](const auto& way) { return way.first; });
        return {"✗ " + most->second.toStdString(), missingValue, Tone::Bad};
    }
    Table::Cell figure = cell(summary.median.value);
    if (counts.flaky()) {
        figure.text = fmt::format("({}/{}) {}", counts.passed, counts.attempts, figure.text);
        figure.tone = Tone::Unsure;
    }
    return figure;
}

Table::Column textColumn(const QString& title) {
    return {title.toStdString()};
}

Table::Column numberColumn(const QString& title) {
    return {title.toStdString(), true};
}

Table::Cell countCell(std::size_t count) {
    return {std::to_string(count), static_cast<double>(count)};
}

Table::Cell passedCell(const Counts& counts) {
    const Tone failing = counts.passed == 0 ? Tone::Bad : Tone::Unsure;
    return {fmt::format("{}/{}", counts.passed, counts.attempts), counts.passRate(),
            counts.passed == counts.attempts ? Tone::Plain : failing};
}

Tone toneOf(DuelOutcome outcome) {
    constexpr std::array tones{Tone::Good, Tone::Bad, Tone::Plain, Tone::Unsure};
    return tones.at(static_cast<std::size_t>(outcome));
}

Table::Cell speedupCell(const Estimate& speedup, DuelOutcome outcome, const Metric& metric) {
    if (!speedup.known()) {
        return {.text = "–", .tone = Tone::Muted};
    }
    const std::string text =
        outcome == DuelOutcome::Level ? phrase(translate("Report", "level")) : speedupPhrase(speedup.value, metric);
    return {outcome == DuelOutcome::Undecided ? text + "?" : text, speedup.value, toneOf(outcome)};
}

Table::Cell intervalCell(const Estimate& speedup, Tone tone) {
    return {speedupIntervalText(speedup), speedup.value, tone, speedup};
}

std::string minuteOf(const std::string& time) {
    return replaceAll(time.substr(0, 16), "T", " ");
}

} // namespace contend
