#pragma once

// What several of the documents hold.

#include "core/analyse/json_writer.h"
#include "core/analyse/summary.h"

namespace contend {

/// What probierz tells of a set of samples.
struct Tally {
    Rounds samples;
    Counts counts;
    std::vector<double> milliseconds; ///< Of those that passed; sorted.

    explicit Tally(Rounds rounds);

    [[nodiscard]] double passRate() const { return counts.attempts == 0 ? 0 : counts.passRate(); }

    void writeMembers(JsonWriter& out) const;
    void write(JsonWriter& out) const;
};

/// The counted samples of each contender, over all cases.
std::vector<std::vector<const Sample*>> samplesByContender(const Grid& grid);

void writeEstimateMembers(JsonWriter& out, const char* valueKey, const Estimate& estimate, const char* countKey);
/// Null where it is unknown.
void writeEstimate(JsonWriter& out, const Estimate& estimate, const char* countKey = "rounds");

} // namespace contend
