#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

namespace contend::cli {

enum class Exit {
    Done = 0,
    Refused = 1,
    Usage = 2,
    GateFailed = 3,
    GateUndecided = 4,
    DiskFull = 75,
    Interrupted = 130
};

/// Answers go to stdout: tables at a terminal, and one JSON document elsewhere.
struct Console {
    bool forceJson = false;
    bool forceText = false;

    [[nodiscard]] bool wantsJson() const;
    /// Tells of a refusal on stderr, and gives the exit code that goes with it.
    [[nodiscard]] Exit refusal(const Diagnostic& diagnostic) const;
};

/// The caller has made users' text printable.
void print(std::string_view text);
void printJson(const Json& document);
void printError(std::string_view text);
void printWarning(const Diagnostic& diagnostic);

/// The columns of the terminal at a descriptor; none where it is not one.
std::optional<std::size_t> terminalWidth(int descriptor);

} // namespace contend::cli
