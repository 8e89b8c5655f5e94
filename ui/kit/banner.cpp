#include "ui/kit/banner.h"

#include "core/base/text.h"

#include <QPainter>

namespace contend::ui {

Banner::Banner(bool closable) {
    QHBoxLayout* layout = row({m_icon, m_text});
    layout->setContentsMargins(12, 7, 8, 7);
    layout->setStretchFactor(m_text, 1);
    layout->addLayout(m_buttons);
    if (closable) {
        QToolButton* close = iconButton(Icon::Close, tr("Dismiss"));
        connect(close, &QToolButton::clicked, this, &QWidget::hide);
        layout->addWidget(close);
    }
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Tone tone, const QString& text) {
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    m_tone = tone;
    m_icon->setIcon(toneIcon(tone));
    m_text->setText(text);
    setAccessibleName(text);
    setHidden(text.isEmpty());
    update();
}

void Banner::showRefusal(const Diagnostic& diagnostic) {
    showMessage(diagnostic.warning ? Tone::Warning : Tone::Bad, describe(diagnostic));
}

QPushButton* Banner::addButton(const QString& text, std::function<void()> action) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, [this, action = std::move(action)] {
        hide();
        action();
    });
    m_buttons->addWidget(button);
    return button;
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colors().tint(m_tone));
    painter.fillRect(0, 0, 3, height(), colors().of(m_tone));
}

QString describe(const Diagnostic& diagnostic) {
    return qt(diagnostic.located() + (diagnostic.hint.empty() ? "" : "\n" + diagnostic.hint));
}

} // namespace contend::ui
