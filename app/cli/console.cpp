#include "app/cli/console.h"

#include "core/base/text.h"

#include <sys/ioctl.h>
#include <unistd.h>

namespace contend::cli {

bool Console::wantsJson() const {
    return forceJson || (!forceText && !terminalWidth(STDOUT_FILENO));
}

Exit Console::refusal(const Diagnostic& diagnostic) const {
    if (wantsJson() && diagnostic.cause != Cause::Usage) {
        const Json failure{{"failure_point", failurePoint(diagnostic.subject)},
                           {"error_code", errorCode(diagnostic.cause)},
                           {"service", "probierz"},
                           {"retryable", false},
                           {"detail", diagnostic.detail()}};
        printError("probierz-failure " + compactJson(failure) + "\n");
    } else {
        printError(fmt::format("{}: {}\n", programName(), printableLines(diagnostic.detail())));
    }
    if (diagnostic.exactText && diagnostic.line > 0) {
        printError(fmt::format("See {}:{}:{}\n", printable(diagnostic.file), diagnostic.line, diagnostic.column));
    }
    if (!diagnostic.hint.empty()) {
        printError(printableLines(diagnostic.hint) + "\n");
    }
    switch (diagnostic.cause) {
    case Cause::Usage:
        return Exit::Usage;
    case Cause::DiskFull:
        return Exit::DiskFull;
    case Cause::Interrupted:
        return Exit::Interrupted;
    default:
        return Exit::Refused;
    }
}

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printJson(const Json& document) {
    print(prettyJson(document));
    print("\n");
}

void printError(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void printWarning(const Diagnostic& diagnostic) {
    printError(fmt::format("{}: warning: {}\n", programName(), printable(diagnostic.detail())));
}

std::optional<std::size_t> terminalWidth(int descriptor) {
    winsize size{};
    if (::ioctl(descriptor, TIOCGWINSZ, &size) != 0) {
        return std::nullopt;
    }
    return size.ws_col > 0 ? size.ws_col : 80;
}

} // namespace contend::cli
