#pragma once

#include "core/project/project.h"

namespace contend {

/// A comparison of commands that has no project.
struct QuickDraft {
    Strings commands; ///< The first is ours.
    std::string prepare;
    bool shell = false;
    bool agree = false;
    std::vector<std::pair<std::string, Strings>> parameters; ///< Each is used as `{NAME}`.
    std::uint32_t warmup = 1;
    std::optional<std::uint32_t> repetitions; ///< Unset for automatic ones.
    std::optional<double> timeoutSeconds;
    std::string cwd; ///< Of the commands, where that is not the manifest's folder.
};

struct QuickFiles {
    static constexpr const char* id = "quick"; ///< Of the app and of the suite.
    static constexpr const char* suiteFile = "suites/quick.json";

    std::string manifest;
    std::string suite;
    Strings contenders; ///< In the order of the commands.
};

/// The manifest and the suite that ask for the same.
Result<QuickFiles> draftQuickProject(const QuickDraft& draft);

} // namespace contend
