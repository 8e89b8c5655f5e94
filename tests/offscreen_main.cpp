#include "tests/support/registry.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <clocale>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    // The tests must neither read nor change the user's settings.
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    QApplication::setOrganizationName("contend");
    contend::ui::theme().apply(contend::ui::ThemeChoice::Light);
    return contend::test::runNamedTest();
}
