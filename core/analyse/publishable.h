#pragma once

#include "core/evidence/run.h"

namespace contend {

/// Refuses a run on a corpus that may not be published. Whatever takes figures out of the results folder asks first.
Result<> requirePublishable(const RunHead& head);

} // namespace contend
