#pragma once

#include "ui/kit/empty_state.h"

#include <QStackedWidget>
#include <QTimer>

namespace contend::ui {

/// Holds what is read in the background, or an empty state in its place.
class AwaitedView : public QStackedWidget {
    Q_OBJECT

public:
    AwaitedView(Icon shape, QWidget* content);

    void showContent();
    void showEmpty(const QString& title, const QString& why, const QString& action = {});
    /// Other content is on its way. The old one stays for a moment, which spares a flicker, but not so long that it
    /// could be taken for the new.
    void expect(const QString& title);

signals:
    /// By the button of the empty state.
    void triggered();

private:
    EmptyState* m_empty;
    QTimer m_patience;
};

} // namespace contend::ui
