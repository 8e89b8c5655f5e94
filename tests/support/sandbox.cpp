#include "tests/support/sandbox.h"

#include "core/syntax/json_reader.h"

#include <QCoreApplication>
#include <QDir>
#include <fstream>

namespace contend::test {

Path builtProgram(const std::string& name) {
    return Path(QCoreApplication::applicationDirPath().toStdString()) / name;
}

Path sourcePath(const std::string& relative) {
    return std::filesystem::canonical(builtProgram("../source")) / relative;
}

Json Answer::json() const {
    return parseJson(out, 2 * limits::nesting).value_or(Json());
}

Json Answer::failure() const {
    constexpr std::string_view prefix = "probierz-failure ";
    for (const std::string_view line : split(err, '\n')) {
        if (line.starts_with(prefix)) {
            return parseJson(line.substr(prefix.size())).value_or(Json::object());
        }
    }
    return Json::object();
}

Sandbox::Sandbox()
    : environment(QProcessEnvironment::systemEnvironment()), m_folder(QDir::tempPath() + "/contend-test-XXXXXX") {
    std::filesystem::create_directory(path());
    environment.insert("CONTEND", qt(builtProgram("contend").native()));
    environment.insert("XDG_CACHE_HOME", m_folder.filePath("cache"));
    environment.insert("XDG_CONFIG_HOME", m_folder.filePath("config"));
    for (const QString role : {"AUTHOR", "COMMITTER"}) {
        environment.insert("GIT_" + role + "_NAME", "Tests");
        environment.insert("GIT_" + role + "_EMAIL", "tests@example.invalid");
    }
}

Path Sandbox::path(const std::string& relative) const {
    return resolvePath(Path(m_folder.path().toStdString()) / "my café", relative);
}

Path Sandbox::write(const std::string& relative, std::string_view text) const {
    Path file = path(relative);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
    if (text.starts_with("#!")) {
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    }
    return file;
}

std::string Sandbox::read(const Path& relative) const {
    return readFile(path(relative), limits::gibibyte).value_or("");
}

void Sandbox::copyFrom(const std::string& sourceFolder) const {
    std::filesystem::copy(sourcePath(sourceFolder), path(), std::filesystem::copy_options::recursive);
}

Answer Sandbox::contend(const Strings& arguments) const {
    return run(builtProgram("contend"), arguments);
}

Answer Sandbox::run(const Path& program, const Strings& arguments) const {
    return finish(*start(program, arguments));
}

Answer Sandbox::shell(const std::string& script) const {
    return run("/bin/sh", {"-c", script});
}

std::unique_ptr<QProcess> Sandbox::start(const Path& program, const Strings& arguments) const {
    auto process = std::make_unique<QProcess>();
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), qt);
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(qt(path().native()));
    process->start(qt(program.native()), words);
    process->closeWriteChannel();
    process->waitForStarted();
    return process;
}

Answer finish(QProcess& process) {
    const bool ended = process.waitForFinished(280'000) ||
                       (process.state() == QProcess::NotRunning && process.error() != QProcess::FailedToStart);
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace contend::test
