#pragma once

#include "core/evidence/run.h"

#include <span>

namespace contend {

/// The samples of one contender on one case, by round.
using Rounds = std::span<const Sample* const>;

/// A run's samples by case and contender. Skipped samples and unsupported pairs are left out.
/// The run must outlive it and stay as it is; for a run that grows, make a new one.
class Grid {
public:
    explicit Grid(const Run& run);
    explicit Grid(const Run&& run) = delete;

    [[nodiscard]] const Run& run() const { return *m_run; }

    [[nodiscard]] Rounds rounds(CaseIndex caseIndex, ContenderIndex contender) const;
    [[nodiscard]] Rounds warmups(CaseIndex caseIndex, ContenderIndex contender) const;
    /// The rounds of each contender that has a counted sample of the case, in the run's order.
    [[nodiscard]] std::vector<Rounds> cellsOf(CaseIndex caseIndex) const;

private:
    struct Sorted {
        std::vector<const Sample*> samples;
        std::vector<std::size_t> caseStarts;

        Sorted(const RunHead& head, const std::vector<Sample>& all);
        [[nodiscard]] Rounds of(CaseIndex caseIndex) const;
        [[nodiscard]] Rounds of(CaseIndex caseIndex, ContenderIndex contender) const;
    };

    const Run* m_run;
    Sorted m_counted;
    Sorted m_warmups;
};

/// The values of the samples that passed and have one, by round.
std::vector<double> passedValues(Rounds rounds, std::size_t metric);

/// What a view looks at. The default is the run's own `rankBy`, over all cases.
struct Focus {
    std::string metric;
    StringMap labels;

    /// `rankBy` stands in for a metric that the run does not know.
    [[nodiscard]] std::size_t metricIn(const RunHead& head) const;
    [[nodiscard]] bool covers(const StringMap& caseLabels) const;

    [[nodiscard]] bool covers(const CaseInfo& info) const { return covers(info.labels); }
};

/// The metrics for which some passed sample has a value. They fill a picker.
std::vector<std::size_t> measuredMetrics(const Run& run);

/// Each label with its values, in the order of first use.
std::map<std::string, Strings> labelValues(const RunHead& head);

struct Unsupported {
    CaseIndex caseIndex;
    std::string contender;
    std::string reason;
};

std::vector<Unsupported> unsupportedPairs(const RunHead& head);

} // namespace contend
