#pragma once

#include "core/plan/invocation.h"

namespace contend {

/// Finds programs before they are timed, so that a search of PATH is in no figure.
class ProgramFinder {
public:
    /// Makes `invocation.program` absolute, or empty where it is not on PATH. A relative path starts at `folder`, or
    /// else at the working directory.
    void resolve(Invocation& invocation, const Path& folder);

private:
    StringMap m_found;
};

/// What is wrong with the programs of the contenders and their hooks. Before the builds `homes` is empty, and what a
/// build may still make is passed over.
Diagnostics checkPrograms(const Plan& plan, const std::vector<Home>& homes);

} // namespace contend
