#include "ui/run/journal_reader.h"

#include "core/report/tables.h"
#include "ui/catalog/open_run.h"

#include <QElapsedTimer>

namespace contend::ui {

Result<JournalUpdate> JournalReader::read() {
    constexpr std::size_t mostAtOnce = 20'000;
    if (m_given == m_news.added.size()) {
        m_news = TRY(m_follower.poll());
        m_given = 0;
        take(m_news);
    }
    const std::span part =
        std::span(m_news.added).subspan(m_given, std::min(mostAtOnce, m_news.added.size() - m_given));
    m_given += part.size();
    JournalUpdate update{.news = {.head = std::exchange(m_news.head, std::nullopt),
                                  .restarted = std::exchange(m_news.restarted, false),
                                  .added = {std::move_iterator(part.begin()), std::move_iterator(part.end())},
                                  .casesDone = m_news.casesDone,
                                  .running = m_news.running},
                         .more = m_given < m_news.added.size()};
    if (update.more) {
        return update;
    }
    update.news.amended = std::move(m_news.amended);
    if (m_stale && (m_rest.hasExpired() || !update.news.running)) {
        QElapsedTimer spent;
        spent.start();
        update.standing = provisional();
        m_stale = false;
        // The contenders need the CPU: however long the run grows, this takes a fiftieth of one core at most.
        m_rest.setRemainingTime(std::max<qint64>(900, spent.elapsed() * 50));
    }
    return update;
}

void JournalReader::take(const JournalFollower::News& news) {
    if (news.head) {
        static_cast<RunHead&>(m_run) = *news.head;
    }
    if (news.restarted) {
        m_run.samples.clear();
        m_run.warmups.clear();
        m_places.clear();
    }
    const auto listOf = [this](const Sample& sample) { return sample.warmup ? &m_run.warmups : &m_run.samples; };
    for (const Sample& sample : news.added) {
        m_places.push_back(listOf(sample)->size());
        listOf(sample)->push_back(sample);
    }
    for (const auto& [place, sample] : news.amended) {
        listOf(sample)->at(m_places.at(place)) = sample;
    }
    m_stale = !m_run.samples.empty() && (m_stale || !news.added.empty() || !news.amended.empty());
}

ProvisionalStanding JournalReader::provisional() const {
    const Standing standing = standingOf(Grid(m_run));
    return {qt(verdictSentence(m_run, standing)), standingsTable(m_run, standing), idsOf(m_run, standing.ranking)};
}

} // namespace contend::ui
