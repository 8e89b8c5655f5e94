#pragma once

#include "core/measure/meter_protocol.h"
#include "core/measure/stream.h"
#include "core/plan/invocation.h"

#include <memory>

class QProcess;

namespace contend {

struct Measurement {
    wire::Reply reply;
    Streams streams;
    bool meterLost = false; ///< The meter died with it, so nothing is known.

    [[nodiscard]] bool started() const { return !meterLost && reply.end < wire::End::NoProgram; }

    [[nodiscard]] bool succeeded() const { return started() && reply.end == wire::End::Exited && reply.code == 0; }

    /// `exited 3`, `ended by signal 9`
    std::string ended;
};

/// A running contend-meter. It belongs to the thread that first uses it.
class Meter {
public:
    /// With `cpus`, contenders run on those alone.
    explicit Meter(std::vector<unsigned> cpus = {});
    ~Meter();
    Q_DISABLE_COPY_MOVE(Meter)

    /// A private folder that goes when the meter does, even if this process is killed.
    Result<Path> scratch();

    /// Blocks. `cancelled` is asked ten times a second. What goes wrong with the contender is no refusal.
    Result<Measurement> run(const Invocation& invocation, const std::function<bool()>& cancelled);

private:
    Result<> start();
    void shutDown();
    bool await(std::size_t bytes, const std::function<bool()>& cancelled);
    Result<Stream> receive(const wire::StreamReply& stream);

    std::vector<unsigned> m_cpus;
    Path m_scratch;
    std::unique_ptr<QProcess> m_process;
    std::string m_frame;
};

} // namespace contend
