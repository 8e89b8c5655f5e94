#pragma once

#include "core/measure/meter_protocol.h"

#include <array>

namespace contend::meter {

/// A contender's stdin: a pipe with the task, a file, or nothing.
class Feed {
public:
    /// Takes the task from the runner, and fills the pipe as far as it goes. Gives an errno value, or 0.
    int open(const wire::Request& request, const char* file);
    /// Writes on. A contender that has closed its stdin simply gets no more.
    void push();
    void closeReadEnd();
    void close();

    [[nodiscard]] int readEnd() const { return m_pipe[0]; }

    /// -1 once all is written.
    [[nodiscard]] int writeEnd() const { return m_pipe[1]; }

private:
    std::array<int, 2> m_pipe{-1, -1};
    int m_task = -1;
    long m_offset = 0;
    std::uint64_t m_bytes = 0;
};

} // namespace contend::meter
