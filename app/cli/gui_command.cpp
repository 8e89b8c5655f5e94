#include "app/cli/command.h"

#include <QCoreApplication>
#include <memory>
#include <unistd.h>

namespace contend::cli {

CommandDefinition guiCommand() {
    const auto paths = std::make_shared<Strings>();
    return {"gui",
            "Open the window on a project, or on run files to show or compare",
            {{"PATH", "FILE", "A project's folder, a run file, or an export of hyperfine or Google Benchmark",
              paths.get()}},
            [paths](Context& context) -> Result<Exit> {
                Strings words{QCoreApplication::applicationDirPath().toStdString() + "/contend-studio"};
                if (!context.harness.empty()) {
                    words.push_back(TRY(findRoot(context.harness)));
                }
                for (const std::string& path : *paths) {
                    // So that the window never takes a file's name for an option.
                    words.push_back(Path(".") / path);
                }
                std::vector<char*> arguments(words.size() + 1);
                std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
                ::execv(arguments[0], arguments.data());
                return refuse(Subject::Project, Cause::Prerequisite,
                              fmt::format("the window, {}, cannot be started: {}", words[0], systemError(errno)),
                              "This copy of Contend may have been built with -DCONTEND_GUI=OFF.");
            }};
}

} // namespace contend::cli
