#include "core/project/rules.h"
#include "core/project/scaffold.h"
#include "core/project/scaffold_files.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>

namespace contend {
namespace {

Result<> stageStarter(const Path& stage, const std::string& appId) {
    const StringMap values{{"APP", appId}, {"SUITE", "starter"}, {"POINTERS", "\"/sum\""}};
    for (const auto& [file, source] : {std::pair{"contend.yaml", "contend.yaml"},
                                       {"suites/starter.json", "suite.json"},
                                       {"contenders/mine.sh", "contender.sh"},
                                       {"contenders/rival.sh", "contender.sh"}}) {
        TRY(writeNewFile(stage / file, bundledText(std::string("scaffolds/") + source, values)));
    }
    return {};
}

/// An example's `generate.sh` makes what is too large to bundle, or is no plain file.
Result<> generateInputs(const Path& stage, const std::string& example, const std::string& script) {
    QProcess shell;
    shell.setWorkingDirectory(qt(stage.native()));
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.start("/bin/sh", {"-c", qt(script)});
    if (shell.waitForFinished(-1) && shell.exitStatus() == QProcess::NormalExit && shell.exitCode() == 0) {
        return {};
    }
    return refuse(Subject::Project, Cause::Prerequisite,
                  fmt::format("the inputs of example {} could not be made: {}", example,
                              trimmed(shell.readAllStandardError().toStdString())),
                  "They need awk, and git for a corpus.");
}

Result<> stageExample(const Path& stage, const std::string& example) {
    const std::string folder = "examples/" + example + "/";
    const QDir bundled(qt(":/contend/" + folder));
    for (QDirIterator files(bundled.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const std::string name = bundled.relativeFilePath(files.next()).toStdString();
        const std::string text = bundledText(folder + name);
        TRY(name == "generate.sh" ? generateInputs(stage, example, text) : writeNewFile(stage / name, text));
    }
    return {};
}

/// What moves into `folder`, relative to the stage. Only the folders for suites and contenders may be there already.
Result<std::vector<Path>> entriesToMove(const Path& stage, const Path& folder) {
    std::vector<Path> entries;
    for (const Path& entry : entriesOf(stage)) {
        const bool shared =
            contains({"suites", "contenders"}, entry.filename().native()) && isFolder(folder / entry.filename());
        for (const Path& moved : shared ? entriesOf(entry) : std::vector{entry}) {
            entries.push_back(moved.lexically_relative(stage));
            if (isTaken(folder / entries.back())) {
                return refuseToOverwrite(folder / entries.back());
            }
        }
    }
    std::ranges::stable_partition(entries, [](const Path& entry) { return entry == "contend.yaml"; });
    return entries;
}

Result<Scaffolded> fillFolder(const Path& folder, const std::string& example) {
    const QTemporaryDir temporary(qt((folder / ".contend-XXXXXX").native()));
    if (!temporary.isValid()) {
        return cannotWrite(folder, errno);
    }
    const Path stage = temporary.path().toStdString();
    const std::string appId = example.empty() ? plainIdFrom(folder.lexically_normal().filename().native()) : example;
    TRY(example.empty() ? stageStarter(stage, appId) : stageExample(stage, example));
    Scaffolded written{{folder, appId, folder / "contend.yaml"}};
    for (const Path& entry : TRY(entriesToMove(stage, folder))) {
        std::error_code error;
        std::filesystem::rename(stage / entry, folder / entry, error);
        if (error) {
            std::ranges::for_each(written.files, removeTree);
            return cannotWrite(folder / entry, error.value());
        }
        written.files.push_back(folder / entry);
    }
    return written;
}

} // namespace

const std::vector<Example>& bundledExamples() {
    static const std::vector<Example> examples{
        {"compress", QT_TRANSLATE_NOOP("Examples", "zstd, gzip and xz on four files, with the round trip verified")},
        {"search", QT_TRANSLATE_NOOP("Examples", "ripgrep against grep on a pinned corpus, with agreeing counts")},
        {"languages", QT_TRANSLATE_NOOP("Examples", "The same workloads in C++ and Python, with agreeing checksums")},
    };
    return examples;
}

Result<Scaffolded> initProject(const Path& folder, const std::string& example) {
    Strings names;
    std::ranges::transform(bundledExamples(), std::back_inserter(names), &Example::name);
    if (!example.empty() && !contains(names, example)) {
        return refuse(Subject::Project, Cause::Invalid,
                      fmt::format("there is no example {}; the examples: {}", example, join(names)));
    }
    std::error_code error;
    const Path root = resolvePath(std::filesystem::current_path(error), folder);
    if (isTaken(root / "contend.yaml")) {
        return refuseToOverwrite(root / "contend.yaml");
    }
    const bool made = std::filesystem::create_directories(root, error);
    if (error) {
        return cannotWrite(root, error.value());
    }
    Result<Scaffolded> written = fillFolder(root, example);
    if (!written && made) {
        std::filesystem::remove(root, error);
    }
    return written;
}

} // namespace contend
