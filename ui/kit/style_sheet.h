#pragma once

#include "ui/kit/theme.h"

class QStyle;

namespace contend::ui {

QStyle* makeStyle();
/// Gives the roles of `setRole` their look.
QString styleSheetFor(const Colors& colors);

} // namespace contend::ui
