#pragma once

#include "core/measure/meter_protocol.h"

#include <array>
#include <string_view>

namespace contend::meter {

/// An unlinked file in the working directory, or -1.
int makeSpool();

/// One output stream of the contenders. The pipe serves every sample, which saves making one each time.
class Capture {
public:
    bool open();
    /// Forgets the last sample.
    void reset(std::uint64_t limit);
    /// Takes a part of what waits in the pipe. False where there was nothing, or where it cannot be stored.
    bool take();

    [[nodiscard]] int readEnd() const { return m_pipe[0]; }

    [[nodiscard]] int writeEnd() const { return m_pipe[1]; }

    [[nodiscard]] bool isOverLimit() const { return m_bytes > m_limit; }

    /// Why the spool could not be written, as an errno value; else 0.
    [[nodiscard]] int error() const { return m_error; }

    [[nodiscard]] wire::StreamReply reply() const { return {m_bytes, m_spool}; }

    [[nodiscard]] std::string_view inlinePart() const { return {m_head.data(), m_spool < 0 ? m_bytes : 0}; }

private:
    std::array<int, 2> m_pipe{};
    int m_spool = 0;
    int m_error = 0;
    std::uint64_t m_bytes = 0;
    std::uint64_t m_limit = 0;
    std::array<char, wire::inlineBytes> m_head{};
};

} // namespace contend::meter
