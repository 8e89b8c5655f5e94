#include "ui/kit/icons.h"

#include <QAbstractButton>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <functional>

namespace contend::ui {
namespace {

/// Strokes on a grid of 24.
QByteArray pathOf(Icon shape) {
    const QByteArray ring = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
    switch (shape) {
    case Icon::Author:
        return "M9 4C5 4 8 11 4 12C8 13 5 20 9 20M15 4C19 4 16 11 20 12C16 13 19 20 15 20";
    case Icon::Run:
        return "M7 4L20 12L7 20Z";
    case Icon::Results:
        return "M4 3V21M8 7H20M8 12H13M8 17H17";
    case Icon::Compare:
        return "M12 3V21M3 7H9M6 4L9 7L6 10M21 17H15M18 14L15 17L18 20";
    case Icon::Stop:
        return "M6 6H18V18H6Z";
    case Icon::Skip:
        return "M5 5L15 12L5 19ZM19 5V19";
    case Icon::Resume:
        return "M5 5V19M10 5L20 12L10 19Z";
    case Icon::Add:
        return "M12 5V19M5 12H19";
    case Icon::Minus:
        return "M5 12H19";
    case Icon::Remove:
        return "M4 7H20M9 7V4H15V7M6 7L7 20H17L18 7M10 11V16M14 11V16";
    case Icon::Duplicate:
        return "M9 9H20V20H9ZM5 15H4V4H15V5";
    case Icon::Rename:
        return "M4 20L5 15L16 4L20 8L9 19ZM13 7L17 11";
    case Icon::Open:
        return "M3 19V5H9L11 8H21V19Z";
    case Icon::Save:
        return "M4 4H17L20 7V20H4ZM8 4V9H15M8 20V14H16V20";
    case Icon::Export:
        return "M12 15V3M8 7L12 3L16 7M4 14V20H20V14";
    case Icon::Search:
        return "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21";
    case Icon::Close:
        return "M6 6L18 18M18 6L6 18";
    case Icon::Up:
        return "M5 15L12 8L19 15";
    case Icon::Down:
        return "M5 9L12 16L19 9";
    case Icon::Swap:
        return "M4 8H20M16 4L20 8L16 12M20 16H4M8 12L4 16L8 20";
    case Icon::Undo:
        return "M8 4L3 9L8 14M3 9H15a5.5 5.5 0 0 1 0 11H10";
    case Icon::Redo:
        return "M16 4L21 9L16 14M21 9H9a5.5 5.5 0 0 0 0 11H14";
    case Icon::Check:
        return "M5 12.5L10 17.5L19 7";
    case Icon::Passed:
        return ring + "M8 12.5L11 15.5L16 9";
    case Icon::Warning:
        return "M12 3.5L22 20.5H2ZM12 10V14M12 17.3V17.4";
    case Icon::Error:
        return ring + "M9 9L15 15M15 9L9 15";
    case Icon::Broken:
        return ring + "M6 18L18 6";
    case Icon::Info:
        return ring + "M12 11V16.5M12 7.6V7.7";
    case Icon::Fix:
        return "M9 17C9 14 6 13 6 9a6 6 0 0 1 12 0C18 13 15 14 15 17ZM10 21H14";
    case Icon::Try:
        return "M8 3H16M10 3V10L4 21H20L14 10V3M7 16H17";
    case Icon::Suite:
        return "M12 3L21 8L12 13L3 8ZM3 12.5L12 17.5L21 12.5M3 17L12 22L21 17";
    case Icon::Case:
        return "M6 3H14L19 8V21H6ZM10 13H15M10 17H15";
    case Icon::Contender:
        return "M3 5H21V19H3ZM7 9.5L10 12L7 14.5M13 15H17";
    case Icon::Table:
        return "M3 5H21V19H3ZM3 10H21M10 5V19";
    case Icon::Flag:
        return "M5 21V4H19L16 8.5L19 13H5";
    case Icon::Refresh:
        return "M20 4V9H15M19.5 9A8 8 0 1 0 20 13";
    }
    return {};
}

class PaintedIcon : public QIconEngine {
public:
    using Paint = std::function<void(QPainter&, const QRect&, QIcon::Mode, QIcon::State)>;

    explicit PaintedIcon(Paint paint) : m_paint(std::move(paint)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_paint(*painter, rect, mode, state);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new PaintedIcon(m_paint); }

private:
    Paint m_paint;
};

} // namespace

void paintIcon(QPainter& painter, const QRect& rect, Icon shape, const QColor& color) {
    const QByteArray width = rect.width() < 15 ? "3" : "1.9";
    QSvgRenderer("<svg viewBox='0 0 24 24'><path fill='none' stroke-linecap='round' stroke-linejoin='round' "
                 "stroke-width='" +
                 width + "' stroke='" + color.name().toLatin1() + "' d='" + pathOf(shape) + "'/></svg>")
        .render(&painter, rect);
}

QIcon icon(Icon shape, Tone tone) {
    return QIcon(new PaintedIcon([=](QPainter& painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) {
        const QColor color = colors().of(state == QIcon::On && tone == Tone::Neutral ? Tone::Accent : tone);
        paintIcon(painter, rect, shape, mode == QIcon::Disabled ? colors().tint(Tone::Neutral, 0.45F) : color);
    }));
}

QIcon iconOnAccent(Icon shape) {
    return QIcon(new PaintedIcon([=](QPainter& painter, const QRect& rect, QIcon::Mode mode, QIcon::State) {
        paintIcon(painter, rect, shape, mode == QIcon::Disabled ? colors().muted : colors().onAccent);
    }));
}

void setButtonIcon(QAbstractButton* button, const QIcon& icon) {
    button->setIconSize({20, 15});
    button->setIcon(QIcon(new PaintedIcon([icon](QPainter& painter, const QRect& rect, QIcon::Mode mode, QIcon::State) {
        icon.paint(&painter, QRect(rect.topLeft(), QSize(rect.height(), rect.height())), Qt::AlignCenter, mode);
    })));
}

QIcon toneIcon(Tone tone) {
    constexpr std::array shapes{Icon::Info, Icon::Info, Icon::Passed, Icon::Warning, Icon::Error, Icon::Broken};
    return icon(shapes.at(static_cast<std::size_t>(tone)), tone);
}

QIcon contenderIcon(const std::string& id) {
    return QIcon(new PaintedIcon([id](QPainter& painter, const QRect& rect, QIcon::Mode, QIcon::State) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().contenderColor(id));
        const double radius = rect.height() * 0.3;
        painter.drawEllipse(QRectF(rect).center(), radius, radius);
    }));
}

} // namespace contend::ui
