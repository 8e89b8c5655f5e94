#include "core/analyse/history.h"

#include "core/stats/change_points.h"

#include <unordered_map>

namespace contend {
namespace {

constexpr std::size_t shortCommit = 10;

/// One contender's medians in one run, each with the case's place in `History::cases`.
struct RunFigures {
    std::size_t run = 0;
    ContenderIndex contender;
    std::vector<std::pair<std::size_t, Estimate>> medians;
};

Strings partsChangedBetween(const RunHead& before, const RunHead& after) {
    Strings parts = differingKeys(before.fingerprint, after.fingerprint);
    if (before.suite.hash != after.suite.hash) {
        parts.insert(parts.begin(), "suite");
    }
    return parts;
}

/// Adds the points of runs that are comparable, and marks the changes among them.
void addSegment(Trend& trend, std::span<const RunFigures> segment, std::span<const RunMedians> runs) {
    std::unordered_map<std::size_t, std::size_t> uses;
    for (const RunFigures& figures : segment) {
        for (const auto& [place, median] : figures.medians) {
            ++uses[place];
        }
    }
    std::erase_if(uses, [&](const auto& use) { return 2 * use.second <= segment.size(); });
    const std::size_t first = trend.points.size();
    std::vector<double> logs;
    for (const RunFigures& figures : segment) {
        std::vector<Estimate> usual;
        for (const auto& [place, median] : figures.medians) {
            if (uses.contains(place)) {
                usual.push_back(median);
            }
        }
        if (!usual.empty() && usual.size() == uses.size()) {
            const Estimate median = usual.size() == 1 ? usual.front() : geometricMean(usual);
            trend.points.push_back({figures.run, median,
                                    revisionOf(runs[figures.run].head.contenders[figures.contender]),
                                    trend.points.size() == first, usual.size()});
            logs.push_back(std::log(median.value));
        }
    }
    if (std::ranges::all_of(logs, [](double value) { return std::isfinite(value); })) {
        for (const ChangePoint& change : changePointsOf(logs)) {
            trend.points[first + change.index].shift = change.shift;
        }
    }
}

} // namespace

std::string revisionOf(const ContenderInfo& contender) {
    if (!contender.source || !contender.source->commit) {
        return contender.version;
    }
    const std::string commit = contender.source->commit->substr(0, shortCommit) + (contender.source->dirty ? "+" : "");
    return contender.version.empty() ? commit : fmt::format("{} ({})", contender.version, commit);
}

RunMedians mediansOf(const Grid& grid, std::size_t metric) {
    const Run& run = grid.run();
    RunMedians medians{run, run.source, metric, {}};
    for (CaseIndex index; index < run.cases.size(); ++index.value) {
        for (const CellSummary& cell : summariseCase(grid, index, metric)) {
            if (cell.median.known()) {
                medians.cells.push_back({index, cell.contender, cell.median});
            }
        }
    }
    return medians;
}

History historyOf(std::span<const RunMedians> runs, const std::string& caseId, const StringMap& labels) {
    History history{.caseId = caseId};
    const Focus focus{.labels = labels};
    std::unordered_map<std::string_view, std::size_t> casePlaces;
    std::map<std::string, std::vector<RunFigures>> byContender;
    std::vector<std::size_t> segments;
    for (const RunMedians& run : runs) {
        const std::size_t place = history.runs.size();
        history.metric = run.head.metrics[run.metric];
        const auto ours = run.head.contenderNamed(run.head.ours);
        history.runs.push_back({run.head.id, run.file, run.head.startedAt,
                                place == 0 ? Strings() : partsChangedBetween(runs[place - 1].head, run.head),
                                ours ? revisionOf(run.head.contenders[*ours]) : ""});
        segments.push_back(place == 0 ? 0 : segments.back() + history.runs.back().changedParts.size());
        for (const RunMedians::Cell& cell : run.cells) {
            const CaseInfo& info = run.head.cases[cell.caseIndex];
            const ContenderInfo& contender = run.head.contenders[cell.contender];
            if (!focus.covers(info) || !contender.revision.empty()) {
                continue;
            }
            const auto [known, isNew] = casePlaces.try_emplace(info.id, history.cases.size());
            if (isNew) {
                history.cases.push_back(info.id);
            }
            if (caseId.empty() ? cell.median.low > 0 : info.id == caseId) {
                std::vector<RunFigures>& figures = byContender[contender.id];
                if (figures.empty() || figures.back().run != place) {
                    figures.push_back({place, cell.contender, {}});
                }
                figures.back().medians.emplace_back(known->second, cell.median);
            }
        }
    }
    for (const auto& [contender, figures] : byContender) {
        Trend& trend = history.trends.emplace_back(Trend{contender, contender == runs.back().head.ours, {}});
        for (auto begin = figures.begin(); begin != figures.end();) {
            const auto end = std::find_if(begin, figures.end(), [&](const RunFigures& each) {
                return segments[each.run] != segments[begin->run];
            });
            addSegment(trend, {begin, end}, runs);
            begin = end;
        }
    }
    std::ranges::stable_partition(history.trends, &Trend::ours);
    return history;
}

} // namespace contend
