#pragma once

#include "core/session/sitting.h"

namespace contend {

/// The slots of the run's benches on this machine.
Strings localSlots(const Plan& plan);

/// Fetches, builds and sets up, unless an earlier sitting has; settles which recorded rounds still hold; and states
/// the head under which the samples go on.
Result<> prepareRun(Sitting& sitting, bool resumed);

} // namespace contend
