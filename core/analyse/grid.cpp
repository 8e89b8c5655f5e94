#include "core/analyse/grid.h"

#include <numeric>
#include <set>

namespace contend {

Grid::Sorted::Sorted(const RunHead& head, const std::vector<Sample>& all) : caseStarts(head.cases.size() + 1) {
    const auto counts = [&](const Sample& sample) {
        return !sample.skipped &&
               !head.cases[sample.caseIndex].unsupported.contains(head.contenders[sample.contender].id);
    };
    for (const Sample& sample : all) {
        caseStarts[sample.caseIndex + 1] += counts(sample) ? 1 : 0;
    }
    std::partial_sum(caseStarts.begin(), caseStarts.end(), caseStarts.begin());
    samples.resize(caseStarts.back());
    std::vector<std::size_t> next = caseStarts;
    for (const Sample& sample : all) {
        if (counts(sample)) {
            samples[next[sample.caseIndex]++] = &sample;
        }
    }
    for (std::size_t index = 0; index < head.cases.size(); ++index) {
        std::sort(samples.data() + caseStarts[index], samples.data() + caseStarts[index + 1],
                  [](const Sample* a, const Sample* b) {
                      return a->contender.value != b->contender.value ? a->contender.value < b->contender.value
                                                                      : a->repetition < b->repetition;
                  });
    }
}

Rounds Grid::Sorted::of(CaseIndex caseIndex) const {
    return Rounds(samples).subspan(caseStarts[caseIndex], caseStarts[caseIndex + 1] - caseStarts[caseIndex]);
}

Rounds Grid::Sorted::of(CaseIndex caseIndex, ContenderIndex contender) const {
    const auto found = std::ranges::equal_range(of(caseIndex), contender.value, {},
                                                [](const Sample* sample) { return sample->contender.value; });
    return {found.begin(), found.end()};
}

Grid::Grid(const Run& run) : m_run(&run), m_counted(run, run.samples), m_warmups(run, run.warmups) {}

Rounds Grid::rounds(CaseIndex caseIndex, ContenderIndex contender) const {
    return m_counted.of(caseIndex, contender);
}

Rounds Grid::warmups(CaseIndex caseIndex, ContenderIndex contender) const {
    return m_warmups.of(caseIndex, contender);
}

std::vector<Rounds> Grid::cellsOf(CaseIndex caseIndex) const {
    Rounds rest = m_counted.of(caseIndex);
    std::vector<Rounds> cells;
    cells.reserve(std::min(rest.size(), m_run->contenders.size()));
    while (!rest.empty()) {
        const auto end = std::ranges::find_if(
            rest, [&](const Sample* sample) { return sample->contender != rest.front()->contender; });
        rest = rest.subspan(cells.emplace_back(rest.begin(), end).size());
    }
    return cells;
}

std::vector<double> passedValues(Rounds rounds, std::size_t metric) {
    std::vector<double> values;
    values.reserve(rounds.size());
    for (const Sample* sample : rounds) {
        if (sample->passed && !std::isnan(sample->value(metric))) {
            values.push_back(sample->value(metric));
        }
    }
    return values;
}

std::size_t Focus::metricIn(const RunHead& head) const {
    return head.metricNamed(metric).value_or(head.metricNamed(head.rankBy).value_or(metric::wallNs));
}

bool Focus::covers(const StringMap& caseLabels) const {
    return std::ranges::includes(caseLabels, labels);
}

std::vector<std::size_t> measuredMetrics(const Run& run) {
    std::vector<std::size_t> measured;
    for (std::size_t index = 0; index < run.metrics.size(); ++index) {
        if (std::ranges::any_of(run.samples,
                                [&](const Sample& s) { return s.passed && !std::isnan(s.value(index)); })) {
            measured.push_back(index);
        }
    }
    return measured;
}

std::map<std::string, Strings> labelValues(const RunHead& head) {
    std::map<std::string, Strings> values;
    std::set<std::pair<std::string_view, std::string_view>> seen;
    for (const CaseInfo& info : head.cases) {
        for (const auto& [label, value] : info.labels) {
            if (seen.emplace(label, value).second) {
                values[label].push_back(value);
            }
        }
    }
    return values;
}

std::vector<Unsupported> unsupportedPairs(const RunHead& head) {
    std::vector<Unsupported> pairs;
    for (std::size_t index = 0; index < head.cases.size(); ++index) {
        for (const auto& [contender, reason] : head.cases[index].unsupported) {
            pairs.push_back({CaseIndex(index), contender, reason});
        }
    }
    return pairs;
}

} // namespace contend
