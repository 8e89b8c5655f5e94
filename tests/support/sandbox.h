#pragma once

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <QProcess>
#include <QTemporaryDir>

namespace contend::test {

/// A built program: `contend`, `contend-studio`, `test-contender`.
Path builtProgram(const std::string& name);
/// A file or folder of the checkout, such as `tests/data/noise`.
Path sourcePath(const std::string& relative);

struct Answer {
    int exitCode = -1; ///< -1 where the program crashed or hung.
    std::string out;
    std::string err;

    /// stdout as JSON; null where it is none.
    [[nodiscard]] Json json() const;
    /// The `probierz-failure` line; an empty object where there is none.
    [[nodiscard]] Json failure() const;

    [[nodiscard]] std::string detail() const { return failure().value("detail", ""); }
};

/// A temporary folder, with a space and an accent in its path, in which real programs run.
class Sandbox {
public:
    Sandbox();

    [[nodiscard]] Path path(const std::string& relative = {}) const;
    /// Makes the folders too. A text that starts with `#!` becomes executable.
    Path write(const std::string& relative, std::string_view text) const;
    [[nodiscard]] std::string read(const Path& relative) const;
    /// Copies a folder of the checkout into this one.
    void copyFrom(const std::string& sourceFolder) const;

    Answer contend(const Strings& arguments) const;
    Answer run(const Path& program, const Strings& arguments) const;
    /// `$CONTEND` is the program.
    Answer shell(const std::string& script) const;
    [[nodiscard]] std::unique_ptr<QProcess> start(const Path& program, const Strings& arguments) const;

    QProcessEnvironment environment;

private:
    QTemporaryDir m_folder;
};

/// Waits for a started program to end.
Answer finish(QProcess& process);

} // namespace contend::test
