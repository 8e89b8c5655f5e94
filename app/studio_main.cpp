#include "app/cli/console.h"
#include "app/cli/main.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <clocale>

namespace contend {
namespace {

bool hasDisplay() {
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
}

int showWindow(int argc, char** argv) {
    const QApplication application(argc, argv);
    // QApplication has just taken over the user's locale, in which a number may have a decimal comma.
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_MESSAGES, "C");
    QApplication::setOrganizationName("contend");
    QApplication::setApplicationName("contend-studio");
    QApplication::setDesktopFileName("contend");
    ui::installLanguage(ui::savedLanguage());
    ui::theme().apply(ui::savedTheme());

    std::vector<Path> paths(argv + 1, argv + argc);
    if (const Result<Path> root = findRoot(std::nullopt); paths.empty() && root) {
        paths.push_back(*root);
    }
    ui::MainWindow window;
    window.show();
    window.openPaths(paths);
    return QApplication::exec();
}

} // namespace
} // namespace contend

int main(int argc, char** argv) {
    // The window takes only paths, and Qt's options with one dash. So `--run` and its like need no display.
    if (std::any_of(argv + 1, argv + argc, [](std::string_view word) { return word.starts_with("--"); })) {
        return contend::cli::main(argc, argv);
    }
    if (!contend::hasDisplay()) {
        return static_cast<int>(contend::cli::Console().refusal(
            {.subject = contend::Subject::Project,
             .cause = contend::Cause::Prerequisite,
             .message = "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set",
             .hint = "To run a suite without one, use contend run or contend-studio --run."}));
    }
    return contend::showWindow(argc, argv);
}
