#pragma once

#include "core/report/tables.h"

namespace contend {

/// What the terminal and a pull-request comment tell of a run or a comparison.
struct Brief {
    std::string subject; ///< The suite, the run and its date.
    std::string headline;
    Strings caveats;
    std::vector<Table> tables;
};

/// A table of more than `mostRows` keeps those that matter most: lost cases, failed checks.
Brief briefOf(const Grid& grid, const Standing& standing, const GateReport& gates, const Focus& focus,
              std::size_t mostRows);
Brief briefOf(const Run& baseline, const Run& candidate, const Comparison& comparison, const Focus& focus,
              std::size_t mostRows);

std::string subjectOf(const RunHead& head, const Focus& focus, const RunHead* baseline = nullptr);
/// Only those of labels that group cases; the mean of one case would repeat its row.
Table groupMeansTable(const Run& run, const Standing& standing);

std::string briefText(const Brief& brief, const TextStyle& style);
/// Stays below the 65,536 characters that GitHub allows a comment.
std::string briefMarkdown(const Brief& brief);

} // namespace contend
