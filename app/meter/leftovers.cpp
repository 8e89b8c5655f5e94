#include "app/meter/leftovers.h"

#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <sys/wait.h>
#include <unistd.h>

namespace contend::meter {
namespace {

long parentOf(int processes, const char* name) {
    std::array<char, 300> text{};
    ::stpcpy(::stpcpy(text.data(), name), "/stat");
    const int file = ::openat(processes, text.data(), O_RDONLY | O_CLOEXEC);
    text.fill('\0');
    const ssize_t got = ::read(file, text.data(), text.size() - 1);
    ::close(file);
    // The line is `pid (name) state parent …`, and the name may hold anything.
    const char* nameEnd = got > 0 ? std::strrchr(text.data(), ')') : nullptr;
    return nameEnd == nullptr ? 0 : std::strtol(nameEnd + 4, nullptr, 10);
}

/// False where there was none that may be killed, such as one that runs as root.
bool killChildren() {
    DIR* processes = ::opendir("/proc");
    if (processes == nullptr) {
        return false;
    }
    bool killed = false;
    while (const dirent* entry = ::readdir(processes)) {
        const auto child = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
        if (child > 0 && parentOf(::dirfd(processes), entry->d_name) == ::getpid()) {
            if (const pid_t group = ::getpgid(child); group > 1 && group != ::getpgrp()) {
                ::kill(-group, SIGKILL);
            }
            killed = ::kill(child, SIGKILL) == 0 || killed;
        }
    }
    ::closedir(processes);
    return killed;
}

} // namespace

void endLeftovers() {
    for (pid_t reaped = 0; (reaped = ::waitpid(-1, nullptr, WNOHANG | __WALL)) >= 0;) {
        if (reaped == 0) {
            if (!killChildren()) {
                return;
            }
            ::waitpid(-1, nullptr, __WALL);
        }
    }
}

void removeScratch(const char* folder) {
    const auto removeOne = [](const char* path, const struct stat* /*status*/, int kind, FTW* /*walk*/) {
        ::unlinkat(AT_FDCWD, path, kind == FTW_DP ? AT_REMOVEDIR : 0);
        return 0;
    };
    ::nftw(folder, removeOne, 8, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

} // namespace contend::meter
