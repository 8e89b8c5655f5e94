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
    return {runCommand(),
            quickCommand(),
            regradeCommand(),
            doctorCommand(),
            slurmTaskCommand(),
            listCommand(),
            showCommand(),
            standingCommand(),
            compareCommand(),
            historyCommand(),
            reportCommand(),
            importCommand(),
            gateCommand(),
            baselineCaptureCommand(),
            baselineApproveCommand(),
            baselineListCommand(),
            initCommand(),
            checkCommand(),
            suitesCommand(),
            casesCommand(),
            authorSuiteCommand(),
            authorContenderCommand(),
            guiCommand(),
            schemaCommand(),
            manualCommand()};
}

} // namespace contend::cli
