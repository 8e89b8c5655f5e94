#include "core/session/tracker.h"

namespace contend {
namespace {

template <class Callback, class... Arguments>
void tell(std::mutex& telling, const Callback& callback, const Arguments&... arguments) {
    if (callback) {
        const std::scoped_lock guard(telling);
        callback(arguments...);
    }
}

} // namespace

void Tracker::opened(const std::string& runId, const Path& journal) {
    const std::scoped_lock guard(m_mutex);
    m_progress.runId = runId;
    m_progress.journal = journal;
}

void Tracker::step(const std::string& what) {
    if (const std::scoped_lock guard(m_mutex); std::exchange(m_progress.step, what) == what) {
        return;
    }
    if (!what.empty()) {
        tell(m_telling, m_listener.step, what);
    }
}

void Tracker::warn(const Diagnostic& warning) {
    tell(m_telling, m_listener.warning, warning);
}

void Tracker::begin(const Ledger& ledger, std::optional<std::size_t> samplesPlanned) {
    {
        const std::scoped_lock guard(m_mutex);
        m_progress.step.clear();
        m_progress.samplesPlanned = samplesPlanned;
        m_progress.samplesDone =
            static_cast<std::size_t>(std::ranges::count(ledger.entries, false, &Ledger::Entry::pending));
        m_progress.casesPlanned = ledger.cases.size();
        m_progress.casesDone = ledger.finishedCases();
        m_began = std::chrono::steady_clock::now();
        m_fractionAtStart = fraction();
    }
    tell(m_telling, m_listener.started, ledger.header.head);
}

void Tracker::sampleStarted(std::size_t bench, RunProgress::Running running) {
    const std::scoped_lock guard(m_mutex);
    m_running.resize(std::max(m_running.size(), bench + 1));
    m_running[bench] = std::move(running);
}

void Tracker::sampleEnded(std::size_t bench) {
    const std::scoped_lock guard(m_mutex);
    m_running[bench].reset();
}

void Tracker::sampleRecorded(const RunHead& head, const Sample& sample, std::string_view json) {
    {
        const std::scoped_lock guard(m_mutex);
        ++m_progress.samplesDone;
    }
    tell(m_telling, m_listener.sample, head, sample, json);
}

void Tracker::caseEnded() {
    const std::scoped_lock guard(m_mutex);
    ++m_progress.casesDone;
}

double Tracker::fraction() const {
    const std::size_t done = m_progress.samplesPlanned ? m_progress.samplesDone : m_progress.casesDone;
    const std::size_t planned = m_progress.samplesPlanned.value_or(m_progress.casesPlanned);
    return planned == 0 ? 0 : static_cast<double>(done) / static_cast<double>(planned);
}

RunProgress Tracker::progress() const {
    const std::scoped_lock guard(m_mutex);
    RunProgress progress = m_progress;
    progress.fraction = fraction();
    if (progress.fraction > m_fractionAtStart) {
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - m_began;
        progress.secondsLeft = elapsed.count() * (1 - progress.fraction) / (progress.fraction - m_fractionAtStart);
    }
    for (const auto& running : m_running) {
        if (running) {
            progress.running.push_back(*running);
        }
    }
    return progress;
}

} // namespace contend
