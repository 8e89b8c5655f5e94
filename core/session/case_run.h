#pragma once

#include "core/plan/stopping.h"
#include "core/record/kept_outputs.h"
#include "core/session/sitting.h"

namespace contend {

/// What the cases of one sitting share.
struct Recording {
    explicit Recording(Sitting& sitting);

    Sitting& sitting;
    Judge judge;
    KeptOutputs outputs;
    StoppingRule rule;
    std::uint32_t mostRounds;
    /// The counted samples of each case that was begun in an earlier sitting and is not finished. Like
    /// all that the rule is given, they name their case by its place in the whole run.
    std::map<std::size_t, std::vector<Sample>> earlier;
    std::atomic<bool> failed = false; ///< One bench has refused, so the others stop.
};

/// The one run loop: takes a case from wherever the journal has it to its last round.
Result<> runCase(Recording& recording, std::size_t caseIndex, Bench& bench, std::size_t benchNumber);

} // namespace contend
