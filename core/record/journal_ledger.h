#pragma once

#include "core/record/journal_lines.h"
#include "core/record/sample_json.h"

#include <unordered_map>

namespace contend {

/// A copy of the journal's first line, from which a journal that has lost it starts again.
inline Path headerCopy(const Path& journal) {
    return journal.parent_path() / "header";
}

/// What a journal says, line by line. It is the only reader of the format.
class Ledger {
public:
    struct Entry {
        Sample sample;
        bool pending = false;
    };

    struct CaseRecord {
        RoundMark mark;
        std::vector<std::size_t> open; ///< The entries of the round that has not ended.
    };

    Ledger() = default;
    Q_DISABLE_COPY_MOVE(Ledger)

    /// Takes in the whole lines that the file has gained. A torn last line is left for the next time.
    Result<> catchUp(const File& journal);

    [[nodiscard]] bool hasHeader() const { return m_reader != nullptr; }

    [[nodiscard]] std::size_t finishedCases() const;
    /// Without the samples that are pending.
    [[nodiscard]] Run takeRun(const Path& journal);

    JournalHeader header;
    std::vector<Entry> entries;    ///< In the order of execution.
    std::vector<CaseRecord> cases; ///< By the cases of the head.
    std::size_t bytes = 0;         ///< Where the last whole line ends.

    // For a follower, which resets them.
    bool headChanged = false;
    bool entriesVoided = false;
    std::vector<std::size_t> restated;

private:
    Result<> takeLine(std::string_view line);
    Result<> takeHeader(std::string_view line);
    Result<> takeSample(std::string_view line, Span place, bool pending);
    Result<> takeRound(std::string_view line);

    std::unique_ptr<SampleLineReader> m_reader;
    std::unordered_map<std::string, std::size_t> m_caseIndices;
    std::size_t m_lines = 0;
};

} // namespace contend
