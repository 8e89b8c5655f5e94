#include "ui/kit/awaited_view.h"

namespace contend::ui {

AwaitedView::AwaitedView(Icon shape, QWidget* content) : m_empty(new EmptyState(shape, {}, {})) {
    addWidget(m_empty);
    addWidget(content);
    m_patience.setSingleShot(true);
    m_patience.setInterval(250);
    connect(&m_patience, &QTimer::timeout, this, [this] { setCurrentWidget(m_empty); });
    connect(m_empty, &EmptyState::triggered, this, &AwaitedView::triggered);
}

void AwaitedView::showContent() {
    m_patience.stop();
    setCurrentIndex(1);
}

void AwaitedView::showEmpty(const QString& title, const QString& why, const QString& action) {
    m_empty->setText(title, why, action);
    setCurrentWidget(m_empty);
}

void AwaitedView::expect(const QString& title) {
    m_empty->setText(title, {});
    if (!m_patience.isActive()) {
        m_patience.start();
    }
}

} // namespace contend::ui
