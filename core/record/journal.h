#pragma once

#include "core/evidence/run.h"

#include <memory>

namespace contend {

/// The run so far, as `running` or `interrupted`. A torn last line is ignored.
Result<Run> readJournal(const Path& file);
/// The same without samples, at a cost that does not grow with them.
Result<Run> readJournalHead(const Path& file);

/// Follows a journal as it grows, whichever process writes it.
class JournalFollower {
public:
    /// What one look found. Apply it in the order of its members.
    struct News {
        std::optional<RunHead> head; ///< Set at first, and whenever it changes.
        bool restarted = false;      ///< Samples given before are void; `added` starts again from the first.
        std::vector<Sample> added;   ///< Warm-up samples among them.
        /// Samples that were judged again when their round ended, each by its place among all that were added.
        std::vector<std::pair<std::size_t, Sample>> amended;
        std::size_t casesDone = 0;
        bool running = false; ///< Someone holds the journal's lock.
    };

    explicit JournalFollower(Path file);
    ~JournalFollower();
    Q_DISABLE_COPY_MOVE(JournalFollower)

    Result<News> poll();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace contend
