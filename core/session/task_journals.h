#pragma once

#include "core/session/sitting.h"

namespace contend {

/// The journals of a run's cluster tasks, `tasks/<array>/<task>.jsonl`. Each is an ordinary journal of some cases.
class TaskJournals {
public:
    explicit TaskJournals(Sitting& sitting);

    static Path folderOf(const Sitting& sitting) { return sitting.folder / "tasks"; }

    /// Deals the cases out to `tasks` new journals, each with the rounds that its cases have had. Gives their folder.
    Result<Path> deal(const std::vector<std::size_t>& cases, std::size_t tasks);

    /// Copies each whole round that the run lacks into its journal, and says how many there were. A round that is
    /// there already is passed over, so none counts twice, whoever recorded it.
    Result<std::size_t> merge();

    /// A task that stops for want of disk space leaves this in its folder. Being empty, it needs none.
    static Path diskFullMark(const Path& folder) { return folder / "disk-full"; }

    /// The last words of a task in that folder that had some.
    [[nodiscard]] static std::string lastLog(const Path& folder);

    std::vector<Machine> machines;  ///< Of the tasks that have started.
    std::vector<NoiseSource> noise; ///< Of the first of them that had any.

private:
    struct Tail {
        std::size_t offset = 0;
        std::string round; ///< The sample lines since the last round ended.
    };

    Result<std::size_t> mergeOne(const Path& file, Tail& tail);
    Result<bool> mergeRound(std::string_view line, const std::string& samples);

    Sitting& m_sitting;
    std::map<Path, Tail> m_tails;
    std::unordered_map<std::string, std::size_t> m_caseIndices;
};

} // namespace contend
