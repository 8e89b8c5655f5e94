#pragma once

#include "core/judge/judge.h"

#include <span>

namespace contend {

/// Judges the `agrees` assertions of one round. `settled` holds the values that earlier rounds of the case agreed on,
/// and gains those that this one does.
void judgeAgreement(const Plan& plan, const Case& item, std::span<Outcome> round, std::vector<Vote>& settled);

} // namespace contend
