#include "app/meter/feed.h"

#include "app/meter/channel.h"

#include <cerrno>
#include <climits>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace contend::meter {
namespace {

void closeOnce(int& descriptor) {
    if (descriptor >= 0) {
        ::close(descriptor);
        descriptor = -1;
    }
}

} // namespace

int Feed::open(const wire::Request& request, const char* file) {
    if (request.hasTask == 0) {
        // Without O_NONBLOCK a named pipe with no writer would hold the meter for ever.
        m_pipe[0] = ::open(*file != '\0' ? file : "/dev/null", O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        return m_pipe[0] < 0 ? errno : ::fcntl(m_pipe[0], F_SETFL, 0);
    }
    if (::pipe2(m_pipe.data(), O_CLOEXEC) != 0) {
        return receiveInto(-1, request.taskBytes);
    }
    if (request.taskBytes <= PIPE_BUF) {
        const int error = receiveInto(writeEnd(), request.taskBytes);
        closeOnce(m_pipe[1]);
        return error;
    }
    // Held in a file, a large task does not count as the meter's memory, and so not as the contender's.
    m_task = ::memfd_create("task", MFD_CLOEXEC);
    m_offset = 0;
    m_bytes = request.taskBytes;
    const int error = receiveInto(m_task, m_bytes);
    ::fcntl(writeEnd(), F_SETFL, O_NONBLOCK);
    push();
    return error;
}

void Feed::push() {
    const std::uint64_t left = m_bytes - static_cast<std::uint64_t>(m_offset);
    const ssize_t moved = ::splice(m_task, &m_offset, writeEnd(), nullptr, left, SPLICE_F_NONBLOCK);
    if (moved < 0 ? errno != EAGAIN : moved == 0 || static_cast<std::uint64_t>(moved) == left) {
        closeOnce(m_pipe[1]);
    }
}

void Feed::closeReadEnd() {
    closeOnce(m_pipe[0]);
}

void Feed::close() {
    closeOnce(m_pipe[0]);
    closeOnce(m_pipe[1]);
    closeOnce(m_task);
}

} // namespace contend::meter
