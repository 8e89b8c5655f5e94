#include "ui/shell/preferences.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace contend::ui {

ThemeChoice savedTheme() {
    return static_cast<ThemeChoice>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

void chooseTheme(ThemeChoice choice) {
    QSettings().setValue("theme", static_cast<int>(choice));
    theme().apply(choice);
}

QString savedLanguage() {
    return QSettings().value("language").toString();
}

void saveLanguage(const QString& language) {
    QSettings().setValue("language", language);
}

void installLanguage(const QString& language) {
    static QTranslator ours;
    static QTranslator qts;
    QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
    // Figures always have a decimal point, beside which a German 12.000 would read as twelve.
    locale.setNumberOptions(locale.groupSeparator() == "." ? QLocale::OmitGroupSeparator
                                                           : QLocale::DefaultNumberOptions);
    QLocale::setDefault(locale);
    const auto install = [&](QTranslator& translator, const QString& name, const QString& folder) {
        QCoreApplication::removeTranslator(&translator);
        // By name, since loading by locale would fall from English, which has no file, to the user's second language.
        if (translator.load(name + '_' + locale.uiLanguages().value(0).section('-', 0, 0), folder)) {
            QCoreApplication::installTranslator(&translator);
        }
    };
    install(qts, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(ours, "contend", ":/translations");
}

QStringList recentProjects() {
    QStringList roots = QSettings().value("recentProjects").toStringList();
    roots.removeIf([](const QString& root) { return !QFileInfo(root).isDir(); });
    return roots;
}

void rememberProject(const QString& root) {
    QStringList roots = recentProjects();
    roots.removeAll(root);
    roots.prepend(root);
    QSettings().setValue("recentProjects", roots.mid(0, 8));
}

} // namespace contend::ui
