#pragma once

#include "core/analyse/comparison.h"
#include "core/analyse/line_diff.h"

namespace contend {

/// How a row's answer changed: one sample of each run, a failing one where there is one. Empty where they agree.
/// It reads both run files.
Result<std::vector<DiffLine>> diffAnswers(const Grid& baseline, const Grid& candidate, const ComparisonRow& row);

} // namespace contend
