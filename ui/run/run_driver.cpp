#include "ui/run/run_driver.h"

namespace contend::ui {

RunDriver::~RunDriver() {
    stop();
}

void RunDriver::start(RunRequest request) {
    RunListener listener;
    listener.warning = [this](const Diagnostic& warning) {
        QMetaObject::invokeMethod(this, [this, warning] { emit warned(warning); });
    };
    m_session = sharedBulk(new RunSession(std::move(request), std::move(listener)));
    m_job.start(
        [session = m_session] {
            const Result<FinishedRun> finished = session->run();
            return finished ? std::nullopt : std::optional(finished.error());
        },
        [this](const std::optional<Diagnostic>& refusal) { emit ended(refusal); });
}

void RunDriver::stop() {
    if (isRunning()) {
        m_session->stop();
    }
}

void RunDriver::skip() {
    if (isRunning()) {
        m_session->skip();
    }
}

} // namespace contend::ui
