#include "tests/ui_support/offscreen.h"

#include "ui/kit/theme.h"

#include <QApplication>
#include <QLocale>
#include <QSettings>
#include <QTemporaryDir>
#include <clocale>

namespace contend::test {

int withOffscreenApplication(int argc, char** argv, const std::function<int()>& body) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QLocale::setDefault(QLocale("en_US"));
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    QApplication::setOrganizationName("contend");
    ui::theme().apply(ui::ThemeChoice::Light);
    return body();
}

} // namespace contend::test
