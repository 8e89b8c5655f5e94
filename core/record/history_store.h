#pragma once

#include "core/analyse/history.h"

namespace contend {

/// The finished runs of a suite, oldest first, for `historyOf`. A damaged file gives a warning.
/// With no metric named it is the newest run's `rankBy`, for which a run file holds the medians ahead of its samples.
Loaded<std::vector<RunMedians>> loadMedians(const Path& resultsFolder, const std::string& suite,
                                            const std::string& metric = {});

} // namespace contend
