#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <memory>
#include <optional>

namespace contend::ui {

/// Background work of which only the newest counts. One job runs at a time; a job that is overtaken before it starts
/// never runs, and the result of one that is overtaken later is dropped. Destroying this waits for the running job.
class NewestJob : public QObject {
public:
    NewestJob() { m_pool.setMaxThreadCount(1); }

    ~NewestJob() override;

    /// `work` runs on another thread, so it must own what it reads. `done` gets its result on this one.
    template <class Work, class Done>
    void start(Work work, Done done) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
        enqueue([result, work = std::move(work)]() mutable { result->emplace(work()); },
                [result, done = std::move(done)]() mutable { done(std::move(**result)); });
    }

    void cancel();

    /// Whether a result is still to come.
    [[nodiscard]] bool isBusy() const { return m_busy; }

private:
    void enqueue(std::function<void()> work, std::function<void()> done);

    std::uint64_t m_newest = 0;
    bool m_busy = false;
    QThreadPool m_pool;
};

/// For a value so large that freeing it would stall the window.
template <class T>
std::shared_ptr<T> sharedBulk(T* value) {
    return {value, [](T* old) { QThreadPool::globalInstance()->start([old] { delete old; }); }};
}

} // namespace contend::ui
