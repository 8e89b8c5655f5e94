#include "core/prepare/named_files.h"

#include "core/prepare/programs.h"

#include <QRegularExpression>
#include <set>

namespace contend {
namespace {

bool isOneOf(const std::string& program, std::string_view names) {
    const std::string name = Path(program).filename();
    const auto known = split(names, '|');
    return std::ranges::find(known, name.substr(0, name.find_last_not_of("0123456789.") + 1)) != known.end();
}

/// Drops `env A=1`, `nice -n 5` and the like from the front, since the program that matters comes after them.
void dropWrappers(Strings& words) {
    while (words.size() > 1 && isOneOf(words.front(), "env|exec|time|nice|taskset|timeout")) {
        words.erase(words.begin(), std::find_if(words.begin() + 1, words.end() - 1, [](const std::string& word) {
                        return word.find_first_of("-0123456789") != 0 && word.find('=') == std::string::npos;
                    }));
    }
}

/// The code that an interpreter or a build tool is asked to run, relative to its working directory. Its other
/// arguments are data.
std::optional<std::string> scriptOf(const Strings& words) {
    if (isOneOf(words.front(), "make|cargo|go|npm")) {
        return ".";
    }
    if (!isOneOf(words.front(), "python|pypy|node|nodejs|deno|bun|ruby|perl|php|lua|luajit|java|dotnet|mono|Rscript|"
                                "julia|tclsh|awk|gawk|sh|bash|dash|zsh|uv|wasmtime")) {
        return std::nullopt;
    }
    for (auto word = words.begin() + 1; word != words.end() && *word != "-c" && *word != "-e"; ++word) {
        if (!word->starts_with('-') && *word != "run") {
            return *(word - 1) == "-m" ? word->substr(0, word->find('.')) : *word;
        }
    }
    return std::nullopt;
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

std::vector<NamedFile> namedFiles(const Scope& scope, const Command* hook) {
    const Command* command = hook != nullptr ? hook : scope.command();
    if (command == nullptr && scope.contender.program.empty()) {
        return {};
    }
    Invocation invocation = hook != nullptr ? hookInvocation(*hook, scope) : sampleInvocation(scope);
    std::vector<Strings> commands{invocation.arguments};
    if (command != nullptr && command->isShell()) {
        commands = scriptCommands(command->script);
        for (Strings& words : commands) {
            std::ranges::for_each(words, [&](std::string& word) { word = scope.fill(word); });
        }
    }
    std::vector<NamedFile> files;
    for (Strings& words : commands) {
        dropWrappers(words);
        for (const std::string& word : words) {
            if (word.empty() || word.find("${") != std::string::npos) {
                continue;
            }
            if (&word != &words.front()) {
                files.push_back(
                    {resolvePath(invocation.folder, word.starts_with('-') ? word.substr(word.find('=') + 1) : word)});
                continue;
            }
            invocation.program = word;
            ProgramFinder().resolve(invocation, scope.contender.folder);
            files.push_back({invocation.program, word.find('/') != std::string::npos});
            if (const auto script = scriptOf(words)) {
                files.push_back({resolvePath(invocation.folder, *script), true});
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
            if (file.isCode && isInside(file.path, home.state())) {
                code.insert(isMade ? contender.folder : Path());
            } else if (file.isCode && (isFile(file.path) || isFolder(file.path) || isMade)) {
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
