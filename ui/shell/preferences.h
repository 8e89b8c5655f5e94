#pragma once

#include "ui/kit/theme.h"

#include <QStringList>

namespace contend::ui {

ThemeChoice savedTheme();
void chooseTheme(ThemeChoice choice);

/// `en`, `de` or `pl`; empty for the system's.
QString savedLanguage();
void saveLanguage(const QString& language);
/// Installs our translations and Qt's own. Texts that widgets already hold stay as they are.
void installLanguage(const QString& language);

/// The newest first.
QStringList recentProjects();
void rememberProject(const QString& root);

} // namespace contend::ui
