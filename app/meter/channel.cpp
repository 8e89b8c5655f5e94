#include "app/meter/channel.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <sys/uio.h>
#include <unistd.h>

namespace contend::meter {
namespace {

std::array<char, 16384> inputBuffer;
std::string_view unread;

std::string_view nextInput(std::size_t most) {
    if (unread.empty()) {
        const ssize_t got = ::read(STDIN_FILENO, inputBuffer.data(), inputBuffer.size());
        unread = {inputBuffer.data(), static_cast<std::size_t>(std::max<ssize_t>(got, 0))};
    }
    const std::string_view part(unread.begin(), std::min(most, unread.size()));
    unread.remove_prefix(part.size());
    return part;
}

} // namespace

bool receive(void* target, std::size_t bytes) {
    for (char* place = static_cast<char*>(target); bytes > 0;) {
        const std::string_view part = nextInput(bytes);
        if (part.empty()) {
            return false;
        }
        place = std::ranges::copy(part, place).out;
        bytes -= part.size();
    }
    return true;
}

bool hasUnreadInput() {
    return !unread.empty();
}

int receiveInto(int file, std::size_t bytes) {
    int error = 0;
    while (bytes > 0) {
        const std::string_view part = nextInput(bytes);
        if (part.empty()) {
            return EPIPE;
        }
        if (error == 0 && !writeAll(file, part)) {
            error = errno;
        }
        bytes -= part.size();
    }
    return error;
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.begin(), bytes.size());
        if (written < 0) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool send(std::string_view first, std::string_view second, std::string_view third) {
    const std::array parts{first, second, third};
    std::array<iovec, 3> vectors{};
    std::ranges::transform(parts, vectors.begin(),
                           [](std::string_view part) { return iovec{const_cast<char*>(part.begin()), part.size()}; });
    const ssize_t written = ::writev(STDOUT_FILENO, vectors.data(), vectors.size());
    auto done = static_cast<std::size_t>(std::max<ssize_t>(written, 0));
    // A stop signal can cut a blocking write short.
    return std::ranges::all_of(parts, [&](std::string_view part) {
        const std::size_t sent = std::min(done, part.size());
        done -= sent;
        part.remove_prefix(sent);
        return writeAll(STDOUT_FILENO, part);
    });
}

} // namespace contend::meter
