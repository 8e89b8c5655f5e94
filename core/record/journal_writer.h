#pragma once

#include "core/record/journal_ledger.h"

#include <chrono>
#include <mutex>

namespace contend {

/// The locked, writing end of a journal. Any thread may append.
class JournalWriter {
public:
    /// Starts a new run's journal, and the folder that holds it.
    Result<> create(const Path& file, const JournalHeader& header);
    /// Reads an existing journal into `ledger` and drops its torn last line. Refuses one that is being written.
    Result<> reopen(const Path& file, Ledger& ledger);

    /// The lines outlive a kill at once, and a power cut within about a second.
    Result<> append(std::string_view lines);

    [[nodiscard]] const File& file() const { return m_file; }

private:
    Result<> lock(const Path& file);

    File m_file;
    std::mutex m_mutex;
    std::optional<Diagnostic> m_failure;
    std::chrono::steady_clock::time_point m_synced = std::chrono::steady_clock::now();
};

} // namespace contend
