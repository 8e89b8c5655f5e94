#pragma once

#include "core/analyse/grid.h"

namespace contend::ui {

/// A run in memory, shared between the threads that analyse it and the page that shows it. It never changes.
struct OpenRun {
    explicit OpenRun(Run read) : run(std::move(read)), grid(run) {}

    Q_DISABLE_COPY_MOVE(OpenRun)
    ~OpenRun() = default;

    const Run run;
    const Grid grid;
};

using SharedRun = std::shared_ptr<const OpenRun>;

/// Slow, so it belongs on another thread.
Result<SharedRun> loadRun(const Path& file);

Strings idsOf(const RunHead& head, const std::vector<ContenderIndex>& contenders);

} // namespace contend::ui
