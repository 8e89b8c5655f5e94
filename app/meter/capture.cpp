#include "app/meter/capture.h"

#include "app/meter/channel.h"

#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <unistd.h>

namespace contend::meter {
namespace {

// A roomy pipe lets a contender write on while the meter is busy.
constexpr int pipeBytes = 1 << 20;

} // namespace

int makeSpool() {
    std::array name = std::to_array("spool-XXXXXX");
    const int spool = ::mkostemp(name.data(), O_CLOEXEC);
    if (spool >= 0) {
        ::unlink(name.data());
    }
    return spool;
}

bool Capture::open() {
    m_spool = -1;
    if (::pipe2(m_pipe.data(), O_CLOEXEC) != 0) {
        return false;
    }
    ::fcntl(readEnd(), F_SETPIPE_SZ, pipeBytes);
    return ::fcntl(readEnd(), F_SETFL, O_NONBLOCK) == 0;
}

void Capture::reset(std::uint64_t limit) {
    if (m_spool >= 0) {
        ::close(m_spool);
    }
    if (m_error != 0 || isOverLimit()) {
        while (::read(readEnd(), m_head.data(), m_head.size()) > 0) {
        }
    }
    // The last contender may have made the shared end non-blocking, as Node.js does.
    ::fcntl(writeEnd(), F_SETFL, 0);
    m_spool = -1;
    m_error = 0;
    m_bytes = 0;
    m_limit = limit;
}

bool Capture::take() {
    if (m_error != 0 || isOverLimit()) {
        return false;
    }
    if (m_spool < 0 && m_bytes == m_head.size()) {
        m_spool = makeSpool();
        if (m_spool < 0 || !writeAll(m_spool, {m_head.data(), m_head.size()})) {
            m_error = errno;
            return false;
        }
    }
    const ssize_t got = m_spool < 0 ? ::read(readEnd(), m_head.data() + m_bytes, m_head.size() - m_bytes)
                                    : ::splice(readEnd(), nullptr, m_spool, nullptr, pipeBytes, SPLICE_F_NONBLOCK);
    if (got <= 0) {
        m_error = got == 0 || errno == EAGAIN ? 0 : errno;
        return false;
    }
    m_bytes += static_cast<std::uint64_t>(got);
    return true;
}

} // namespace contend::meter
