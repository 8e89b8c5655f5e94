#pragma once

#include "core/measure/tool.h"
#include "core/plan/invocation.h"
#include "core/record/journal_lines.h"

#include <set>

namespace contend {

/// A digest of what a case asks, whatever its checks are.
std::string taskDigest(const Plan& plan, const Case& item);

/// Hashes all that the plan's samples depend on, and puts the digests of the input files into `head`. Files in the
/// homes belong to the run, and are left out.
Result<Dependencies> hashDependencies(const Plan& plan, const std::vector<Home>& homes, const std::string& salt,
                                      RunHead& head, const Cancelled& cancelled);

struct Changes {
    Strings what;
    std::set<std::string> cases; ///< Whose recorded rounds no longer hold.
    bool needsBuild = false;
};

/// What differs now from when the journal's samples were taken, less the variables that the request accepts.
Changes findChanges(const Plan& plan, const JournalHeader& before, const Dependencies& now);

} // namespace contend
