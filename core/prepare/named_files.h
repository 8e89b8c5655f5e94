#pragma once

#include "core/plan/invocation.h"

namespace contend {

/// A word of a command line, and the file that it would name.
struct NamedFile {
    Path path;
    bool isCode = false; ///< A program named by its path, or what an interpreter runs.
};

/// Of a hook, or else of the contender's command line in this scope, less words that a placeholder leaves open and
/// files that a script writes to. The files need not exist.
std::vector<NamedFile> namedFiles(const Scope& scope, const Command* hook = nullptr);

/// Where the code is that the contender runs, as against tools on PATH and data.
std::vector<Path> ownCode(const Plan& plan, const Contender& contender);

} // namespace contend
