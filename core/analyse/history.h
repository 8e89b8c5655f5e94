#pragma once

#include "core/analyse/summary.h"

namespace contend {

/// All that a history needs of one run.
struct RunMedians {
    struct Cell {
        CaseIndex caseIndex;
        ContenderIndex contender;
        Estimate median;
    };

    RunHead head;
    Path file;
    std::size_t metric = 0;
    std::vector<Cell> cells; ///< Those that have a median.
};

/// Its version and short commit, as far as they are known.
std::string revisionOf(const ContenderInfo& contender);

RunMedians mediansOf(const Grid& grid, std::size_t metric);

struct HistoryRun {
    std::string runId;
    Path file;
    std::string startedAt;
    /// What sets it apart from the run before: `suite`, or parts of the fingerprint. The trend breaks here.
    Strings changedParts;
    std::string revision; ///< Of the contender that was ours in this run.
};

struct HistoryPoint {
    std::size_t run = 0;         ///< Its place in `History::runs`.
    Estimate median;             ///< Overall, the geometric mean of the cases' medians.
    std::string revision;        ///< The contender's commit or version; `+` follows a commit with changes of its own.
    bool startsSegment = false;  ///< No line leads here from the point before.
    std::size_t cases = 0;       ///< That the figure covers.
    std::optional<double> shift; ///< At a change point, the level from here on as a ratio to the level before.
};

struct Trend {
    std::string contender;
    bool ours = false;
    std::vector<HistoryPoint> points;
};

struct History {
    Metric metric;
    std::string caseId;           ///< Empty for the trend overall.
    Strings cases;                ///< All that could be chosen.
    std::vector<HistoryRun> runs; ///< Oldest first.
    std::vector<Trend> trends;
};

/// `runs` are of one suite and one metric, oldest first. Overall, a point needs all the cases that the contender
/// usually has in those runs, so that a partial or failing run does not read as a change.
History historyOf(std::span<const RunMedians> runs, const std::string& caseId = {}, const StringMap& labels = {});

} // namespace contend
