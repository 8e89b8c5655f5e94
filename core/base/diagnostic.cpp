#include "core/base/diagnostic.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace contend {
namespace {

std::string& startedName() {
    static std::string name = "contend";
    return name;
}

} // namespace

std::string Diagnostic::detail() const {
    if (file.empty()) {
        return message;
    }
    if (exactText || line == 0) {
        return fmt::format("{}: {}", file, message);
    }
    return fmt::format("{}: {} (line {}, column {})", file, message, line, column);
}

std::string Diagnostic::located() const {
    const std::string text = warning ? "warning: " + message : message;
    if (file.empty()) {
        return warning ? text : message;
    }
    return fmt::format("{}:{}:{}: {}", file, std::max<std::size_t>(line, 1), std::max<std::size_t>(column, 1), text);
}

std::string_view failurePoint(Subject subject) {
    static constexpr std::array names{
        "benchmark.project", "benchmark.manifest", "benchmark.suite",    "benchmark.contender", "benchmark.corpus",
        "benchmark.store",   "benchmark.run",      "benchmark.baseline", "benchmark.report",    "benchmark.executor"};
    return names.at(static_cast<std::size_t>(subject));
}

std::string_view errorCode(Cause cause) {
    static constexpr std::array names{"invalid", "prerequisite", "config", "usage", "disk", "interrupted"};
    return names.at(static_cast<std::size_t>(cause));
}

const Diagnostic* firstRefusal(const Diagnostics& diagnostics) {
    const auto found = std::ranges::find(diagnostics, false, &Diagnostic::warning);
    return found == diagnostics.end() ? nullptr : &*found;
}

void locate(Diagnostics& diagnostics, Subject subject, const std::string& file, std::string_view text) {
    std::vector<Diagnostic*> placed;
    for (Diagnostic& diagnostic : diagnostics) {
        diagnostic.subject = subject;
        diagnostic.cause = Cause::Config;
        diagnostic.file = file;
        if (diagnostic.span) {
            placed.push_back(&diagnostic);
        }
    }
    std::ranges::sort(placed, {}, [](const Diagnostic* diagnostic) { return diagnostic->span->begin; });
    std::size_t offset = byteOrderMarkSize(text);
    std::size_t line = 1;
    std::size_t column = 1;
    for (Diagnostic* diagnostic : placed) {
        for (; offset < std::min(diagnostic->span->begin, text.size()); ++offset) {
            if (text[offset] == '\n') {
                ++line;
                column = 1;
            } else if (startsCodePoint(text[offset])) {
                ++column;
            }
        }
        diagnostic->line = line;
        diagnostic->column = column;
    }
}

const std::string& programName() {
    return startedName();
}

void setProgramName(std::string name) {
    startedName() = std::move(name);
}

} // namespace contend
