#pragma once

#include "app/meter/capture.h"
#include "app/meter/feed.h"

namespace contend::meter {

struct Launch {
    const char* program = nullptr;
    const char* folder = nullptr;
    char** arguments = nullptr;
    char** variables = nullptr;
    std::int64_t timeoutNs = 0;
};

/// Once, before the first launch.
bool prepareLaunching();

/// Starts a contender, times it, and ends all that it started. Fills in all of the reply but its streams.
wire::Reply launch(const Launch& what, Feed& feed, Capture& out, Capture& err);

} // namespace contend::meter
