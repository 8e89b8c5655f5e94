#include "ui/run/live_view.h"

namespace contend::ui {

LiveView::LiveView() {
    QFrame* words = framed(column({m_heading, m_sentence}, 8, 4));
    QVBoxLayout* standings = column({words, m_standings});
    standings->setStretchFactor(m_standings, 1);
    QSplitter* upper = splitter(Qt::Horizontal, "liveUpper", {m_grid, framed(standings, "surface")});
    upper->setSizes({5000, 5000});
    QSplitter* all = splitter(Qt::Vertical, "liveRows", {upper, m_samples});
    all->setSizes({4200, 5800});
    setLayout(column({all}));
    connect(m_grid, &RoundGrid::cellChosen, m_samples, &SampleBrowser::narrowTo);
    clear();
}

void LiveView::clear() {
    m_reading.cancel();
    m_reader.reset();
    m_casesDone = 0;
    m_heading->setText(m_standings->accessibleName());
    m_sentence->setText(tr("They appear when the first round has ended."));
    m_standings->setTable({});
    showLog(std::make_shared<SampleLog>());
}

void LiveView::follow(const Path& journal) {
    clear();
    m_journal = journal;
    m_reader = sharedBulk(new JournalReader(journal));
}

void LiveView::showLog(std::shared_ptr<SampleLog> log) {
    m_log = std::move(log);
    m_grid->setLog(m_log);
    m_samples->setLog(m_log);
}

void LiveView::look() {
    if (!m_reader || m_reading.isBusy()) {
        return;
    }
    m_reading.start([reader = m_reader] { return reader->read(); },
                    [this](Result<JournalUpdate> update) {
                        if (!update) {
                            emit unreadable(update.error());
                            return;
                        }
                        const bool running = update->news.running;
                        const bool more = update->more;
                        apply(std::move(*update));
                        emit updated(running || more);
                        if (more) {
                            look();
                        }
                    });
}

void LiveView::apply(JournalUpdate update) {
    JournalFollower::News& news = update.news;
    const auto sizesOf = [](const RunHead& head) {
        return std::tuple(head.cases.size(), head.contenders.size(), head.metrics.size());
    };
    if (news.restarted || (news.head && sizesOf(*news.head) != sizesOf(m_log->head))) {
        auto log = sharedBulk(
            new SampleLog{news.head ? std::move(*news.head) : m_log->head, m_journal, m_journal.parent_path()});
        for (std::size_t place = 0; !news.restarted && place < m_log->samples.size(); ++place) {
            log->append(m_log->samples[place]);
        }
        showLog(std::move(log));
    } else if (news.head) {
        // As at the end of a run. The tables keep their filters and their order.
        m_log->head = std::move(*news.head);
    }
    for (Sample& sample : news.added) {
        m_log->append(std::move(sample));
    }
    std::vector<std::size_t> amended;
    for (auto& [place, sample] : news.amended) {
        m_log->samples.at(place) = std::move(sample);
        amended.push_back(place);
    }
    m_casesDone = news.casesDone;
    m_heading->setText(m_casesDone < m_log->head.cases.size() ? m_standings->accessibleName() : tr("Standings"));
    m_grid->catchUp(amended);
    m_samples->catchUp(amended);
    if (update.standing) {
        m_sentence->setText(update.standing->sentence);
        m_standings->setTable(std::move(update.standing->table), {.rowContenders = update.standing->contenders});
    }
}

} // namespace contend::ui
