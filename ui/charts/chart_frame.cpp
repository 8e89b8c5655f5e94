#include "ui/charts/chart_frame.h"

#include <QCoreApplication>
#include <QPainter>

namespace contend::ui {
namespace {

constexpr double textGap = 8;
constexpr double swatchWidth = 16;

QString titleOf(const Axis& axis, const Ruler& ruler) {
    return ruler.isLogarithmic() && axis.kind != Axis::Kind::Ratio
               ? QCoreApplication::translate("Chart", "%1, log scale").arg(axis.title)
               : axis.title;
}

} // namespace

ChartFrame::ChartFrame(Chart chart, const QFont& font) : m_chart(std::move(chart)), m_font(font), m_metrics(font) {
    std::vector<double> xs;
    std::vector<double> ys;
    std::map<double, double> stacks;
    for (const Series& series : m_chart.series) {
        std::vector<double>& ends = m_ends.emplace_back();
        for (const Mark& mark : series.marks) {
            ends.push_back(series.style == Series::Style::Bars ? stacks[mark.y] += mark.x : mark.x);
            xs.push_back(ends.back());
            ys.push_back(mark.y);
            std::vector<double>& along = series.style == Series::Style::Line ? ys : xs;
            along.insert(along.end(), {mark.low, mark.high});
        }
    }
    m_x = Ruler(m_chart.x, std::move(xs), false);
    m_y = Ruler(m_chart.y, std::move(ys), true);
}

int ChartFrame::leastHeight() const {
    const double line = m_metrics.height();
    const double legend = m_legend.empty() ? 0 : m_legend.back().place.bottom();
    const auto rows = static_cast<double>(m_chart.y.names.size());
    return qRound(legend + line * 3.5 + (hasRows() ? rows * line * (rows > 6 ? 1.3 : 1.9) : line * 7));
}

void ChartFrame::placeLegend(double width) {
    m_legend.clear();
    QPointF next;
    for (std::size_t place = 0; place < m_chart.series.size(); ++place) {
        if (!m_chart.series[place].inLegend) {
            continue;
        }
        const QString text = m_metrics.elidedText(m_chart.series[place].name, Qt::ElideMiddle, 190);
        const QSizeF size(swatchWidth + m_metrics.horizontalAdvance(text) + 2 * textGap, m_metrics.height() + 3);
        if (next.x() > 0 && next.x() + size.width() > width) {
            next = {0, next.y() + size.height()};
        }
        m_legend.push_back({place, text, {next, size}});
        next.rx() += size.width();
    }
}

void ChartFrame::resize(QSizeF size) {
    m_size = size;
    placeLegend(size.width());
    const double line = m_metrics.height();
    const double top = (m_legend.empty() ? 0 : m_legend.back().place.bottom()) + (hasRows() ? 4 : line + textGap);
    m_plot = QRectF(0, top, size.width(), std::max(10.0, size.height() - top - 2 * line - textGap));
    double left = 0;
    for (const Ruler::Tick& tick : yTicks()) {
        left = std::max(left, std::min(m_metrics.horizontalAdvance(tick.label) + 1, size.width() * 0.36));
    }
    double right = 3 * textGap;
    for (const Series& series : m_chart.series) {
        for (const Mark& mark : series.marks) {
            const bool beside = hasRows() && !mark.label.isEmpty();
            right = std::max(right, beside ? m_metrics.horizontalAdvance(mark.label) + 1.5 * textGap : 0);
        }
    }
    m_plot.setLeft(left + textGap);
    m_plot.setWidth(std::max(10.0, size.width() - right - m_plot.left()));
}

QPointF ChartFrame::pixelAt(double xPosition, double yPosition) const {
    return {m_plot.left() + (xPosition - m_x.low()) / (m_x.high() - m_x.low()) * m_plot.width(),
            m_plot.bottom() - (yPosition - m_y.low()) / (m_y.high() - m_y.low()) * m_plot.height()};
}

QPointF ChartFrame::pixelOf(std::size_t series, std::size_t mark) const {
    const double value = m_chart.series[series].marks[mark].y;
    return pixelAt(m_x.position(m_ends[series][mark]), std::isnan(value) ? m_y.high() : m_y.position(value));
}

std::vector<Ruler::Tick> ChartFrame::xTicks() const {
    const double each =
        m_chart.x.names.empty() ? 4.5 * m_metrics.height() : m_metrics.horizontalAdvance(m_chart.x.names[0]) + 20;
    return m_x.ticks(static_cast<int>(m_plot.width() / each));
}

std::vector<Ruler::Tick> ChartFrame::yTicks() const {
    return m_y.ticks(static_cast<int>(m_plot.height() / (2 * m_metrics.height())));
}

void ChartFrame::paintGrid(QPainter& painter) const {
    painter.setPen(QPen(colors().raised, 1));
    for (const Ruler::Tick& tick : xTicks()) {
        painter.drawLine(QLineF(pixelAt(tick.position, m_y.low()), pixelAt(tick.position, m_y.high())));
    }
    for (const Ruler::Tick& tick : hasRows() ? std::vector<Ruler::Tick>() : yTicks()) {
        painter.drawLine(QLineF(pixelAt(m_x.low(), tick.position), pixelAt(m_x.high(), tick.position)));
    }
    painter.setPen(QPen(colors().border, 1));
    painter.drawLine(m_plot.bottomLeft(), m_plot.bottomRight());
    if (m_chart.x.kind == Axis::Kind::Ratio) {
        painter.setPen(QPen(colors().muted, 1));
        painter.drawLine(QLineF(pixelAt(0, m_y.low()), pixelAt(0, m_y.high())));
    }
}

void ChartFrame::paintText(QPainter& painter) const {
    const double line = m_metrics.height();
    painter.setFont(m_font);
    painter.setPen(hasRows() ? colors().text : colors().muted);
    for (const Ruler::Tick& tick : yTicks()) {
        const QRectF place(0, pixelAt(0, tick.position).y() - line / 2, m_plot.left() - textGap, line);
        painter.drawText(place, Qt::AlignRight, m_metrics.elidedText(tick.label, Qt::ElideMiddle, place.width()));
    }
    painter.setPen(colors().muted);
    double taken = 0;
    for (const Ruler::Tick& tick : xTicks()) {
        const double width = m_metrics.horizontalAdvance(tick.label);
        const double left = pixelAt(tick.position, 0).x() - width / 2;
        if (left >= taken && left + width <= m_size.width()) {
            painter.drawText(QPointF(left, m_plot.bottom() + line + 1), tick.label);
            taken = left + width + textGap;
        }
    }
    const QString title = m_metrics.elidedText(titleOf(m_chart.x, m_x), Qt::ElideRight, m_size.width());
    const double width = m_metrics.horizontalAdvance(title);
    painter.drawText(QPointF(std::max(0.0, std::min(m_plot.center().x() - width / 2, m_size.width() - width)),
                             m_plot.bottom() + 2 * line + 3),
                     title);
    if (!hasRows()) {
        painter.drawText(QPointF(0, m_plot.top() - textGap), titleOf(m_chart.y, m_y));
    }
    paintLegend(painter);
    paintLabels(painter);
}

void ChartFrame::paintLegend(QPainter& painter) const {
    for (const LegendEntry& entry : m_legend) {
        const Series& series = m_chart.series[entry.series];
        const QPointF centre(entry.place.left() + 6, entry.place.center().y());
        painter.setPen(QPen(series.color(), 1.5));
        painter.setBrush(series.style == Series::Style::Rings ? QBrush() : series.color());
        if (series.style == Series::Style::Ticks || series.style == Series::Style::Rules) {
            painter.drawLine(centre - QPointF(0, 6), centre + QPointF(0, 6));
        } else {
            painter.drawEllipse(centre, 3.5, 3.5);
        }
        painter.setPen(colors().muted);
        painter.drawText(entry.place.adjusted(swatchWidth, 0, 0, 0), Qt::AlignVCenter, entry.text);
    }
}

void ChartFrame::paintLabels(QPainter& painter) const {
    QList<QRectF> taken;
    for (std::size_t series = 0; series < m_chart.series.size(); ++series) {
        const Series& owner = m_chart.series[series];
        painter.setPen(owner.style == Series::Style::Rules ? owner.color() : colors().text);
        for (std::size_t mark = 0; mark < owner.marks.size(); ++mark) {
            const QString& label = owner.marks[mark].label;
            if (label.isEmpty()) {
                continue;
            }
            const QPointF anchor = pixelOf(series, mark);
            QRectF place(anchor.x() + 6, anchor.y() - (hasRows() ? m_metrics.height() / 2 : 0),
                         m_metrics.horizontalAdvance(label) + 1, m_metrics.height());
            if (place.right() > m_size.width() || (hasRows() && owner.style != Series::Style::Bars)) {
                place.moveRight(hasRows() ? m_size.width() : anchor.x() - 6);
            }
            // What finds no room is still in the tooltip and the table.
            if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); })) {
                painter.drawText(place, label);
                taken.append(place);
            }
        }
    }
}

} // namespace contend::ui
