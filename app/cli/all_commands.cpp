#include "app/cli/command.h"

namespace contend::cli {

// Commands that run contenders.

// Commands that read runs.

// Commands that judge runs.

// Commands that write and check a project.

std::vector<CommandDefinition> allCommands() {
    std::vector<CommandDefinition> commands;
    // Run contenders.

    // Read runs.

    // Judge runs.

    // Write and check a project.

    return commands;
}

} // namespace contend::cli
