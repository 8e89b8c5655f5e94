#include "core/record/journal_writer.h"

namespace contend {

Result<> JournalWriter::lock(const Path& file) {
    m_file = TRY(File::openToAppend(file));
    if (!m_file.tryLock()) {
        return refuse(Subject::Store, Cause::Invalid,
                      fmt::format("run {} is still running; wait for it, or stop it first",
                                  file.parent_path().filename().string()));
    }
    return {};
}

Result<> JournalWriter::create(const Path& file, const JournalHeader& header) {
    const std::string line = headerLine(header);
    TRY(makePrivateFolder(file.parent_path()));
    TRY(TRY(File::openToAppend(headerCopy(file))).append(line));
    TRY(lock(file));
    return append(line);
}

Result<> JournalWriter::reopen(const Path& file, Ledger& ledger) {
    TRY(lock(file));
    TRY(ledger.catchUp(m_file));
    TRY(m_file.truncate(ledger.bytes));
    if (!ledger.hasHeader()) {
        TRY(append(TRY(readFile(headerCopy(file), std::numeric_limits<std::size_t>::max()))));
        TRY(ledger.catchUp(m_file));
    }
    if (!ledger.hasHeader()) {
        return Refusal(
            Diagnostic{.subject = Subject::Store, .message = "has no header; start a new run", .file = file});
    }
    return {};
}

Result<> JournalWriter::append(std::string_view lines) {
    const std::scoped_lock guard(m_mutex);
    // After a failed write the last line may be torn, and nothing may follow it.
    if (m_failure) {
        return Refusal(*m_failure);
    }
    Result<> written = m_file.append(lines);
    if (written && std::chrono::steady_clock::now() - m_synced > std::chrono::seconds(1)) {
        written = m_file.sync();
        m_synced = std::chrono::steady_clock::now();
    }
    if (!written) {
        m_failure = written.error();
    }
    return written;
}

} // namespace contend
