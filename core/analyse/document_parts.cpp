#include "core/analyse/document_parts.h"

#include "core/stats/quantile.h"

namespace contend {
namespace {

void writeTotal(JsonWriter& out, Rounds samples, std::size_t metric) {
    double sum = 0;
    std::size_t reportedBy = 0;
    for (const Sample* sample : samples) {
        if (const double value = sample->value(metric); !std::isnan(value)) {
            sum += value;
            ++reportedBy;
        }
    }
    if (reportedBy == 0) {
        out.null();
        return;
    }
    out.object([&] {
        out["sum"].json(sum);
        out["reportedBy"].count(reportedBy);
    });
}

} // namespace

Tally::Tally(Rounds rounds)
    : samples(rounds), counts(countsOf(rounds)), milliseconds(passedValues(rounds, metric::wallNs)) {
    for (double& value : milliseconds) {
        value /= 1e6;
    }
    std::ranges::sort(milliseconds);
}

void Tally::writeMembers(JsonWriter& out) const {
    out["attempts"].count(counts.attempts);
    out["passed"].count(counts.passed);
    out["passRate"].json(passRate());
    out["broken"].count(counts.broken);
    out["p50Ms"].number(nearestRank(milliseconds, 50));
    out["p95Ms"].number(nearestRank(milliseconds, 95));
    out["p99Ms"].number(nearestRank(milliseconds, 99));
    writeTotal(out["steps"], samples, metric::steps);
    writeTotal(out["tokens"], samples, metric::tokens);
    writeTotal(out["costUsd"], samples, metric::costUsd);
}

void Tally::write(JsonWriter& out) const {
    out.object([&] { writeMembers(out); });
}

std::vector<std::vector<const Sample*>> samplesByContender(const Grid& grid) {
    std::vector<std::vector<const Sample*>> samples(grid.run().contenders.size());
    for (CaseIndex index; index < grid.run().cases.size(); ++index.value) {
        for (const Rounds rounds : grid.cellsOf(index)) {
            std::ranges::copy(rounds, std::back_inserter(samples[rounds.front()->contender]));
        }
    }
    return samples;
}

void writeEstimateMembers(JsonWriter& out, const char* valueKey, const Estimate& estimate, const char* countKey) {
    out[valueKey].number(estimate.value);
    out["low"].number(estimate.low);
    out["high"].number(estimate.high);
    out[countKey].count(estimate.count);
}

void writeEstimate(JsonWriter& out, const Estimate& estimate, const char* countKey) {
    if (!estimate.known()) {
        out.null();
        return;
    }
    out.object([&] {
        writeEstimateMembers(out, "value", estimate, countKey);
        out["rough"].flag(estimate.rough);
    });
}

} // namespace contend
