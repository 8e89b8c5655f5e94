#pragma once

#include "core/evidence/run.h"
#include "core/measure/tool.h"
#include "core/plan/plan.h"

#include <set>

namespace contend {

std::set<std::string> corporaUsed(const Plan& plan, const Contender& contender);
std::set<std::string> corporaUsed(const Plan& plan);

enum class Pinning { Write, DoNotWrite };

/// Each corpus that the plan uses, at the commit of `contend.lock`. One that is not in there yet is taken at its
/// repository's HEAD, and pinned once it has been downloaded.
Result<std::vector<CorpusInfo>> fetchCorpora(const Plan& plan, Pinning pinning, const Cancelled& cancelled);

/// The commits of `contend.lock`, by corpus.
Result<StringMap> pinnedCommits(const Manifest& manifest);

/// A shallow clone of a fetched corpus, with no remote and no file in common with any other.
Result<> cloneCorpus(const CorpusInfo& corpus, const Path& target, const Cancelled& cancelled);

} // namespace contend
