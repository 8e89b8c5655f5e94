#include "app/meter/launch.h"

#include "app/meter/channel.h"
#include "app/meter/leftovers.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <optional>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace contend::meter {
namespace {

using wire::End;

constexpr std::int64_t second = 1'000'000'000;
constexpr std::int64_t graceNs = second / 2;

// The sanitizers cannot follow a second process through the meter's memory.
#ifdef CONTEND_SANITIZED
constexpr int sharedMemory = 0;
#else
constexpr int sharedMemory = CLONE_VM;
#endif

/// What the child tells before it becomes the contender, on a page that is shared in any case.
struct ChildNote {
    std::int64_t startNs;
    int error;
    End failure;
};

ChildNote* childNote = nullptr;

std::int64_t nowNs() {
    timespec now{};
    ::clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * second + now.tv_nsec;
}

std::int64_t nanoseconds(const timeval& time) {
    return time.tv_sec * second + time.tv_usec * 1000;
}

struct ChildOrders {
    const Launch& what;
    std::array<int, 3> streams;
};

int becomeContender(void* orders) {
    const auto& [what, streams] = *static_cast<const ChildOrders*>(orders);
    ::setpgid(0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int number = 0; const int stream : streams) {
        ::dup2(stream, number++);
    }
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    childNote->failure = End::NoFolder;
    if (::chdir(what.folder) == 0) {
        childNote->failure = End::NoProgram;
        childNote->startNs = nowNs();
        ::execve(what.program, what.arguments, what.variables);
    }
    childNote->error = errno;
    ::_exit(127);
}

/// Like vfork, but the meter does not wait: vfork would wake it in the middle of execve, on the contender's time.
pid_t spawn(ChildOrders& orders, int& exited) {
    alignas(16) static std::array<char, 65536> stack;
    return ::clone(becomeContender, stack.end(), sharedMemory | CLONE_PIDFD | SIGCHLD, &orders, &exited);
}

void signalContender(pid_t child, int signal) {
    if (::kill(-child, signal) != 0 || signal == SIGKILL) {
        ::kill(child, signal);
    }
}

std::optional<End> streamFault(const Capture& out, const Capture& err) {
    if (out.error() != 0 || err.error() != 0) {
        return End::SpoolFailed;
    }
    if (out.isOverLimit() || err.isOverLimit()) {
        return out.isOverLimit() ? End::StdoutLimit : End::StderrLimit;
    }
    return std::nullopt;
}

/// Serves the streams until the contender exits, or until there is a reason to end it, which it gives.
std::optional<End> serve(int exited, std::int64_t deadlineNs, Feed& feed, Capture& out, Capture& err) {
    while (!hasUnreadInput()) {
        std::array<pollfd, 5> watched{{{exited, POLLIN},
                                       {out.readEnd(), POLLIN},
                                       {err.readEnd(), POLLIN},
                                       {STDIN_FILENO, POLLIN},
                                       {feed.writeEnd(), POLLOUT}}};
        const std::int64_t left = deadlineNs > 0 ? deadlineNs - nowNs() : 0;
        const timespec wait{left / second, left % second};
        if (left < 0) {
            return End::TimedOut;
        }
        ::ppoll(watched.data(), watched.size(), deadlineNs > 0 ? &wait : nullptr, nullptr);
        if (watched[0].revents != 0) {
            return std::nullopt;
        }
        if (watched[1].revents != 0) {
            out.take();
        }
        if (watched[2].revents != 0) {
            err.take();
        }
        if (watched[3].revents != 0) {
            break;
        }
        if (watched[4].revents != 0) {
            feed.push();
        }
        if (const auto fault = streamFault(out, err)) {
            return fault;
        }
    }
    return End::Cancelled;
}

} // namespace

bool prepareLaunching() {
    void* page = ::mmap(nullptr, sizeof(ChildNote), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    childNote = static_cast<ChildNote*>(page);
    return page != MAP_FAILED && ::prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
}

wire::Reply launch(const Launch& what, Feed& feed, Capture& out, Capture& err) {
    *childNote = {};
    ChildOrders orders{what, {feed.readEnd(), out.writeEnd(), err.writeEnd()}};
    int exited = -1;
    const pid_t child = spawn(orders, exited);
    if (child < 0) {
        return {.end = End::MeterFailed, .code = errno};
    }
    feed.closeReadEnd();
    // A kernel before 5.2 gives no pidfd.
    std::optional<End> forced = exited < 0
                                    ? End::MeterFailed
                                    : serve(exited, what.timeoutNs > 0 ? nowNs() + what.timeoutNs : 0, feed, out, err);
    const std::int64_t endNs = nowNs();
    if (forced == End::TimedOut) {
        signalContender(child, SIGTERM);
        serve(exited, endNs + graceNs, feed, out, err);
    }
    // Until it is reaped, the number of its group cannot go to anyone else.
    signalContender(child, SIGKILL);
    int status = 0;
    rusage usage{};
    ::wait4(child, &status, 0, &usage);
    ::close(exited);
    endLeftovers();
    while (out.take()) {
    }
    while (err.take()) {
    }

    if (childNote->error != 0) {
        return {.end = childNote->failure, .code = childNote->error};
    }
    forced = forced ? forced : streamFault(out, err);
    wire::Reply reply{.end = forced.value_or(WIFEXITED(status) ? End::Exited : End::Signalled),
                      .code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
                      .wallNs = childNote->startNs > 0 ? std::max<std::int64_t>(0, endNs - childNote->startNs) : 0,
                      .userNs = nanoseconds(usage.ru_utime),
                      .systemNs = nanoseconds(usage.ru_stime),
                      .peakRssBytes = usage.ru_maxrss * 1024};
    if (forced == End::SpoolFailed) {
        reply.code = out.error() != 0 ? out.error() : err.error();
    } else if (forced == End::MeterFailed) {
        reply.code = ENOSYS;
    }
    return reply;
}

} // namespace contend::meter
