#pragma once

#include "ui/kit/theme.h"

#include <QIcon>

class QAbstractButton;

namespace contend::ui {

enum class Icon {
    Author,
    Run,
    Results,
    Compare,
    Stop,
    Skip,
    Resume,
    Add,
    Minus,
    Remove,
    Duplicate,
    Rename,
    Open,
    Save,
    Export,
    Search,
    Close,
    Up,
    Down,
    Swap,
    Undo,
    Redo,
    Check,
    Passed,
    Warning,
    Error,
    Broken,
    Info,
    Fix,
    Try,
    Suite,
    Case,
    Contender,
    Table,
    Flag,
    Refresh,
};

/// Drawn in the theme's colour for the tone at the time of painting, so it need not be set again when that changes.
QIcon icon(Icon shape, Tone tone = Tone::Neutral);
/// For a button with the role `primary`.
QIcon iconOnAccent(Icon shape);
/// With a gap after it, which a push button does not leave.
void setButtonIcon(QAbstractButton* button, const QIcon& icon);
/// The sign of a tone, in its colour.
QIcon toneIcon(Tone tone);
/// A dot in the contender's colour.
QIcon contenderIcon(const std::string& id);

void paintIcon(QPainter& painter, const QRect& rect, Icon shape, const QColor& color);

} // namespace contend::ui
