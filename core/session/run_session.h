#pragma once

#include "core/evidence/run.h"
#include "core/plan/request.h"

#include <chrono>
#include <memory>

namespace contend {

struct RunProgress {
    struct Running {
        std::string caseId;
        std::string contender;
        std::uint32_t repetition = 0;
        bool warmup = false;
        std::chrono::steady_clock::time_point since;
    };

    std::string runId; ///< Empty until the journal exists.
    Path journal;
    std::string step; ///< What goes on outside the samples: `build zstd`. Empty while they run.
    std::size_t samplesDone = 0;
    std::optional<std::size_t> samplesPlanned; ///< Unknown with automatic repetitions.
    std::size_t casesDone = 0;
    std::size_t casesPlanned = 0;
    double fraction = 0;
    std::optional<double> secondsLeft;
    std::vector<Running> running;
};

/// Called on the threads of the run, one at a time and never while that thread times a sample.
struct RunListener {
    std::function<void(const RunHead&)> started;
    std::function<void(const std::string&)> step;
    std::function<void(const Diagnostic&)> warning;
    /// The text is the sample's JSON. A sample that `agrees` judges is told when its round ends.
    std::function<void(const RunHead&, const Sample&, std::string_view)> sample;
};

struct FinishedRun {
    Path file;
    Run run; ///< Its source is still the journal.
};

/// One run, from the checks to the published file.
class RunSession {
public:
    explicit RunSession(RunRequest request, RunListener listener = {});
    ~RunSession();
    Q_DISABLE_COPY_MOVE(RunSession)

    /// Blocks until the run ends, and leaves no process. After `stop`, refuses with Cause::Interrupted.
    Result<FinishedRun> run();

    // These three may be called from any thread; `stop` also from a signal handler.
    void stop();
    /// Ends the samples that are running now. The run goes on, and counts as partial.
    void skip();
    [[nodiscard]] RunProgress progress() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace contend
