#include "ui/kit/empty_state.h"

namespace contend::ui {

EmptyState::EmptyState(Icon shape, const QString& title, const QString& why, const QString& action) {
    withRole(this, "surface");
    auto* picture = new IconLabel(40);
    picture->setIcon(icon(shape));
    m_title->setAlignment(Qt::AlignCenter);
    m_why->setAlignment(Qt::AlignCenter);
    m_action->setObjectName("emptyAction");
    QVBoxLayout* lines = column({nullptr, picture, m_title, m_why, m_action, nullptr}, 12, 10);
    lines->setAlignment(picture, Qt::AlignHCenter);
    lines->setAlignment(m_action, Qt::AlignHCenter);
    QFrame* middle = framed(lines);
    middle->setMaximumWidth(480);
    QHBoxLayout* centred = row({nullptr, middle, nullptr});
    centred->setStretchFactor(middle, 100);
    setLayout(centred);
    connect(m_action, &QPushButton::clicked, this, &EmptyState::triggered);
    setText(title, why, action);
}

void EmptyState::setText(const QString& title, const QString& why, const QString& action) {
    m_title->setText(title);
    m_why->setText(why);
    m_action->setText(action);
    m_action->setHidden(action.isEmpty());
}

} // namespace contend::ui
