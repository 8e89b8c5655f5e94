#include "app/cli/command.h"
#include "app/cli/stop_on_signal.h"
#include "core/session/executors.h"

namespace contend::cli {

CommandDefinition slurmTaskCommand() {
    const auto journal = std::make_shared<std::string>();
    return {.name = "slurm-task",
            .help = "Run one task of a job array that `run --executor slurm` submitted",
            .options = {{"JOURNAL", "", "The task's journal", journal.get(), true}},
            .action = [journal](Context& /*context*/) -> Result<Exit> {
                Controls controls;
                const StopOnSignal stopOnSignal([&] { controls.stopped = true; });
                TRY(runClusterTask(*journal, controls));
                return Exit::Done;
            },
            .hidden = true};
}

} // namespace contend::cli
