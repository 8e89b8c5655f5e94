#pragma once

#include "core/analyse/duel.h"

#include <functional>

namespace contend {

struct Entrant {
    const CellSummary* cell = nullptr;
    Rounds rounds;
};

/// Those of one case that nobody beats. `entrants` are in the order of their bare figures, the best first.
/// `beats` is asked only about pairs for which it could be true, as a thousand contenders make a million pairs.
std::vector<ContenderIndex> winnersAmong(std::span<const Entrant> entrants, const Yardstick& yardstick,
                                         const std::function<bool(const Entrant&, const Entrant&)>& beats);

} // namespace contend
