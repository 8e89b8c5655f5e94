#include "ui/charts/chart_view.h"

#include "ui/charts/series_items.h"
#include "ui/kit/widgets.h"

#include <QBuffer>
#include <QGraphicsLayout>
#include <QSvgGenerator>
#include <QToolTip>
#include <QValueAxis>

namespace contend::ui {
namespace {

constexpr int pictureMargin = 16;
constexpr int pictureTitleHeight = 28;

} // namespace

ChartView::ChartView() : m_frame({}, font()) {
    setRenderHint(QPainter::Antialiasing);
    setInteractive(false);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(240);
    viewport()->setMouseTracking(true);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    for (const Qt::Alignment side : {Qt::AlignBottom, Qt::AlignLeft}) {
        auto* axis = new QValueAxis;
        axis->hide();
        chart()->addAxis(axis, side);
    }
    connect(&theme(), &Theme::changed, this, &ChartView::invalidate);
}

void ChartView::showChart(Chart shown) {
    setAccessibleName(shown.title);
    m_frame = ChartFrame(std::move(shown), font());
    layOut();
    invalidate();
}

void ChartView::invalidate() {
    // Making the items is the slow part, so a chart on a tab that nobody opens never has any.
    m_drawn = false;
    if (isVisible()) {
        drawSeries();
    }
}

void ChartView::drawSeries() {
    if (std::exchange(m_drawn, true)) {
        return;
    }
    chart()->removeAllSeries();
    chart()->axes(Qt::Horizontal).first()->setRange(m_frame.x().low(), m_frame.x().high());
    chart()->axes(Qt::Vertical).first()->setRange(m_frame.y().low(), m_frame.y().high());
    addSeriesItems(*chart(), m_frame);
    viewport()->update();
}

void ChartView::layOut() {
    m_frame.resize(size());
    setMinimumHeight(m_frame.leastHeight());
    chart()->setPlotArea(m_frame.plotArea());
}

void ChartView::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    layOut();
}

void ChartView::showEvent(QShowEvent* event) {
    QChartView::showEvent(event);
    drawSeries();
}

void ChartView::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, colors().surface);
    if (!m_frame.chart().isEmpty()) {
        painter->setRenderHint(QPainter::Antialiasing, false);
        m_frame.paintGrid(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
    }
}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (m_frame.chart().isEmpty()) {
        painter->setPen(colors().muted);
        painter->drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No passed sample gives a figure to draw."));
    } else {
        m_frame.paintText(*painter);
    }
}

ChartView::Hit ChartView::markAt(QPointF pixel) const {
    Hit hit;
    double nearest = 12;
    const std::vector<Series>& all = m_frame.chart().series;
    for (std::size_t series = 0; series < all.size(); ++series) {
        for (std::size_t mark = 0; mark < all[series].marks.size(); ++mark) {
            const QPointF offset = pixel - m_frame.pixelOf(series, mark);
            const Series::Style style = all[series].style;
            // Of the bars in a stack, the first that ends beyond the pointer is the one under it.
            if (style == Series::Style::Bars && offset.x() <= 0 && std::abs(offset.y()) < 10) {
                return {&all[series], &all[series].marks[mark]};
            }
            const double distance =
                style == Series::Style::Rules ? 8 + std::abs(offset.x()) : std::hypot(offset.x(), offset.y());
            if (distance < nearest) {
                nearest = distance;
                hit = {&all[series], &all[series].marks[mark]};
            }
        }
    }
    return hit;
}

bool ChartView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Hit hit = markAt(help->pos());
        QToolTip::showText(
            help->globalPos(),
            hit.mark == nullptr ? QString() : plainToolTip(m_frame.chart().toolTip(*hit.series, *hit.mark)), this);
        return true;
    }
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        const Hit hit = markAt(mouse->position());
        const bool leadsOn = hit.mark != nullptr && hit.mark->key != Mark::noKey;
        viewport()->setCursor(leadsOn ? Qt::PointingHandCursor : Qt::ArrowCursor);
        if (leadsOn && mouse->button() == Qt::LeftButton) {
            emit markClicked(std::size_t{hit.mark->key});
        }
        return true;
    }
    // The wheel belongs to the page around the chart.
    return event->type() != QEvent::Wheel && QChartView::viewportEvent(event);
}

QSize ChartView::pictureSize() const {
    return size() + QSize(2 * pictureMargin, 2 * pictureMargin + pictureTitleHeight);
}

void ChartView::paintPicture(QPainter& painter) {
    drawSeries();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, pictureSize()), colors().surface);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(colors().text);
    painter.drawText(QRect(pictureMargin, pictureMargin, width(), pictureTitleHeight), 0, m_frame.chart().title);
    render(&painter, QRectF(QPointF(pictureMargin, pictureMargin + pictureTitleHeight), size()));
}

QByteArray ChartView::asPng() {
    QImage image(pictureSize() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    {
        QPainter painter(&image);
        paintPicture(painter);
    }
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data();
}

QByteArray ChartView::asSvg() {
    QBuffer bytes;
    QSvgGenerator generator;
    generator.setOutputDevice(&bytes);
    generator.setResolution(logicalDpiX());
    generator.setSize(pictureSize());
    generator.setViewBox(QRect({}, pictureSize()));
    {
        QPainter painter(&generator);
        paintPicture(painter);
    }
    return bytes.data();
}

} // namespace contend::ui
