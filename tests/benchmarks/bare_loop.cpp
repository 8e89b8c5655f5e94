// bare-loop COUNT PROGRAM: starts and waits, and does nothing else. What a harness takes beyond this is its own cost.

#include <array>
#include <cstdlib>
#include <sys/wait.h>
#include <unistd.h>

namespace {

[[gnu::noinline]] void runOnce(char* program) {
    const std::array<char*, 2> arguments{program, nullptr};
    char* const* words = arguments.data();
    if (::vfork() == 0) { // NOLINT(bugprone-unsafe-functions,clang-analyzer-*)
        ::execve(program, words, words + 1);
        ::_exit(127);
    }
    ::wait(nullptr);
}

} // namespace

int main(int argc, char** argv) {
    for (long left = argc == 3 ? std::strtol(argv[1], nullptr, 10) : 0; left > 0; --left) {
        runOnce(argv[2]);
    }
    return argc == 3 ? 0 : 2;
}
