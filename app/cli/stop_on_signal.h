#pragma once

#include <QtGlobal>
#include <functional>

namespace contend::cli {

/// While one lives, Ctrl-C, SIGTERM and SIGHUP call `stop`, and a file size limit fails a write instead of killing
/// the process.
class StopOnSignal {
public:
    explicit StopOnSignal(std::function<void()> stop);
    ~StopOnSignal();
    Q_DISABLE_COPY_MOVE(StopOnSignal)

private:
    std::function<void()> m_stop;
};

} // namespace contend::cli
