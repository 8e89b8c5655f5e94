#include "core/prepare/programs.h"

#include <set>
#include <unistd.h>

namespace contend {
namespace {

bool isExecutable(const Path& path) {
    return isFile(path) && ::access(path.c_str(), X_OK) == 0;
}

std::string_view searchPathOf(const Invocation& invocation) {
    for (const std::string_view entry : invocation.environment) {
        if (entry.starts_with("PATH=")) {
            return entry.substr(5);
        }
    }
    return "/bin:/usr/bin";
}

std::string searchProgram(const std::string& name, const Invocation& invocation) {
    for (const std::string_view folder : split(searchPathOf(invocation), ':')) {
        if (const Path path = resolvePath(invocation.folder, Path(folder) / name); isExecutable(path)) {
            return path;
        }
    }
    return {};
}

/// Why a script cannot start; empty for a sound one and for any other program.
std::string interpreterFault(const Invocation& invocation) {
    const std::string start =
        File::openToRead(invocation.program).and_then([](const File& file) { return file.read(0, 256); }).value_or("");
    if (start.starts_with("\xEF\xBB\xBF#!")) {
        return "starts with a byte order mark, which hides its #! line; save it as UTF-8 without one";
    }
    if (!start.starts_with("#!")) {
        return {};
    }
    const std::string line = start.substr(2, start.find('\n') - 2);
    if (line.ends_with('\r')) {
        return "has Windows line endings, which break its #! line; save it with LF";
    }
    const QStringList words = qt(line).simplified().split(' ');
    const std::string interpreter = words.front().toStdString();
    if (!isExecutable(resolvePath(invocation.folder, interpreter))) {
        return fmt::format("needs the interpreter {}, which is missing; install it or correct the #! line",
                           interpreter);
    }
    const std::string name = words.size() == 2 && interpreter.ends_with("/env") ? words[1].toStdString() : "";
    if (!name.empty() && name.find_first_of("-=") != 0 && searchProgram(name, invocation).empty()) {
        return fmt::format(
            "needs the interpreter {}, which is not in {}; install it, or list PATH in the contender's env", name,
            searchPathOf(invocation));
    }
    return {};
}

class ProgramCheck {
public:
    ProgramCheck(const Plan& plan, const Contender& contender, const Home* home, Diagnostics& problems)
        : m_scope{plan, contender, home}, m_problems(problems),
          m_mayBeMade(home == nullptr && ((contender.build && !plan.request.skipBuild) || contender.setup)) {}

    void all() {
        const Contender& contender = m_scope.contender;
        if (contender.build && !m_scope.plan.request.skipBuild) {
            check(hookInvocation(*contender.build, m_scope, RunsIn::ManifestFolder), "build", false);
        }
        for (const auto& [key, hook] :
             {std::pair{"setup", &contender.setup}, std::pair{"prepare", &contender.prepare},
              std::pair{"verify", &contender.verify}, std::pair{"cleanup", &contender.cleanup},
              std::pair{"version", &contender.version}}) {
            if (*hook) {
                check(hookInvocation(**hook, m_scope), key, m_mayBeMade);
            }
        }
        std::set<std::string> seen;
        for (const Case& item : m_scope.plan.cases) {
            m_scope.item = &item;
            const Command* command = m_scope.command();
            const bool isScript = command != nullptr && command->isShell();
            if (!isScript && !item.whyUnsupported(contender) &&
                seen.insert(m_scope.fill(command != nullptr ? command->words.front() : contender.program)).second) {
                check(sampleInvocation(m_scope), command != nullptr ? "command" : "program", m_mayBeMade);
            }
        }
    }

private:
    void check(Invocation invocation, std::string_view key, bool mayBeMade) {
        const Contender& contender = m_scope.contender;
        const std::string named = invocation.program;
        const bool isPath = named.find('/') != std::string::npos;
        const bool inUnmadeFolder = m_scope.home == nullptr && isPath && named[0] != '/' && !contender.cwd.empty();
        const bool onOwnPath = m_scope.home == nullptr && contender.setEnv.contains("PATH");
        if (mayBeMade || inUnmadeFolder || onOwnPath || named.find("${") != std::string::npos) {
            return;
        }
        ProgramFinder().resolve(invocation, contender.folder);
        const std::string remedy =
            fmt::format("install it or correct benchmark.contenders.{}.{}", contender.family, key);
        std::string fault;
        if (invocation.program.empty()) {
            fault = "is not on PATH; " + remedy;
        } else if (::access(invocation.program.c_str(), F_OK) != 0) {
            fault = fmt::format("cannot be read ({}); {}", systemError(errno), remedy);
        } else {
            fault = isExecutable(invocation.program) ? interpreterFault(invocation) : "is not an executable file";
        }
        if (!fault.empty()) {
            const bool unbuilt = contender.build && m_scope.plan.request.skipBuild;
            m_problems.push_back({Subject::Contender, Cause::Prerequisite,
                                  fmt::format("contender {} program {} {}", contender.id,
                                              invocation.program.empty() ? named : invocation.program, fault),
                                  unbuilt ? "Leave out --skip-build, so that it is built." : ""});
        }
    }

    Scope m_scope;
    Diagnostics& m_problems;
    bool m_mayBeMade;
};

} // namespace

void ProgramFinder::resolve(Invocation& invocation, const Path& folder) {
    std::string& program = invocation.program;
    if (program.starts_with('/')) {
        return;
    }
    if (program.find('/') != std::string::npos) {
        const Path near = resolvePath(folder, program);
        const Path other = resolvePath(invocation.folder, program);
        program = !isFile(near) && isFile(other) ? other : near;
        return;
    }
    std::string& found = m_found[fmt::format("{}\n{}\n{}", program, searchPathOf(invocation), invocation.folder)];
    if (found.empty()) {
        found = searchProgram(program, invocation);
    }
    program = found;
}

Diagnostics checkPrograms(const Plan& plan, const std::vector<Home>& homes) {
    Diagnostics problems;
    for (std::size_t index = 0; index < plan.contenders.size(); ++index) {
        ProgramCheck(plan, plan.contenders[index], homes.empty() ? nullptr : &homes[index], problems).all();
    }
    return problems;
}

} // namespace contend
