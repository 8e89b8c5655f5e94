#include "core/measure/tool.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <csignal>
#include <sys/prctl.h>

namespace contend {

Refusal interrupted() {
    return refuse(Subject::Run, Cause::Interrupted, "the run was interrupted");
}

bool isInstalled(const std::string& program) {
    return !QStandardPaths::findExecutable(qt(program)).isEmpty();
}

std::string withoutCredentials(const std::string& text) {
    static const QRegularExpression credentials(R"((https?://)[^/@\s]+@|(\w+://)[^/@\s:]+:[^/@\s]*@)");
    return qt(text).replace(credentials, R"(\1\2)").toStdString();
}

Result<std::string> runTool(const ToolCall& call) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (std::ranges::any_of(call.withoutVariables,
                                [&](const std::string& start) { return name.startsWith(qt(start)); })) {
            environment.remove(name);
        }
    }
    environment.insert("GIT_TERMINAL_PROMPT", "0");
    QStringList arguments;
    std::ranges::transform(call.words, std::back_inserter(arguments), qt);
    const QString program = arguments.takeFirst();
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(qt(call.folder.native()));
    process.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGTERM); });
    process.start(program, arguments);
    if (!process.waitForStarted(-1)) {
        return refuse(call.subject, Cause::Prerequisite,
                      fmt::format("{} cannot be started; install it, or put it on PATH", call.words.front()));
    }
    process.write(QByteArray::fromStdString(call.input));
    process.closeWriteChannel();
    const auto isCancelled = [&] { return call.cancelled && call.cancelled(); };
    while (!process.waitForFinished(100) && process.state() != QProcess::NotRunning) {
        if (isCancelled()) {
            process.terminate();
        }
    }
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0) {
        return process.readAllStandardOutput().toStdString();
    }
    if (isCancelled()) {
        return interrupted();
    }
    const std::string said = process.readAllStandardError().trimmed().right(2048).toStdString();
    return refuse(call.subject, Cause::Prerequisite,
                  fmt::format("{} failed: {}", call.words.front(), withoutCredentials(said)));
}

Result<std::string> git(const Path& folder, Strings arguments, const Cancelled& cancelled) {
    arguments.insert(arguments.begin(), {"git", "--no-optional-locks", "-c", "core.hooksPath=/dev/null", "-c",
                                         "gc.auto=0", "-c", "maintenance.auto=false"});
    // These are set while git runs a hook, and would turn each command on the user's repository.
    const Strings repositoryVariables{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY",
                                      "GIT_COMMON_DIR"};
    return std::string(
        trimmed(TRY(runTool({std::move(arguments), Subject::Corpus, folder, {}, cancelled, repositoryVariables}))));
}

} // namespace contend
