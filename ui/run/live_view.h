#pragma once

#include "ui/kit/report_view.h"
#include "ui/run/journal_reader.h"
#include "ui/run/round_grid.h"
#include "ui/samples/sample_browser.h"

namespace contend::ui {

/// What a journal holds so far: the grid of rounds, the provisional standings and the samples.
class LiveView : public QWidget {
    Q_OBJECT

public:
    LiveView();

    void clear();
    void follow(const Path& journal);

    [[nodiscard]] bool isFollowing() const { return m_reader != nullptr; }

    /// Reads what is new in the background, and then emits `updated`. Does nothing while the last look is under way.
    void look();

    void setRunning(std::vector<RunProgress::Running> running) { m_grid->setRunning(std::move(running)); }

    [[nodiscard]] const SampleLog& log() const { return *m_log; }

    [[nodiscard]] std::size_t casesDone() const { return m_casesDone; }

signals:
    /// `running` says whether some process still writes the journal.
    void updated(bool running);
    void unreadable(const contend::Diagnostic& why);

private:
    void apply(JournalUpdate update);
    void showLog(std::shared_ptr<SampleLog> log);

    RoundGrid* m_grid = new RoundGrid;
    QLabel* m_heading = plainLabel({}, "heading");
    QLabel* m_sentence = named(paragraph(), "provisionalVerdict", tr("Provisional verdict"));
    ReportView* m_standings = named(new ReportView, "provisionalStandings", tr("Provisional standings"));
    SampleBrowser* m_samples = new SampleBrowser("liveSamples");
    Path m_journal;
    std::shared_ptr<JournalReader> m_reader;
    std::shared_ptr<SampleLog> m_log;
    std::size_t m_casesDone = 0;
    NewestJob m_reading;
};

} // namespace contend::ui
