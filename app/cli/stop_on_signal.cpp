#include "app/cli/stop_on_signal.h"

#include <atomic>
#include <csignal>

namespace contend::cli {
namespace {

std::atomic<const std::function<void()>*> stopRequest;

void onStopSignal(int /*number*/) {
    if (const auto* stop = stopRequest.load()) {
        (*stop)();
    }
}

void handleStopSignals(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action{};
        ::sigaction(number, nullptr, &action);
        // nohup means it.
        if (number != SIGHUP || action.sa_handler != SIG_IGN) {
            action.sa_handler = handler;
            action.sa_flags = SA_RESTART;
            ::sigaction(number, &action, nullptr);
        }
    }
}

} // namespace

StopOnSignal::StopOnSignal(std::function<void()> stop) : m_stop(std::move(stop)) {
    stopRequest = &m_stop;
    handleStopSignals(onStopSignal);
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

StopOnSignal::~StopOnSignal() {
    handleStopSignals(SIG_DFL);
    stopRequest = nullptr;
}

} // namespace contend::cli
