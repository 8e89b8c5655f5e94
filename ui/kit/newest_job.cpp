#include "ui/kit/newest_job.h"

namespace contend::ui {

NewestJob::~NewestJob() {
    cancel();
    m_pool.waitForDone();
}

void NewestJob::cancel() {
    m_pool.clear();
    ++m_newest;
    m_busy = false;
}

void NewestJob::enqueue(std::function<void()> work, std::function<void()> done) {
    cancel();
    m_busy = true;
    m_pool.start([this, number = m_newest, work = std::move(work), done = std::move(done)] {
        work();
        QMetaObject::invokeMethod(this, [this, number, done] {
            if (number == m_newest) {
                m_busy = false;
                done();
            }
        });
    });
}

} // namespace contend::ui
