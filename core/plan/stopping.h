#pragma once

#include "core/evidence/run.h"

#include <span>

namespace contend {

/// Whether a case with automatic repetitions has had enough rounds.
/// `samples` are the case's counted samples in the order of execution, in `rounds` whole rounds that took
/// `elapsedSeconds`. `maxTimeSeconds` is for the case as a whole. It is called after every round, so it must be cheap.
bool hasEnoughRounds(const RunHead& head, std::span<const Sample> samples, std::uint32_t rounds, double elapsedSeconds,
                     double maxTimeSeconds);

} // namespace contend
