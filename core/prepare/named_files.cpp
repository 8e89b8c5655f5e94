#include "core/prepare/named_files.h"

#include "core/prepare/programs.h"

#include <QRegularExpression>
#include <set>

namespace contend {
namespace {

bool runsOtherCode(const Path& program) {
    static const QRegularExpression names(
        "^(python|pypy|node|nodejs|deno|bun|ruby|perl|php|lua|luajit|java|dotnet|mono|Rscript|julia|tclsh|awk|gawk|sh|"
        "bash|dash|zsh|env|exec|time|nice|taskset|make|cargo|go|npm|npx|uv|poetry|wasmtime)[0-9.]*$");
    return names.match(qt(program.filename().native())).hasMatch();
}

/// The simple commands of a script, roughly: enough to see which files it names.
std::vector<Strings> scriptCommands(const std::string& script) {
    static const QRegularExpression token(R"re(>+&?\s*\S+|([;&|()\n`]+)|"([^"]*)"|'([^']*)'|([^\s;&|()<>`"']+))re");
    static const QRegularExpression noProgram(R"(^(\w+=.*|if|then|else|do|while|!|\{)$)");
    std::vector<Strings> commands(1);
    for (const QRegularExpressionMatch& match : token.globalMatch(qt(script))) {
        const QString word = match.captured(std::max(match.lastCapturedIndex(), 1));
        if (match.lastCapturedIndex() == 1) {
            commands.emplace_back();
        } else if (!word.isEmpty() && !(commands.back().empty() && noProgram.match(word).hasMatch())) {
            commands.back().push_back(word.toStdString());
        }
    }
    return commands;
}

} // namespace

std::vector<NamedFile> namedFiles(const Scope& scope) {
    const Command* command = scope.command();
    if (command == nullptr && scope.contender.program.empty()) {
        return {};
    }
    Invocation invocation = sampleInvocation(scope);
    std::vector<Strings> commands{invocation.arguments};
    if (command != nullptr && command->isShell()) {
        commands = scriptCommands(command->script);
        for (Strings& words : commands) {
            std::ranges::for_each(words, [&](std::string& word) { word = scope.fill(word); });
        }
    }
    std::vector<NamedFile> files;
    for (const Strings& words : commands) {
        for (const std::string& word : words) {
            if (word.empty() || word.find("${") != std::string::npos) {
                continue;
            }
            if (&word == &words.front()) {
                invocation.program = word;
                ProgramFinder().resolve(invocation, scope.contender.folder);
                files.push_back({invocation.program, true, word.find('/') == std::string::npos});
            } else {
                const std::string name = word.starts_with('-') ? word.substr(word.find('=') + 1) : word;
                files.push_back(
                    {.path = resolvePath(invocation.folder, name), .isScript = runsOtherCode(words.front())});
            }
        }
    }
    if (!invocation.stdinFile.empty()) {
        files.push_back({invocation.stdinFile});
    }
    return files;
}

std::vector<Path> ownCode(const Plan& plan, const Contender& contender) {
    const Home home{"/nonexistent"};
    const bool isMade = contender.build || contender.setup;
    std::set<Path> code;
    const auto take = [&](const Case* item) {
        const std::vector<NamedFile> files = namedFiles({plan, contender, &home, item});
        for (const NamedFile& file : files) {
            const bool isCode = file.isProgram ? !file.onPath : file.isScript;
            if (isCode && isInside(file.path, home.state())) {
                code.insert(isMade ? contender.folder : Path());
            } else if (isCode && (isFile(file.path) || (isFolder(file.path) && file.isScript) || isMade)) {
                code.insert(file.path);
            }
        }
    };
    take(nullptr);
    // Cases differ in their arguments far more than in their program.
    const auto first = std::ranges::find_if(plan.cases, [&](const Case& item) { return item.commandFor(contender); });
    if (first != plan.cases.end()) {
        take(&*first);
    }
    code.erase(Path());
    return {code.begin(), code.end()};
}

} // namespace contend
