// A contender that can misbehave. Its arguments are steps, taken in order; `main` lists them.

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <functional>
#include <map>
#include <string>
#include <thread>
#include <unistd.h>
#include <vector>

namespace {

void writeText(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.begin(), text.size());
        if (written < 0) {
            ::_exit(99);
        }
        text.remove_prefix(static_cast<std::size_t>(written));
    }
}

void writeMany(int descriptor, std::size_t bytes) {
    const std::string block(65536, 'x');
    for (std::size_t left = bytes; left > 0; left -= std::min(left, block.size())) {
        writeText(descriptor, std::string_view(block).substr(0, left));
    }
}

std::size_t readAll() {
    std::array<char, 65536> buffer{};
    std::size_t total = 0;
    for (ssize_t got = 0; (got = ::read(STDIN_FILENO, buffer.data(), buffer.size())) > 0;) {
        total += static_cast<std::size_t>(got);
    }
    return total;
}

void hang() {
    std::this_thread::sleep_for(std::chrono::minutes(10));
}

void spin(std::size_t milliseconds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds);
    while (std::chrono::steady_clock::now() < end) {
    }
}

void leaveOrphan(const std::string& file) {
    const pid_t child = ::fork();
    if (child == 0) {
        ::setsid();
        hang();
        ::_exit(0);
    }
    while (::getsid(child) != child) {
    }
    std::ofstream(file) << child << '\n';
}

} // namespace

int main(int argc, char** argv) {
    int next = 1;
    std::size_t task = 0;
    std::vector<char> memory;
    const auto word = [&] { return std::string(next < argc ? argv[next++] : ""); };
    const auto number = [&] { return std::stoul(word()); };
    const std::map<std::string, std::function<void()>> steps{
        {"read", [&] { task = readAll(); }},
        {"answer",
         [&] {
             writeText(STDOUT_FILENO, R"({"schema":"ai.wisent.probierz.benchmark.result.v1","status":"completed",)"
                                      R"("output":{"sum":5,"task":)" +
                                          std::to_string(task) + "}}");
         }},
        {"print", [&] { writeText(STDOUT_FILENO, word()); }},
        {"exit", [&] { ::_exit(static_cast<int>(number())); }},
        {"crash", [] { static_cast<void>(std::raise(SIGSEGV)); }},
        {"hang", hang},
        {"ignore-term", [] { static_cast<void>(std::signal(SIGTERM, SIG_IGN)); }},
        {"sleep", [&] { std::this_thread::sleep_for(std::chrono::milliseconds(number())); }},
        {"spin", [&] { spin(number()); }},
        {"memory", [&] { memory.assign(number() << 20U, 'x'); }},
        {"stdout", [&] { writeMany(STDOUT_FILENO, number()); }},
        {"stderr", [&] { writeMany(STDERR_FILENO, number()); }},
        {"flood", [] { writeMany(STDOUT_FILENO, SIZE_MAX); }},
        {"orphan", [&] { leaveOrphan(word()); }},
        {"pid", [&] { std::ofstream(word()) << ::getpid() << '\n'; }},
        {"nonblocking", [] { ::fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK); }},
    };
    while (next < argc) {
        steps.at(word())();
    }
    return 0;
}
