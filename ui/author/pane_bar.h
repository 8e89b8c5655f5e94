#pragma once

#include "ui/kit/widgets.h"

#include <QAction>

namespace contend::ui {

/// The strip on top of a pane. All have one height, so that they line up across the page.
inline QFrame* paneBar(const QList<QWidget*>& widgets) {
    QHBoxLayout* layout = row(widgets, 0, 6);
    layout->setContentsMargins(10, 0, 6, 0);
    QFrame* bar = framed(layout, "bar");
    bar->setFixedHeight(bar->fontMetrics().height() + 24);
    return bar;
}

inline QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setObjectName(action->objectName() + "Button");
    return button;
}

/// An action whose keys work while the focus is inside `owner`.
template <class Slot>
QAction* makeAction(QWidget* owner, const char* name, const QString& text, const QKeySequence& keys, Slot slot,
                    const QIcon& picture = {}) {
    auto* action = new QAction(picture, text, owner);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!keys.isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, owner, std::move(slot));
    owner->addAction(action);
    return action;
}

} // namespace contend::ui
