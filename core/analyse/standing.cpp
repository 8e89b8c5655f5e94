#include "core/analyse/standing.h"

#include "core/analyse/winners.h"

namespace contend {
namespace {

/// Smaller is ahead: the pass rate, then the figure. Ours goes first among exact equals.
auto bareFigures(const Counts& counts, double value, bool isOurs, Better better) {
    const double oriented = better == Better::Lower ? value : -value;
    return std::tuple(counts.attempts == 0 ? 1 : -counts.passRate(), std::isnan(value) ? HUGE_VAL : oriented, !isOurs);
}

Verdict verdictOf(const CaseStanding& standing, bool oursRan) {
    const auto count = [&](DuelOutcome outcome) {
        return static_cast<std::size_t>(std::ranges::count(standing.rivals, outcome, &Rivalry::outcome));
    };
    if (!oursRan) {
        return Verdict::Absent;
    }
    if (!standing.leader) {
        return Verdict::Unsolved;
    }
    if (standing.rivals.empty()) {
        return Verdict::Unopposed;
    }
    if (count(DuelOutcome::Beaten) > 0) {
        return Verdict::Lost;
    }
    if (count(DuelOutcome::Beats) == standing.rivals.size()) {
        return Verdict::Won;
    }
    return count(DuelOutcome::Undecided) == 0 ? Verdict::Tied : Verdict::Undecided;
}

CaseStanding standingOfCase(const Grid& grid, CaseIndex caseIndex, std::vector<CellSummary> cells,
                            std::optional<ContenderIndex> ours, const Yardstick& yardstick) {
    CaseStanding standing{.caseIndex = caseIndex, .cells = std::move(cells)};
    const CellSummary* own = ours ? standing.cellOf(*ours) : nullptr;
    const Rounds ownRounds = own == nullptr ? Rounds() : grid.rounds(caseIndex, *ours);
    standing.rivals.reserve(own == nullptr ? 0 : standing.cells.size() - 1);
    std::vector<Entrant> passing;
    passing.reserve(standing.cells.size());
    for (const CellSummary& cell : standing.cells) {
        const Rounds rounds = grid.rounds(caseIndex, cell.contender);
        if (cell.counts.passed > 0) {
            passing.push_back({&cell, rounds});
        }
        if (own != nullptr && &cell != own) {
            const Duel found = duelBetween(ownRounds, rounds, yardstick);
            standing.rivals.push_back({found, cell.contender, yardstick.speedup(found.gap.ratio)});
        }
    }
    std::ranges::stable_sort(passing, {}, [&](const Entrant& each) {
        return bareFigures(each.cell->counts, each.cell->median.value, each.cell == own, yardstick.better);
    });
    standing.winners = winnersAmong(passing, yardstick, [&](const Entrant& a, const Entrant& b) {
        if (a.cell == own || b.cell == own) {
            return standing.against((a.cell == own ? b : a).cell->contender)->outcome ==
                   (a.cell == own ? DuelOutcome::Beats : DuelOutcome::Beaten);
        }
        return duelBetween(a.rounds, b.rounds, yardstick).outcome == DuelOutcome::Beats;
    });
    if (!passing.empty()) {
        standing.leader = passing.front().cell->contender;
    }
    standing.verdict = verdictOf(standing, own != nullptr);
    standing.held = standing.verdict == Verdict::Won || standing.verdict == Verdict::Tied ||
                    standing.verdict == Verdict::Unopposed ||
                    (standing.verdict == Verdict::Undecided && standing.leader == ours);
    return standing;
}

std::vector<Overall> overallOf(const std::vector<const CaseStanding*>& cases, const Yardstick& yardstick) {
    std::map<std::size_t, std::vector<Estimate>> ratios;
    for (const CaseStanding* standing : cases) {
        for (const Rivalry& rivalry : standing->rivals) {
            ratios[rivalry.rival].push_back(rivalry.gap.ratio);
        }
    }
    std::vector<Overall> overall;
    for (const auto& [rival, each] : ratios) {
        const Gap gap = meanGap(each, yardstick);
        overall.push_back({ContenderIndex(rival), gap.ratio, yardstick.speedup(gap.ratio), outcomeOf(gap, yardstick)});
    }
    return overall;
}

void addMeans(Standing& standing, const Run& run, const Yardstick& yardstick) {
    std::vector<const CaseStanding*> all;
    std::map<std::pair<std::string_view, std::string_view>, std::vector<const CaseStanding*>> labelled;
    for (const CaseStanding& each : standing.cases) {
        all.push_back(&each);
        for (const auto& [label, value] : run.cases[each.caseIndex].labels) {
            labelled[{label, value}].push_back(&each);
        }
    }
    standing.overall = overallOf(all, yardstick);
    for (const auto& [label, values] : labelValues(run)) {
        for (const std::string& value : values) {
            const auto& cases = labelled[{label, value}];
            if (std::vector<Overall> rivals = overallOf(cases, yardstick); !rivals.empty()) {
                standing.byLabel.push_back({label, value, cases.size(), std::move(rivals)});
            }
        }
    }
}

void addRanking(Standing& standing, const Run& run, const Yardstick& yardstick) {
    // Cases that a contender passed at least once, among those it ran. A gap in the rounds alone may be luck.
    std::vector<Counts> solved(run.contenders.size());
    for (const CaseStanding& each : standing.cases) {
        for (const CellSummary& cell : each.cells) {
            solved[cell.contender].add(Counts{.attempts = 1, .passed = std::min<std::size_t>(1, cell.counts.passed)});
        }
    }
    for (std::size_t index = 0; index < run.contenders.size(); ++index) {
        if (run.contenders[index].revision.empty()) {
            standing.ranking.emplace_back(index);
        }
    }
    std::ranges::stable_sort(standing.ranking, {}, [&](ContenderIndex contender) {
        const ContenderSummary& summary = standing.summary.contenders[contender];
        return std::tuple(solved[contender].attempts == 0 ? 1 : -solved[contender].passRate(),
                          standing.cases.size() - standing.wins[contender],
                          bareFigures(summary.counts, summary.typical, contender == standing.ours, yardstick.better));
    });
}

template <class Item>
const Item* findByContender(const std::vector<Item>& sorted, ContenderIndex wanted, ContenderIndex Item::* member) {
    const auto found =
        std::ranges::lower_bound(sorted, wanted.value, {}, [&](const Item& item) { return (item.*member).value; });
    return found != sorted.end() && (*found).*member == wanted ? &*found : nullptr;
}

} // namespace

const CellSummary* CaseStanding::cellOf(ContenderIndex contender) const {
    return findByContender(cells, contender, &CellSummary::contender);
}

const Rivalry* CaseStanding::against(ContenderIndex rival) const {
    return findByContender(rivals, rival, &Rivalry::rival);
}

const Overall* Standing::against(ContenderIndex rival) const {
    return findByContender(overall, rival, &Overall::rival);
}

std::size_t Standing::count(Verdict verdict) const {
    return static_cast<std::size_t>(std::ranges::count(cases, verdict, &CaseStanding::verdict));
}

Standing standingOf(const Grid& grid, const Focus& focus) {
    const Run& run = grid.run();
    Standing standing{.metric = focus.metricIn(run), .ours = run.contenderNamed(run.ours)};
    standing.wins.resize(run.contenders.size());
    const Yardstick yardstick(run, standing.metric);
    std::vector<CaseIndex> judged;
    std::vector<std::vector<CellSummary>> summaries;
    for (CaseIndex index; index < run.cases.size(); ++index.value) {
        if (!focus.covers(run.cases[index])) {
            continue;
        }
        std::vector<CellSummary> cells = summariseCase(grid, index, standing.metric);
        std::erase_if(cells, [&](const CellSummary& cell) { return !run.contenders[cell.contender].revision.empty(); });
        if (!cells.empty()) {
            judged.push_back(index);
            summaries.push_back(std::move(cells));
        }
    }
    standing.summary = summariseCells(run, standing.metric, summaries);
    standing.cases.reserve(judged.size());
    for (std::size_t place = 0; place < judged.size(); ++place) {
        const CaseStanding& added = standing.cases.emplace_back(
            standingOfCase(grid, judged[place], std::move(summaries[place]), standing.ours, yardstick));
        // In an undecided case the only winner may merely be the only one that ever passed.
        const bool oursIsUnsure = added.verdict == Verdict::Undecided;
        if (added.winners.size() == 1 && added.cells.size() > 1 && !oursIsUnsure) {
            ++standing.wins[added.winners.front()];
        }
    }
    addMeans(standing, run, yardstick);
    addRanking(standing, run, yardstick);
    return standing;
}

} // namespace contend
