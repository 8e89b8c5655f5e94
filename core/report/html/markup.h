#pragma once

#include "core/report/formats.h"

namespace contend::html {

/// Safe between tags and inside a quoted attribute.
std::string escaped(std::string_view text);

/// A log axis for ratios that always holds 1×.
class RatioAxis {
public:
    void fit(const Estimate& ratio);
    /// From 0 to 100.
    [[nodiscard]] double percentOf(double ratio) const;
    /// Round ratios within its range.
    [[nodiscard]] std::vector<double> ticks() const;
    /// A dot with its interval, and the line at 1×.
    [[nodiscard]] std::string plot(const Estimate& ratio) const;

private:
    double m_low = -0.05;
    double m_high = 0.05;
};

struct TableOptions {
    std::size_t mostBytes = 100'000; ///< Rows beyond it are left out, and a note says so.
    bool folded = false;
    bool searchable = false;
    std::vector<const StringMap*> rowLabels; ///< For the filter of a table that is searchable.
};

/// Empty for a table without rows.
std::string section(const Table& table, const TableOptions& options = {});

std::string correctnessChart(const Run& run, const Standing& standing);
std::string figureChart(const Run& run, const Standing& standing);
std::string ratioChart(const Run& run, const Standing& standing);
/// Every sample of the first cases.
std::string sampleCharts(const Grid& grid, const Standing& standing);

std::string_view styleSheet();
std::string_view script();

} // namespace contend::html
