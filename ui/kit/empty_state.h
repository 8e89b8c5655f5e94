#pragma once

#include "ui/kit/widgets.h"

namespace contend::ui {

/// Stands where there is nothing to show: says why, and offers one action.
class EmptyState : public QFrame {
    Q_OBJECT

public:
    EmptyState(Icon shape, const QString& title, const QString& why, const QString& action = {});

    /// Without an action there is no button.
    void setText(const QString& title, const QString& why, const QString& action = {});

signals:
    void triggered();

private:
    QLabel* m_title = paragraph({}, "title");
    QLabel* m_why = paragraph({}, "muted");
    QPushButton* m_action = withRole(new QPushButton, "primary");
};

} // namespace contend::ui
