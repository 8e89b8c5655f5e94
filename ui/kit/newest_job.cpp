#include "ui/kit/newest_job.h"

#include <QtConcurrentRun>

namespace contend::ui {

NewestJob::NewestJob() {
    m_pool.setMaxThreadCount(1);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        if (m_done) {
            const std::shared_ptr<void> result = m_watcher.future().takeResult();
            std::exchange(m_done, {})(result.get());
        }
    });
}

NewestJob::~NewestJob() {
    cancel();
    m_pool.waitForDone();
}

void NewestJob::cancel() {
    m_watcher.cancel();
    m_done = nullptr;
}

void NewestJob::enqueue(std::function<std::shared_ptr<void>()> work, std::function<void(void*)> done) {
    cancel();
    m_done = std::move(done);
    m_watcher.setFuture(QtConcurrent::run(&m_pool, std::move(work)));
}

void runDetached(std::function<void()> work) {
    static_cast<void>(QtConcurrent::run(std::move(work)));
}

} // namespace contend::ui
