#pragma once

#include "core/base/span.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace contend {

/// What was refused: the `failure_point` of the failure line.
enum class Subject { Project, Manifest, Suite, Contender, Corpus, Store, Run, Baseline, Report, Executor };

/// Why: the `error_code` of the failure line. It also decides the exit code.
enum class Cause { Invalid, Prerequisite, Config, Usage, DiskFull, Interrupted };

struct QuickFix {
    std::string title;
    TextEdit edit;
};

struct Diagnostic {
    Subject subject = Subject::Run;
    Cause cause = Cause::Invalid;
    std::string message;
    std::string hint;
    std::string file;
    std::optional<Span> span;
    std::size_t line = 0; ///< From 1; 0 where there is no span.
    std::size_t column = 0;
    bool warning = false;
    bool exactText = false; ///< The wording is an interface, so nothing may be added to it.
    bool resumable = false; ///< It stopped a run that can go on, and the hint says how.
    std::optional<QuickFix> fix;

    /// The `detail` of the failure line.
    [[nodiscard]] std::string detail() const;
    /// `file:line:column: message`, as compilers write it.
    [[nodiscard]] std::string located() const;
};

using Diagnostics = std::vector<Diagnostic>;

std::string_view failurePoint(Subject subject);
std::string_view errorCode(Cause cause);

/// The first diagnostic that is not a warning, or null.
const Diagnostic* firstRefusal(const Diagnostics& diagnostics);

/// Gives each diagnostic its file and subject, and the line and column of its span in `text`.
void locate(Diagnostics& diagnostics, Subject subject, const std::string& file, std::string_view text);

/// The name that the program was started under, for hints that quote a command.
const std::string& programName();
void setProgramName(std::string name);

} // namespace contend
