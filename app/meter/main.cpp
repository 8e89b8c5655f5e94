// contend-meter SCRATCH [CPU…]: starts, times and reaps contenders for the runner at the other end of stdin and stdout.
// When the runner goes, however it goes, the meter ends what runs and removes the scratch folder.

#include "app/meter/channel.h"
#include "app/meter/launch.h"
#include "app/meter/leftovers.h"

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <sched.h>
#include <span>
#include <sys/mman.h>
#include <unistd.h>

namespace contend::meter {
namespace {

Capture stdoutCapture;
Capture stderrCapture;
std::array<char*, 4096> smallRequest;

/// Contenders inherit ignored signals and open descriptors, so the meter keeps none of either.
void detach() {
    ::setsid();
    sigset_t all;
    ::sigfillset(&all);
    ::sigprocmask(SIG_SETMASK, &all, nullptr);
    for (int number = 1; number < NSIG; ++number) {
        static_cast<void>(std::signal(number, SIG_DFL));
    }
    ::closefrom(STDERR_FILENO + 1);
}

bool pin(std::span<char*> numbers) {
    cpu_set_t cpus;
    CPU_ZERO(&cpus);
    for (const char* number : numbers) {
        CPU_SET(std::strtoul(number, nullptr, 10), &cpus);
    }
    return numbers.empty() || ::sched_setaffinity(0, sizeof cpus, &cpus) == 0;
}

/// A child's peak starts at the meter's own, so one long command line must not count for later contenders.
void forgetOwnPeak() {
    const int file = ::open("/proc/self/clear_refs", O_WRONLY | O_CLOEXEC);
    writeAll(file, "5");
    ::close(file);
}

char* nextString(char*& strings) {
    char* string = strings;
    strings += std::strlen(string) + 1;
    return string;
}

char** nextList(char**& pointers, char*& strings, std::uint32_t count) {
    char** list = pointers;
    for (; count > 0; --count) {
        *pointers++ = nextString(strings);
    }
    *pointers++ = nullptr;
    return list;
}

bool answer(const wire::Request& request, char** pointers, char* strings) {
    if (!receive(strings, request.stringBytes)) {
        return false;
    }
    Launch what{.program = nextString(strings), .folder = nextString(strings), .timeoutNs = request.timeoutNs};
    const char* stdinFile = nextString(strings);
    what.arguments = nextList(pointers, strings, request.arguments);
    what.variables = nextList(pointers, strings, request.variables);
    stdoutCapture.reset(request.stdoutLimit);
    stderrCapture.reset(request.stderrLimit);

    Feed feed;
    wire::Reply reply{.end = request.hasTask != 0 ? wire::End::MeterFailed : wire::End::NoStdin,
                      .code = feed.open(request, stdinFile)};
    if (reply.code == 0) {
        reply = launch(what, feed, stdoutCapture, stderrCapture);
    }
    feed.close();
    reply.out = stdoutCapture.reply();
    reply.err = stderrCapture.reply();
    return send({reinterpret_cast<const char*>(&reply), sizeof reply}, stdoutCapture.inlinePart(),
                stderrCapture.inlinePart());
}

bool answer(const wire::Request& request) {
    const std::size_t pointers = request.arguments + request.variables + 2;
    const std::size_t bytes = pointers * sizeof(char*) + request.stringBytes;
    if (bytes <= sizeof smallRequest) {
        return answer(request, smallRequest.data(), reinterpret_cast<char*>(smallRequest.data() + pointers));
    }
    void* memory = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    const bool answered = memory != MAP_FAILED && answer(request, static_cast<char**>(memory),
                                                         static_cast<char*>(memory) + pointers * sizeof(char*));
    ::munmap(memory, bytes);
    forgetOwnPeak();
    return answered;
}

} // namespace
} // namespace contend::meter

int main(int argc, char** argv) {
    using namespace contend::meter;
    if (argc < 2 || std::strstr(argv[1], contend::wire::scratchPrefix) == nullptr) {
        writeAll(STDERR_FILENO, "contend-meter is started by contend, and has no use of its own.\n");
        return 2;
    }
    detach();
    if (::chdir(argv[1]) != 0 || !pin({argv + 2, argv + argc}) || !prepareLaunching() || !stdoutCapture.open() ||
        !stderrCapture.open()) {
        return 1;
    }
    for (contend::wire::Request request; receive(&request, sizeof request);) {
        if (request.order == contend::wire::Order::Run && !answer(request)) {
            break;
        }
    }
    removeScratch(argv[1]);
    return 0;
}
