#pragma once

#include "core/record/journal_ledger.h"
#include "core/session/run_session.h"

#include <mutex>

namespace contend {

/// Tells the listener what happens, and keeps count for whoever asks. Any thread may call it.
class Tracker {
public:
    explicit Tracker(RunListener listener) : m_listener(std::move(listener)) {}

    void opened(const std::string& runId, const Path& journal);
    void step(const std::string& what);
    void warn(const Diagnostic& warning);
    /// The samples begin, after those that the ledger holds.
    void begin(const Ledger& ledger, std::optional<std::size_t> samplesPlanned);

    void sampleStarted(std::size_t bench, RunProgress::Running running);
    void sampleEnded(std::size_t bench);
    void sampleRecorded(const RunHead& head, const Sample& sample, std::string_view json);
    void caseEnded();

    [[nodiscard]] RunProgress progress() const;

private:
    [[nodiscard]] double fraction() const;

    RunListener m_listener;
    std::mutex m_telling; ///< Apart from m_mutex, so that a listener may ask for the progress.
    mutable std::mutex m_mutex;
    RunProgress m_progress;
    std::vector<std::optional<RunProgress::Running>> m_running;
    std::chrono::steady_clock::time_point m_began;
    double m_fractionAtStart = 0;
};

} // namespace contend
