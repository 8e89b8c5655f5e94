#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <functional>
#include <memory>

namespace contend::ui {

/// Background work of which only the newest counts. One job runs at a time; a job that is overtaken before it starts
/// never runs, and the result of one that is overtaken later is dropped. Destroying this waits for the running job.
class NewestJob : public QObject {
public:
    NewestJob();
    ~NewestJob() override;

    /// `work` runs on another thread, so it must own what it reads. `done` gets its result on this one.
    template <class Work, class Done>
    void start(Work work, Done done) {
        using Value = std::invoke_result_t<Work>;
        enqueue([work = std::move(work)]() mutable { return std::make_shared<Value>(work()); },
                [done = std::move(done)](void* result) mutable { done(std::move(*static_cast<Value*>(result))); });
    }

    void cancel();

    /// Whether a result is still to come.
    [[nodiscard]] bool isBusy() const { return m_done != nullptr; }

private:
    void enqueue(std::function<std::shared_ptr<void>()> work, std::function<void(void*)> done);

    std::function<void(void*)> m_done;
    QFutureWatcher<std::shared_ptr<void>> m_watcher;
    QThreadPool m_pool;
};

void runDetached(std::function<void()> work);

/// For a value so large that freeing it would stall the window.
template <class T>
std::shared_ptr<T> sharedBulk(T* value) {
    return {value, [](T* old) { runDetached([old] { delete old; }); }};
}

} // namespace contend::ui
