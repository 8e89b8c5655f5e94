#pragma once

#include "core/base/limits.h"
#include "core/plan/plan.h"
#include "core/project/placeholder.h"

namespace contend {

/// One process to start, with nothing left to fill.
struct Invocation {
    std::string program; ///< A bare name is still to be looked up on PATH.
    Strings arguments;   ///< With its own name first.
    Strings environment;
    std::string folder;
    std::string stdinFile;
    std::optional<std::string> task;
    std::optional<double> timeoutSeconds;
    std::size_t stdoutLimit = limits::streamBytes;
};

/// The folders that are one contender's own.
struct Home {
    Path folder;

    [[nodiscard]] Path state() const { return folder / "state"; }

    [[nodiscard]] Path corpus(const Manifest& manifest, const std::string& id) const;
};

/// What placeholders mean at one point of a run. One whose member is unset stays as typed.
struct Scope {
    const Plan& plan;
    const Contender& contender;
    const Home* home = nullptr;
    const Case* item = nullptr;
    const Json* input = nullptr;
    std::uint32_t repetition = 0;
    std::string output;
    std::string stdoutFile;

    [[nodiscard]] std::optional<std::string> value(const std::string& name) const;
    [[nodiscard]] std::string fill(std::string_view text, Dialect dialect = Dialect::Command) const;
    /// The case's command, else the contender's; null for a protocol contender.
    [[nodiscard]] const Command* command() const;
};

/// `build` and `version` run in the manifest's folder; other commands in the contender's `cwd`, if it has one.
enum class RunsIn { ManifestFolder, WorkingDirectory };

Invocation hookInvocation(const Command& command, const Scope& scope, RunsIn place = RunsIn::WorkingDirectory);
/// The contender itself, without its task.
Invocation sampleInvocation(const Scope& scope);

/// A task document up to its repetition, which `finishTask` adds.
std::string startTask(const Suite& suite, const Case& item, const Json& input);
std::string finishTask(const std::string& start, std::uint32_t repetition);

/// PATH, HOME, TMPDIR and the locale: commands get them unasked, and their values are no secrets.
bool isOrdinaryVariable(std::string_view name);

} // namespace contend
