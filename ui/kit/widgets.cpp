#include "ui/kit/widgets.h"

#include <QAbstractItemView>
#include <QEvent>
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

ElidedLabel::ElidedLabel(const char* role) {
    withRole(this, role)->setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(plainToolTip(text()));
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment().toInt()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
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

QSplitter* sideBySide(const char* objectName, QWidget* side, QWidget* main, int sideWidth) {
    QSplitter* panes = splitter(Qt::Horizontal, objectName, {side, main});
    panes->setStretchFactor(1, 1);
    panes->setSizes({sideWidth, 1});
    return panes;
}

QComboBox* picker(const char* objectName, const QString& accessibleName, int characters) {
    auto* box = named(new QComboBox, objectName, accessibleName);
    box->setToolTip(plainToolTip(accessibleName));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setMaxVisibleItems(20);
    box->view()->setMinimumWidth(box->fontMetrics().averageCharWidth() * (characters + 22));
    return box;
}

QScrollArea* scrolling(QWidget* page) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(page);
    return area;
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
