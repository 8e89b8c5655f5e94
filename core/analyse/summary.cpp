#include "core/analyse/summary.h"

namespace contend {
namespace {

/// Gathers one figure of each case.
class TypicalValue {
public:
    void add(double value) {
        m_same = m_count == 0 || value == m_same ? value : missingValue;
        m_sum += value;
        m_logSum += value > 0 ? std::log(value) : missingValue;
        ++m_count;
    }

    [[nodiscard]] double value(bool geometric) const {
        if (m_count == 0 || !std::isnan(m_same)) {
            return m_same;
        }
        return geometric ? std::exp(m_logSum / m_count) : m_sum / m_count;
    }

private:
    double m_same = missingValue; ///< Spares equal values the rounding of logarithms.
    double m_sum = 0;
    double m_logSum = 0;
    double m_count = 0;
};

CellSummary summariseRounds(const Grid& grid, Rounds rounds, std::size_t metric) {
    CellSummary cell{.contender = rounds.front()->contender, .counts = countsOf(rounds)};
    std::vector<double> values = passedValues(rounds, metric);
    if (!values.empty()) {
        cell.minimum = std::ranges::min(values);
        cell.maximum = std::ranges::max(values);
    }
    cell.median = medianOf(std::move(values), grid.run().metrics[metric].exact);
    const Rounds warmups = grid.warmups(rounds.front()->caseIndex, cell.contender);
    if (!warmups.empty() && warmups.front()->passed && warmups.front()->repetition <= 1) {
        cell.cold = warmups.front()->value(metric);
    }
    return cell;
}

} // namespace

void Counts::add(const Sample& sample) {
    ++attempts;
    if (sample.passed) {
        ++passed;
    } else if (sample.status == Status::Completed) {
        ++wrong;
    } else if (sample.status == Status::Failed) {
        ++failed;
    } else {
        ++broken;
        timedOut += sample.timedOut ? 1 : 0;
    }
}

void Counts::add(const Counts& other) {
    attempts += other.attempts;
    passed += other.passed;
    wrong += other.wrong;
    failed += other.failed;
    broken += other.broken;
    timedOut += other.timedOut;
}

double Counts::passRate() const {
    return attempts == 0 ? missingValue : static_cast<double>(passed) / static_cast<double>(attempts);
}

Counts countsOf(Rounds rounds) {
    Counts counts;
    for (const Sample* sample : rounds) {
        counts.add(*sample);
    }
    return counts;
}

Estimate medianOf(std::vector<double> values, bool exact, double alpha) {
    if (exact && !values.empty() && std::ranges::adjacent_find(values, std::not_equal_to()) == values.end()) {
        return {values.front(), values.front(), values.front(), values.size()};
    }
    return medianEstimate(std::move(values), alpha);
}

CellSummary summariseCell(const Grid& grid, CaseIndex caseIndex, ContenderIndex contender, std::size_t metric) {
    const Rounds rounds = grid.rounds(caseIndex, contender);
    return rounds.empty() ? CellSummary{.contender = contender} : summariseRounds(grid, rounds, metric);
}

std::vector<CellSummary> summariseCase(const Grid& grid, CaseIndex caseIndex, std::size_t metric) {
    const std::vector<Rounds> all = grid.cellsOf(caseIndex);
    std::vector<CellSummary> cells;
    cells.reserve(all.size());
    for (const Rounds rounds : all) {
        cells.push_back(summariseRounds(grid, rounds, metric));
    }
    return cells;
}

RunSummary summariseCells(const RunHead& head, std::size_t metric, std::span<const std::vector<CellSummary>> cases) {
    RunSummary summary{.metric = metric};
    for (std::size_t index = 0; index < head.contenders.size(); ++index) {
        summary.contenders.push_back({.contender = ContenderIndex(index)});
    }
    const auto hasFigure = [](const CellSummary& cell) { return cell.median.known(); };
    std::vector<bool> measured(head.contenders.size());
    for (const auto& cells : cases) {
        for (const CellSummary& cell : cells) {
            summary.contenders[cell.contender].counts.add(cell.counts);
            measured[cell.contender] = measured[cell.contender] || hasFigure(cell);
        }
    }
    const auto isShared = [&, all = std::ranges::count(measured, true)](const std::vector<CellSummary>& cells) {
        return std::ranges::count_if(cells, hasFigure) == all;
    };
    summary.sameCases = cases.empty() || std::ranges::any_of(cases, isShared);
    std::vector<const std::vector<CellSummary>*> covered;
    for (const auto& cells : cases) {
        if (!summary.sameCases || isShared(cells)) {
            covered.push_back(&cells);
        }
    }
    // One kind of mean for all: a plain mean beside a geometric one would reverse the order.
    const auto hasNoLogarithm = [](const std::vector<CellSummary>* cells) {
        return std::ranges::any_of(*cells, [](const CellSummary& cell) { return cell.median.value <= 0; });
    };
    summary.geometric = 2 * std::ranges::count_if(covered, hasNoLogarithm) < std::ssize(covered);
    if (summary.geometric) {
        std::erase_if(covered, hasNoLogarithm);
    }

    std::vector<TypicalValue> warm(head.contenders.size());
    std::vector<TypicalValue> cold(head.contenders.size());
    for (const auto* cells : covered) {
        for (const CellSummary& cell : *cells) {
            if (hasFigure(cell)) {
                warm[cell.contender].add(cell.median.value);
                cold[cell.contender].add(cell.cold);
                ++summary.contenders[cell.contender].cases;
            }
        }
    }
    for (ContenderSummary& contender : summary.contenders) {
        contender.typical = warm[contender.contender].value(summary.geometric);
        contender.cold = cold[contender.contender].value(summary.geometric);
    }
    return summary;
}

RunSummary summariseRun(const Grid& grid, const Focus& focus) {
    const Run& run = grid.run();
    const std::size_t metric = focus.metricIn(run);
    std::vector<std::vector<CellSummary>> cases;
    for (std::size_t index = 0; index < run.cases.size(); ++index) {
        if (focus.covers(run.cases[index])) {
            cases.push_back(summariseCase(grid, CaseIndex(index), metric));
        }
    }
    return summariseCells(run, metric, cases);
}

} // namespace contend
