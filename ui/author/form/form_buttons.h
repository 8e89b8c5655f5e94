#pragma once

#include <QMenu>
#include <QToolButton>
#include <functional>

namespace contend::ui {

/// A small flat button with an icon, and with its text beside it if `labelled`.
QToolButton* formButton(const QIcon& picture, const QString& text, bool labelled = false);

/// Gives the button a menu that is filled each time it opens. An action's `whatsThis` stands beside its text.
void attachMenu(QAbstractButton* button, std::function<void(QMenu*)> fill);

} // namespace contend::ui
