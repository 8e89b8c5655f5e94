#pragma once

#include "core/base/files.h"
#include "core/base/text.h"

namespace contend {

/// Slurm's commands, for the jobs of one run. They are known by a name that holds the run's id, so that none is lost
/// even if the submitter dies before it hears a job's number, and no other job is ever touched.
class SlurmJobs {
public:
    explicit SlurmJobs(const std::string& runId) : m_name("contend-" + runId) {}

    /// The most tasks that one array may have here.
    [[nodiscard]] static Result<std::size_t> largestArray();

    /// Each task runs `command` with `<folder>/<task>.jsonl`, and logs beside it. Variables travel by Slurm's own
    /// export.
    [[nodiscard]] Result<> submit(std::size_t tasks, const Strings& command, const Path& folder,
                                  const Strings& extraArguments) const;

    struct Queue {
        std::size_t running = 0;
        std::size_t waiting = 0;

        [[nodiscard]] bool isEmpty() const { return running + waiting == 0; }
    };

    [[nodiscard]] Result<Queue> queue() const;
    [[nodiscard]] Result<> cancel() const;

private:
    std::string m_name;
};

} // namespace contend
