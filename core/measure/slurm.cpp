#include "core/measure/slurm.h"

#include "core/measure/tool.h"

#include <QRegularExpression>

namespace contend {
namespace {

/// SQUEUE_… and SCANCEL_… in the user's environment would filter our jobs out, or ask questions.
Result<std::string> slurmTool(Strings words, std::string input = {}) {
    return runTool({.words = std::move(words),
                    .subject = Subject::Executor,
                    .input = std::move(input),
                    .withoutVariables = {"SQUEUE_", "SCANCEL_", "SBATCH_WAIT"}});
}

std::optional<std::size_t> slurmSetting(const QString& configuration, const QString& pattern) {
    const QRegularExpressionMatch match = QRegularExpression(pattern + R"(\s*=\s*(\d+))").match(configuration);
    return match.hasMatch() ? std::optional<std::size_t>(match.captured(1).toULongLong()) : std::nullopt;
}

} // namespace

Result<std::size_t> SlurmJobs::largestArray() {
    const QString configuration = qt(TRY(slurmTool({"scontrol", "show", "config"})));
    const std::size_t size = slurmSetting(configuration, "MaxArraySize").value_or(0);
    if (size == 0) {
        return refuse(Subject::Executor, Cause::Prerequisite,
                      "this cluster allows no job arrays: its MaxArraySize is 0");
    }
    return std::min(size, slurmSetting(configuration, "max_array_tasks").value_or(size));
}

Result<> SlurmJobs::submit(std::size_t tasks, const Strings& command, const Path& folder,
                           const Strings& extraArguments) const {
    Strings words{"sbatch", "--nodes=1", "--ntasks=1", "--export=ALL"};
    if (std::ranges::none_of(extraArguments, [](const std::string& word) {
            return word.starts_with("--exclusive") || word == "--oversubscribe" || word == "-s";
        })) {
        words.emplace_back("--exclusive");
    }
    words.insert(words.end(), extraArguments.begin(), extraArguments.end());
    // These come last, since sbatch takes the last of each and the run depends on them.
    words.insert(words.end(),
                 {"--job-name=" + m_name, fmt::format("--array=0-{}", tasks - 1), "--chdir=" + folder.string(),
                  "--open-mode=append", "--output=" + replaceAll(folder.string(), "%", "%%") + "/%a.log"});
    TRY(slurmTool(std::move(words), fmt::format("#!/bin/sh\nexec {} {}/\"$SLURM_ARRAY_TASK_ID\".jsonl\n",
                                                shellQuoted(command), shellQuoted({folder}))));
    return {};
}

Result<SlurmJobs::Queue> SlurmJobs::queue() const {
    const std::string states =
        TRY(slurmTool({"squeue", "--me", "--all", "--noheader", "--array", "--format=%T", "--name=" + m_name}));
    Queue queue;
    for (const std::string_view state : split(states, '\n')) {
        (state == "PENDING" ? queue.waiting : queue.running) += state.empty() ? 0U : 1U;
    }
    return queue;
}

Result<> SlurmJobs::cancel() const {
    TRY(slurmTool({"scancel", "--name=" + m_name}));
    return {};
}

} // namespace contend
