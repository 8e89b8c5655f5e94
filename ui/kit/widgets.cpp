#include "ui/kit/widgets.h"

#include <QPainter>

namespace contend::ui {
namespace {

template <class Layout>
Layout* filled(const QList<QWidget*>& widgets, int margin, int spacing) {
    auto* layout = new Layout;
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            layout->addStretch(1);
        } else {
            layout->addWidget(widget);
        }
    }
    return layout;
}

} // namespace

void IconLabel::setIcon(const QIcon& icon) {
    m_icon = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = withRole(new QLabel, role);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* paragraph(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Otherwise one long word, such as a path, would widen the whole window.
    label->setMinimumWidth(40);
    return label;
}

QString plainToolTip(const QString& text) {
    constexpr qsizetype most = 2000;
    const QString shown = text.size() > most ? text.left(most) + u'…' : text;
    const char* wrapping = text.size() > 120 ? "pre-wrap" : "pre";
    return text.isEmpty() ? text : QString("<p style='white-space:%1'>%2</p>").arg(wrapping, shown.toHtmlEscaped());
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

QToolButton* iconButton(Icon shape, const QString& text) {
    auto* button = new QToolButton;
    button->setIcon(icon(shape));
    button->setText(text);
    button->setToolTip(plainToolTip(text));
    button->setAccessibleName(text);
    return button;
}

QSplitter* splitter(Qt::Orientation orientation, const char* objectName, const QList<QWidget*>& panes) {
    auto* result = new QSplitter(orientation);
    result->setObjectName(objectName);
    result->setHandleWidth(1);
    result->setChildrenCollapsible(false);
    for (QWidget* pane : panes) {
        result->addWidget(pane);
    }
    return result;
}

QHBoxLayout* row(const QList<QWidget*>& widgets, int margin, int spacing) {
    return filled<QHBoxLayout>(widgets, margin, spacing);
}

QVBoxLayout* column(const QList<QWidget*>& widgets, int margin, int spacing) {
    return filled<QVBoxLayout>(widgets, margin, spacing);
}

QFrame* framed(QLayout* layout, const char* role) {
    auto* frame = withRole(new QFrame, role);
    frame->setLayout(layout);
    return frame;
}

} // namespace contend::ui
