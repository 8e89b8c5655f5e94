#pragma once

#include "core/record/journal.h"
#include "core/report/table.h"

#include <QDeadlineTimer>

namespace contend::ui {

struct ProvisionalStanding {
    QString sentence;
    Table table;
    Strings contenders; ///< By row.
};

struct JournalUpdate {
    JournalFollower::News news;
    std::optional<ProvisionalStanding> standing;
    bool more = false; ///< The rest of what one look found is waiting.
};

/// Follows a journal on a background thread, and keeps a copy of the run from which to work out who leads.
class JournalReader {
public:
    explicit JournalReader(const Path& journal) : m_follower(journal) {}

    /// Gives no more samples at once than the window can take in without a stall.
    Result<JournalUpdate> read();

private:
    void take(const JournalFollower::News& news);
    [[nodiscard]] ProvisionalStanding provisional() const;

    JournalFollower m_follower;
    JournalFollower::News m_news;
    std::size_t m_given = 0; ///< Of the samples in the news.
    Run m_run;
    std::vector<std::size_t> m_places; ///< Of each sample of the journal, among the counted or the warm-up ones.
    bool m_stale = false;
    QDeadlineTimer m_rest;
};

} // namespace contend::ui
