#pragma once

#include "core/analyse/baseline.h"
#include "core/analyse/gates.h"

#include <unordered_map>

namespace contend {

/// One declared condition, resolved against a run's head.
struct PlannedGate {
    /// What is checked in each case.
    struct Test {
        std::string contender;
        std::string against; ///< A rival or a revision; empty for the baseline, or where there is no other side.
        std::string metric;
        std::optional<ContenderIndex> contenderIndex; ///< Each is unset where the run lacks it.
        std::optional<ContenderIndex> againstIndex;
        std::optional<std::size_t> metricIndex;
    };

    GateKind kind = GateKind::PassRate;
    double limit = 0;
    bool atMost = false;
    Focus focus;
    std::string by;
    std::vector<Test> tests;
    double alpha = defaultAlpha; ///< Divided by the number of its comparisons.

    [[nodiscard]] bool covers(const CaseInfo& info) const;
    [[nodiscard]] static bool isSupported(const CaseInfo& info, const Test& test);

    [[nodiscard]] bool usesBaseline(const Test& test) const {
        return kind == GateKind::Regression && test.against.empty();
    }

    /// The cases of each geometric mean, by the value of `by`.
    [[nodiscard]] std::map<std::string, std::vector<CaseIndex>> groups(const RunHead& head) const;
};

/// All that the gates of a run need but its samples.
struct GatePlan {
    explicit GatePlan(const RunHead& head);

    std::vector<PlannedGate> gates;
    std::optional<Baseline> baseline;
    std::unordered_map<std::string, std::size_t> baselineCases; ///< Their places, by id.
    Strings changedParts;

    /// False for a test against a baseline that is missing, not approved or of another fingerprint.
    [[nodiscard]] bool canRun(const PlannedGate& gate, const PlannedGate::Test& test) const {
        return !gate.usesBaseline(test) || (baseline && baseline->approved && changedParts.empty());
    }
};

/// Throws std::exception where the head's gates or baseline have the wrong shape.
void checkGateShapes(const RunHead& head);

} // namespace contend
