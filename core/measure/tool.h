#pragma once

#include "core/base/files.h"
#include "core/base/text.h"

namespace contend {

/// Asked now and then during slow work. True ends it.
using Cancelled = std::function<bool()>;

Refusal interrupted();

struct ToolCall {
    Strings words;
    Subject subject = Subject::Run; ///< Of the refusal.
    Path folder;
    std::string input;
    Cancelled cancelled;
    Strings withoutVariables; ///< The starts of the names of variables that the tool must not see.
};

/// Runs git or one of Slurm's commands, and gives its stdout. A refusal quotes what it said.
Result<std::string> runTool(const ToolCall& call);

/// git in a folder; the answer is trimmed. Hooks and the caller's GIT_DIR have no effect.
Result<std::string> git(const Path& folder, Strings arguments, const Cancelled& cancelled = {});

bool isInstalled(const std::string& program);

/// A URL without the user name and password that it may hold.
std::string withoutCredentials(const std::string& text);

} // namespace contend
