#include "app/cli/command.h"

namespace contend::cli {

// Commands that run contenders.
CommandDefinition runCommand();
CommandDefinition quickCommand();
CommandDefinition regradeCommand();
CommandDefinition doctorCommand();
CommandDefinition slurmTaskCommand();

// Commands that read runs.
CommandDefinition listCommand();
CommandDefinition showCommand();
CommandDefinition standingCommand();
CommandDefinition compareCommand();
CommandDefinition historyCommand();
CommandDefinition reportCommand();
CommandDefinition importCommand();

// Commands that judge runs.
CommandDefinition gateCommand();
CommandDefinition baselineCaptureCommand();
CommandDefinition baselineApproveCommand();
CommandDefinition baselineListCommand();

// Commands that write and check a project.
CommandDefinition initCommand();
CommandDefinition checkCommand();
CommandDefinition suitesCommand();
CommandDefinition casesCommand();
CommandDefinition authorSuiteCommand();
CommandDefinition authorContenderCommand();
CommandDefinition guiCommand();
CommandDefinition schemaCommand();
CommandDefinition manualCommand();

std::vector<CommandDefinition> allCommands() {
    std::vector<CommandDefinition> commands;
    // Run contenders.
    commands.push_back(runCommand());
    commands.push_back(quickCommand());
    commands.push_back(regradeCommand());
    commands.push_back(doctorCommand());
    commands.push_back(slurmTaskCommand());

    // Read runs.
    commands.push_back(listCommand());
    commands.push_back(showCommand());
    commands.push_back(standingCommand());
    commands.push_back(compareCommand());
    commands.push_back(historyCommand());
    commands.push_back(reportCommand());
    commands.push_back(importCommand());

    // Judge runs.
    commands.push_back(gateCommand());
    commands.push_back(baselineCaptureCommand());
    commands.push_back(baselineApproveCommand());
    commands.push_back(baselineListCommand());

    // Write and check a project.
    commands.push_back(initCommand());
    commands.push_back(checkCommand());
    commands.push_back(suitesCommand());
    commands.push_back(casesCommand());
    commands.push_back(authorSuiteCommand());
    commands.push_back(authorContenderCommand());
    commands.push_back(guiCommand());
    commands.push_back(schemaCommand());
    commands.push_back(manualCommand());

    return commands;
}

} // namespace contend::cli
