#pragma once

// What the runner and contend-meter say to each other, on the meter's stdin and stdout. Both come from one build.

#include <cstddef>
#include <cstdint>

namespace contend::wire {

/// A stream of up to this size travels in the reply. A longer one stays in an unlinked file.
inline constexpr std::size_t inlineBytes = 32768;

/// In the name of the folder that the meter works in and removes, so that it never removes another.
inline constexpr const char* scratchPrefix = "contend-scratch-";

enum class Order : std::uint32_t { Run, Cancel };

/// `Run` is followed by `stringBytes` of NUL-ended strings (program, folder, stdin file, arguments, variables), and
/// then by the task. A `Cancel` that comes when nothing runs is ignored.
struct Request {
    Order order = Order::Run;
    std::uint32_t hasTask = 0;
    std::uint32_t arguments = 0;
    std::uint32_t variables = 0;
    std::uint64_t stringBytes = 0;
    std::uint64_t taskBytes = 0;
    std::int64_t timeoutNs = 0; ///< 0 for none.
    std::uint64_t stdoutLimit = 0;
    std::uint64_t stderrLimit = 0;
};

enum class End : std::uint32_t {
    Exited,
    Signalled,
    TimedOut,
    StdoutLimit,
    StderrLimit,
    Cancelled,
    // With these the code is an errno value.
    NoProgram,
    NoFolder,
    NoStdin,
    SpoolFailed,
    MeterFailed,
};

struct StreamReply {
    std::uint64_t bytes = 0;
    std::int64_t descriptor = -1; ///< Of the meter's file, open until the next request; -1 where the bytes follow.
};

struct Reply {
    End end = End::Exited;
    std::int32_t code = 0;
    std::int64_t wallNs = 0;
    std::int64_t userNs = 0;
    std::int64_t systemNs = 0;
    std::int64_t peakRssBytes = 0;
    StreamReply out;
    StreamReply err;
};

} // namespace contend::wire
