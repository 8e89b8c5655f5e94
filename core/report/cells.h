#pragma once

// The pieces of which the tables are made.

#include "core/analyse/phrase.h"
#include "core/base/units.h"
#include "core/report/wording.h"

namespace contend {

/// Figures of one metric that share a unit: the one that suits the middle of their range.
class Figures {
public:
    explicit Figures(std::string unit) : m_unit(std::move(unit)), m_scale(scaleFor(m_unit, 1)) {}

    /// Show it every value before asking for a column or a cell.
    void fit(double value);

    [[nodiscard]] Table::Column column(const std::string& title) const;
    [[nodiscard]] Table::Cell cell(double value) const;
    /// The median, or how the contender failed.
    [[nodiscard]] Table::Cell cell(const CellSummary& summary) const;

private:
    std::string m_unit;
    Scale m_scale;
    double m_smallest = HUGE_VAL;
    double m_largest = 0;
};

Table::Column textColumn(const QString& title);
Table::Column numberColumn(const QString& title);

Table::Cell countCell(std::size_t count);
/// `18/20`
Table::Cell passedCell(const Counts& counts);
/// `2.41× faster`; where it is not sure, it says so.
Table::Cell speedupCell(const Estimate& speedup, DuelOutcome outcome, const Metric& metric);
/// Its interval, to be drawn too.
Table::Cell intervalCell(const Estimate& speedup, Tone tone);

Tone toneOf(DuelOutcome outcome);

/// `2027-01-02 17:05`, in UTC as it is stored.
std::string minuteOf(const std::string& time);

} // namespace contend
