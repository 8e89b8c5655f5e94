#pragma once

#include "core/analyse/summary.h"

namespace contend {

inline constexpr std::string_view baselineSchema = "contend.baseline.v1";
inline constexpr std::size_t baselineSamples = 5;

/// A median as a file keeps it.
struct StoredMedian {
    double median = missingValue;
    double low = missingValue;
    double high = missingValue;
    std::size_t samples = 0;

    void fields(auto& io) {
        io("median", median);
        io("low", low);
        io("high", high);
        io("samples", samples);
    }

    [[nodiscard]] Estimate estimate() const;
};

struct BaselineCase {
    std::string id;
    StringMap labels;
    std::string inputs;
    /// By contender, then by metric.
    std::map<std::string, std::map<std::string, StoredMedian>> contenders;

    void fields(auto& io) {
        io("id", id);
        io.whenSet("labels", labels);
        io.whenSet("inputs", inputs);
        io("contenders", contenders);
    }
};

struct Baseline {
    std::string schema{baselineSchema};
    std::string name;
    bool approved = false;
    std::string runId;
    std::string recordedAt;
    std::string suite;
    std::string suiteHash;
    std::string preset;
    StringMap fingerprint;
    std::vector<BaselineCase> cases;

    void fields(auto& io) {
        io("schema", schema);
        io("name", name);
        io("approved", approved);
        io("runId", runId);
        io("recordedAt", recordedAt);
        io("suite", suite);
        io("suiteHash", suiteHash);
        io.whenSet("preset", preset);
        io("fingerprint", fingerprint);
        io("cases", cases);
    }
};

/// A candidate. Refuses a run that is unfinished, partial or not publishable, or in which ours has too few passed
/// samples of a case.
Result<Baseline> baselineOf(const Grid& grid, const std::string& name);

/// The names of the parts in which the run differs from the baseline; `suite` for the suite's hash.
Strings changedParts(const Baseline& baseline, const RunHead& head);

} // namespace contend
