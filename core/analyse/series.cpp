#include "core/analyse/series.h"

#include <set>

namespace contend {
namespace {

constexpr double smallestDrift = 1.1;

std::vector<SamplePoint> thinned(std::vector<SamplePoint> points, std::size_t most) {
    if (points.size() <= most || most < 3) {
        return points;
    }
    const auto [lowest, highest] = std::ranges::minmax_element(points, {}, &SamplePoint::value);
    std::set<std::ptrdiff_t> places{lowest - points.begin(), highest - points.begin()};
    for (std::size_t step = 0; step < most - 2; ++step) {
        places.insert(static_cast<std::ptrdiff_t>(step * points.size() / (most - 2)));
    }
    std::vector<SamplePoint> kept;
    kept.reserve(places.size());
    for (const std::ptrdiff_t place : places) {
        kept.push_back(points.begin()[place]);
    }
    return kept;
}

/// `name` with the parameters other than `axis`: `zstd[threads=2]`.
std::string lineName(const std::string& name, const StringMap& parameters, const std::string& axis) {
    Strings others;
    for (const auto& [key, value] : parameters) {
        if (key != axis) {
            others.push_back(fmt::format("{}={}", key, value));
        }
    }
    return others.empty() ? name : fmt::format("{}[{}]", name, join(others, ","));
}

/// Gathers points into charts and lines, each in the order of first use.
class ScalingCharts {
public:
    void add(const std::string& title, const std::string& parameter, const std::string& line,
             const ScalingPoint& point) {
        const std::size_t chart = m_charts.try_emplace({title, parameter}, m_all.size()).first->second;
        if (chart == m_all.size()) {
            m_all.push_back({title, parameter, {}});
        }
        std::vector<ScalingLine>& lines = m_all[chart].lines;
        const std::size_t place = m_lines.try_emplace({chart, line}, lines.size()).first->second;
        if (place == lines.size()) {
            lines.push_back({line, point.contender, {}});
        }
        lines[place].points.push_back(point);
    }

    std::vector<Scaling> finish() {
        for (Scaling& scaling : m_all) {
            for (ScalingLine& line : scaling.lines) {
                std::ranges::stable_sort(line.points, {}, &ScalingPoint::x);
            }
        }
        std::erase_if(m_all, [](const Scaling& scaling) {
            return std::ranges::all_of(
                scaling.lines, [](const ScalingLine& line) { return line.points.front().x == line.points.back().x; });
        });
        return std::move(m_all);
    }

private:
    std::vector<Scaling> m_all;
    std::map<std::pair<std::string, std::string>, std::size_t> m_charts;
    std::map<std::pair<std::size_t, std::string>, std::size_t> m_lines;
};

} // namespace

std::vector<Distribution> distributionsOf(const Grid& grid, CaseIndex caseIndex, std::size_t metric,
                                          std::size_t mostPoints) {
    std::vector<Distribution> distributions;
    for (const CellSummary& cell : summariseCase(grid, caseIndex, metric)) {
        std::vector<SamplePoint> points;
        for (const Sample* sample : grid.rounds(caseIndex, cell.contender)) {
            if (sample->passed && !std::isnan(sample->value(metric))) {
                points.push_back({static_cast<std::size_t>(sample - grid.run().samples.data()), sample->repetition,
                                  sample->value(metric)});
            }
        }
        distributions.push_back({cell, thinned(std::move(points), mostPoints)});
    }
    return distributions;
}

std::vector<Drift> driftOf(const Grid& grid) {
    std::vector<Drift> drifts;
    for (CaseIndex index; index < grid.run().cases.size(); ++index.value) {
        for (const Rounds rounds : grid.cellsOf(index)) {
            if (orderIndex(rounds.size() / 2) == 0) {
                continue;
            }
            const Estimate early = medianEstimate(passedValues(rounds.first(rounds.size() / 2), metric::wallNs));
            const Estimate late = medianEstimate(passedValues(rounds.subspan(rounds.size() / 2), metric::wallNs));
            const double ratio = late.value / early.value;
            const bool apart = early.low > 0 && late.low > 0 && (late.low > early.high || late.high < early.low);
            if (apart && std::max(ratio, 1 / ratio) >= smallestDrift) {
                drifts.push_back({index, rounds.front()->contender, ratio});
            }
        }
    }
    return drifts;
}

std::vector<Scaling> scalingsOf(const Grid& grid, const Focus& focus) {
    const Run& run = grid.run();
    const std::size_t metric = focus.metricIn(run);
    ScalingCharts charts;
    for (CaseIndex index; index < run.cases.size(); ++index.value) {
        const CaseInfo& info = run.cases[index];
        for (const Rounds rounds : grid.cellsOf(index)) {
            const ContenderIndex contender = rounds.front()->contender;
            const ContenderInfo& who = run.contenders[contender];
            if (!focus.covers(info) || (info.parameters.empty() && who.parameters.empty())) {
                continue;
            }
            const Estimate median = summariseCell(grid, index, contender, metric).median;
            const auto addAlong = [&](const StringMap& parameters, const std::string& title, const std::string& line) {
                for (const auto& [key, value] : parameters) {
                    if (const auto x = parseNumber(value); x && median.known()) {
                        charts.add(title, key, lineName(line, parameters, key), {*x, median, index, contender});
                    }
                }
            };
            addAlong(info.parameters, info.family, who.id);
            if (who.revision.empty()) {
                addAlong(who.parameters, info.id, who.id.substr(0, who.id.rfind('[')));
            }
        }
    }
    return charts.finish();
}

} // namespace contend
