#include "core/plan/invocation.h"

namespace contend {
namespace {

std::optional<std::string> unlessEmpty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

std::optional<std::string> inputValue(const Scope& scope, std::string_view key) {
    auto text = scope.input != nullptr ? inputText(*scope.input, key) : std::nullopt;
    // A revision runs in a checkout of its own, but must read the same input as ours.
    if (text && !text->empty() && !scope.contender.revision.empty()) {
        if (Path file = scope.plan.manifest.folder() / *text; isFile(file)) {
            return file;
        }
    }
    return text;
}

std::optional<std::string> matrixValue(const Scope& scope, const std::string& key) {
    if (const auto found = scope.contender.parameters.find(key); found != scope.contender.parameters.end()) {
        return found->second;
    }
    if (scope.item != nullptr && scope.item->parameters.contains(key)) {
        return plainText(scope.item->parameters.at(key));
    }
    return std::nullopt;
}

Strings environmentFor(const Scope& scope, bool ordinary) {
    const Contender& contender = scope.contender;
    Strings entries;
    for (const auto& [name, value] : scope.plan.environment) {
        const bool passed = scope.plan.request.inheritEnvironment || (ordinary && isOrdinaryVariable(name)) ||
                            contains(contender.env, name);
        if (passed && !contender.setEnv.contains(name)) {
            entries.push_back(fmt::format("{}={}", name, value));
        }
    }
    for (const auto& [name, value] : contender.setEnv) {
        entries.push_back(fmt::format("{}={}", name, scope.fill(value)));
    }
    return entries;
}

std::string workingDirectory(const Scope& scope, const Path& otherwise) {
    const std::string& cwd = scope.contender.cwd;
    const bool known = std::ranges::none_of(splitPlaceholders(cwd, Dialect::Command), [&](const Piece& piece) {
        return piece.isPlaceholder && !scope.value(piece.text);
    });
    return cwd.empty() || !known ? otherwise : resolvePath(scope.contender.folder, scope.fill(cwd));
}

} // namespace

Path Home::corpus(const Manifest& manifest, const std::string& id) const {
    return folder / fmt::format("corpus-{}", std::distance(manifest.corpora.begin(), manifest.corpora.find(id)));
}

std::optional<std::string> Scope::value(const std::string& name) const {
    const std::string key = name.substr(name.find('.') + 1);
    if (name.starts_with("input.")) {
        return inputValue(*this, key);
    }
    if (name.starts_with("matrix.")) {
        return matrixValue(*this, key);
    }
    if (name.starts_with("corpus.") && home != nullptr && plan.manifest.corpora.contains(key)) {
        return home->corpus(plan.manifest, key);
    }
    if (name == "state" && home != nullptr) {
        return home->state();
    }
    if (name == "case.id" && item != nullptr) {
        return item->id;
    }
    if (name == "repetition" && repetition > 0) {
        return std::to_string(repetition);
    }
    if (name == "output") {
        return unlessEmpty(output);
    }
    return name == "stdout" ? unlessEmpty(stdoutFile) : std::nullopt;
}

std::string Scope::fill(std::string_view text, Dialect dialect) const {
    return fillPlaceholders(text, dialect, [this](const std::string& name) { return value(name); });
}

const Command* Scope::command() const {
    const Command* own = item != nullptr ? item->commandFor(contender) : nullptr;
    return own == nullptr && contender.command ? &*contender.command : own;
}

Invocation hookInvocation(const Command& command, const Scope& scope, RunsIn place) {
    const Path& folder = scope.contender.folder;
    Invocation invocation{.environment = environmentFor(scope, true),
                          .folder =
                              place == RunsIn::ManifestFolder ? folder.string() : workingDirectory(scope, folder)};
    if (command.isShell()) {
        invocation.arguments =
            shellArguments(command.script, [&](const std::string& name) { return scope.value(name); });
        invocation.arguments.insert(invocation.arguments.begin(), "/bin/sh");
    }
    for (const std::string& word : command.words) {
        invocation.arguments.push_back(scope.fill(word));
    }
    invocation.program = invocation.arguments.front();
    return invocation;
}

Invocation sampleInvocation(const Scope& scope) {
    const Contender& contender = scope.contender;
    Invocation invocation;
    if (const Command* command = scope.command()) {
        invocation = hookInvocation(*command, scope);
        if (!contender.stdinFile.empty()) {
            invocation.stdinFile = resolvePath(contender.folder, scope.fill(contender.stdinFile));
        }
    } else {
        invocation.program = resolvePath(contender.folder, scope.fill(contender.program, Dialect::Arguments));
        invocation.arguments = {invocation.program};
        for (const std::string& argument : contender.args) {
            invocation.arguments.push_back(scope.fill(argument, Dialect::Arguments));
        }
        invocation.environment = environmentFor(scope, false);
        invocation.folder = workingDirectory(scope, scope.plan.request.workingDirectory);
        invocation.stdoutLimit = limits::answerBytes;
    }
    invocation.timeoutSeconds = scope.item != nullptr ? scope.plan.timeoutOf(*scope.item) : std::nullopt;
    return invocation;
}

std::string startTask(const Suite& suite, const Case& item, const Json& input) {
    return fmt::format(R"({{"schema":"ai.wisent.probierz.benchmark.task.v1","suite":{},"case":{{"id":{},)"
                       R"("instruction":{},"input":{}}},"repetition":)",
                       compactJson({{"id", suite.id}, {"version", suite.version}, {"hash", suite.hash}}),
                       compactJson(item.id), compactJson(item.instruction), compactJson(input));
}

std::string finishTask(const std::string& start, std::uint32_t repetition) {
    return fmt::format("{}{}}}", start, repetition);
}

bool isOrdinaryVariable(std::string_view name) {
    return name == "PATH" || name == "HOME" || name == "TMPDIR" || name == "LANG" || name.starts_with("LC_");
}

} // namespace contend
