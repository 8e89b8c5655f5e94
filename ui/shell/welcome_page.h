#pragma once

#include "ui/kit/widgets.h"

class QListWidget;

namespace contend::ui {

/// What the window shows while no project is open.
class WelcomePage : public QFrame {
    Q_OBJECT

public:
    WelcomePage();

signals:
    void newRequested();
    void openRequested();
    void exampleRequested();
    void recentChosen(const QString& root);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* m_recentTitle = plainLabel(tr("Recent projects"), "heading");
    QListWidget* m_recent;
};

} // namespace contend::ui
