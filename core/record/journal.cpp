#include "core/record/journal.h"

#include "core/record/journal_ledger.h"

namespace contend {
namespace {

RunState stateOfJournal(const File& journal) {
    return journal.isLockedElsewhere() ? RunState::Running : RunState::Interrupted;
}

Result<std::optional<JournalHeader>> firstHeader(const File& file) {
    std::optional<JournalHeader> header;
    std::size_t offset = 0;
    TRY(forEachLine(file, offset, [&](std::string_view line) -> Result<bool> {
        auto read = readHeaderLine(line);
        if (!read || kindOfLine(line) != LineKind::Header) {
            return Refusal(Diagnostic{.subject = Subject::Store,
                                      .message = "is not a journal" + (read ? "" : ": " + read.error().message),
                                      .file = file.path()});
        }
        header = std::move(*read);
        return false;
    }));
    return header;
}

} // namespace

Result<Run> readJournalHead(const Path& file) {
    const File journal = TRY(File::openToRead(file));
    std::optional<JournalHeader> header = TRY(firstHeader(journal));
    if (const auto copy = File::openToRead(headerCopy(file)); !header && copy) {
        header = TRY(firstHeader(*copy));
    }
    if (!header) {
        return Refusal(Diagnostic{.subject = Subject::Store, .message = "has no header", .file = file});
    }
    return Run{std::move(header->head), stateOfJournal(journal), file, file.parent_path()};
}

Result<Run> readJournal(const Path& file) {
    const File journal = TRY(File::openToRead(file));
    Ledger ledger;
    TRY(ledger.catchUp(journal));
    if (!ledger.hasHeader()) {
        return readJournalHead(file);
    }
    Run run = ledger.takeRun(file);
    run.state = stateOfJournal(journal);
    return run;
}

struct JournalFollower::State {
    Path file;
    Ledger ledger;
    std::size_t given = 0;
};

JournalFollower::JournalFollower(Path file) : m_state(std::make_unique<State>()) {
    m_state->file = std::move(file);
}

JournalFollower::~JournalFollower() = default;

Result<JournalFollower::News> JournalFollower::poll() {
    const File journal = TRY(File::openToRead(m_state->file));
    Ledger& ledger = m_state->ledger;
    // Asked first, so that nothing is left unread once the answer is no.
    News news{.running = journal.isLockedElsewhere()};
    TRY(ledger.catchUp(journal));
    if (std::exchange(ledger.headChanged, false)) {
        news.head = ledger.header.head;
    }
    news.restarted = std::exchange(ledger.entriesVoided, false) && m_state->given > 0;
    const std::size_t given = news.restarted ? 0 : m_state->given;
    for (const std::size_t index : std::exchange(ledger.restated, {})) {
        if (index < given) {
            news.amended.emplace_back(index, ledger.entries[index].sample);
        }
    }
    for (std::size_t index = given; index < ledger.entries.size(); ++index) {
        news.added.push_back(ledger.entries[index].sample);
    }
    m_state->given = ledger.entries.size();
    news.casesDone = ledger.finishedCases();
    return news;
}

} // namespace contend
