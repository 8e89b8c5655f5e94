#pragma once

#include "core/evidence/run.h"
#include "core/plan/request.h"

namespace contend {

/// What a run would do, and all that stands in its way. Nothing is started, built or written.
struct Preflight {
    Diagnostics problems;
    std::vector<NoiseSource> noise;
    Strings contenders;
    std::size_t cases = 0;
    Repetitions repetitions;
    std::uint32_t warmup = 0;
    std::optional<std::size_t> samples; ///< With warm-ups; unknown with automatic repetitions.
};

Preflight preflight(const RunRequest& request);

} // namespace contend
