#pragma once

#include "core/session/run_session.h"
#include "ui/kit/newest_job.h"

namespace contend::ui {

/// One RunSession at a time, on a thread of its own. Destroying this stops the run, and waits until no process is left.
class RunDriver : public QObject {
    Q_OBJECT

public:
    RunDriver() = default;
    ~RunDriver() override;
    Q_DISABLE_COPY_MOVE(RunDriver)

    void start(RunRequest request);
    void stop();
    void skip();

    [[nodiscard]] bool isRunning() const { return m_job.isBusy(); }

    /// Of the last run, also after it has ended.
    [[nodiscard]] RunProgress progress() const { return m_session ? m_session->progress() : RunProgress{}; }

signals:
    void warned(const contend::Diagnostic& warning);
    /// With nothing, where the run finished.
    void ended(const std::optional<contend::Diagnostic>& refusal);

private:
    std::shared_ptr<RunSession> m_session;
    NewestJob m_job;
};

} // namespace contend::ui
