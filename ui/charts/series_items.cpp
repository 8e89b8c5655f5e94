#include "ui/charts/series_items.h"

#include "ui/charts/thinning.h"

#include <QAreaSeries>
#include <QBarSet>
#include <QChart>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QScatterSeries>

namespace contend::ui {
namespace {

QColor faded(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

/// Of each four points, the one that is outermost by `within`.
template <class Within>
QList<QPointF> outlineOf(const QList<QPointF>& points, Within within) {
    QList<QPointF> outline{points.first()};
    for (qsizetype at = 0; at < points.size(); at += 4) {
        outline.append(std::ranges::max(points.mid(at, 4), within, &QPointF::y));
    }
    return outline << points.last();
}

/// Each item gets all its points before it joins the chart, since Qt Charts lays out anew for every single one.
class ItemMaker {
public:
    ItemMaker(QChart& target, const ChartFrame& frame) : m_target(target), m_frame(frame) {
        for (const Series& series : frame.chart().series) {
            m_marks += series.marks.size();
        }
    }

    void addBars() {
        auto stack = std::make_unique<QHorizontalStackedBarSeries>();
        const qsizetype rows = m_frame.chart().y.names.size();
        for (const Series& series : m_frame.chart().series) {
            if (series.style != Series::Style::Bars) {
                continue;
            }
            QList<qreal> lengths(rows);
            for (const Mark& mark : series.marks) {
                lengths[std::lround(m_frame.y().position(mark.y))] = mark.x;
            }
            auto* set = new QBarSet(series.name);
            set->append(lengths);
            set->setPen(QPen(Qt::transparent, 0));
            set->setBrush(series.color());
            stack->append(set);
        }
        stack->setBarWidth(rows > 6 ? 0.7 : 0.13 + 0.1 * static_cast<double>(rows));
        if (stack->count() > 0) {
            add(stack.release());
        }
    }

    void addMarks(const Series& series) {
        using enum Series::Style;
        const bool crowded = series.marks.size() > 60;
        switch (series.style) {
        case Bars:
            return;
        case Dots:
            return addDots(series, crowded ? 5 : 7, faded(series.color(), 0.6F), Qt::transparent);
        case Rings:
            return addDots(series, 11, Qt::transparent, series.color());
        case Intervals:
            addWhiskers(series, QPen(series.color(), 2.5, Qt::SolidLine, Qt::RoundCap));
            return addDots(series, 11, series.color(), colors().surface);
        case Ticks:
            addWhiskers(series, QPen(faded(colors().text, 0.45F), 1.5));
            for (const Mark& mark : series.marks) {
                addLine({at(mark.x, mark.y - 0.3), at(mark.x, mark.y + 0.3)}, QPen(colors().text, 2));
            }
            return;
        case Rules:
            for (const Mark& mark : series.marks) {
                const double x = m_frame.x().position(mark.x);
                addLine({{x, m_frame.y().low()}, {x, m_frame.y().high()}}, QPen(series.color(), 1.2, Qt::DashLine));
            }
            return;
        case Line:
            addTrend(series, crowded);
            if (!crowded) {
                addDots(series, 8, series.color(), colors().surface);
            }
        }
    }

private:
    [[nodiscard]] QPointF at(double x, double y) const { return {m_frame.x().position(x), m_frame.y().position(y)}; }

    [[nodiscard]] QList<QPointF> pointsOf(const std::vector<const Mark*>& marks, double Mark::* height) const {
        QList<QPointF> points;
        for (const Mark* mark : marks) {
            points.append(at(mark->x, std::isnan(mark->*height) ? mark->y : mark->*height));
        }
        return points;
    }

    /// Its share of what all lines together can have without stalling the window.
    [[nodiscard]] std::size_t stretchesFor(const Series& series) const {
        return std::max<std::size_t>(30, 600 * series.marks.size() / m_marks);
    }

    void add(QAbstractSeries* item) {
        m_target.addSeries(item);
        for (QAbstractAxis* axis : m_target.axes()) {
            item->attachAxis(axis);
        }
    }

    void addLine(const QList<QPointF>& points, const QPen& pen) {
        auto* line = new QLineSeries;
        line->replace(points);
        line->setPen(pen);
        add(line);
    }

    void addDots(const Series& series, double size, const QColor& fill, const QColor& edge) {
        auto* dots = new QScatterSeries;
        dots->setName(series.name);
        QList<QPointF> points;
        for (const Mark& mark : series.marks) {
            points.append(at(mark.x, mark.y));
        }
        dots->replace(points);
        dots->setMarkerSize(size);
        dots->setBrush(fill);
        dots->setPen(edge == Qt::transparent ? QPen(Qt::NoPen) : QPen(edge, 1.5));
        add(dots);
    }

    void addWhiskers(const Series& series, const QPen& pen) {
        for (const Mark& mark : series.marks) {
            if (!std::isnan(mark.low)) {
                addLine({at(mark.low, mark.y), at(mark.high, mark.y)}, pen);
            }
        }
    }

    void addTrend(const Series& series, bool crowded) {
        // The band takes the same points as the line. With points of its own it would look wider than it is.
        const std::vector<const Mark*> marks = thinned(series.marks, stretchesFor(series), &Mark::y);
        const QList<QPointF> line = pointsOf(marks, &Mark::y);
        double travel = 0;
        for (qsizetype at = 1; at < line.size(); ++at) {
            travel += std::abs(line[at].y() - line[at - 1].y());
        }
        const bool jagged = marks.size() < series.marks.size() && travel > 6 * (m_frame.y().high() - m_frame.y().low());
        addBand(marks, series.color(), jagged);
        // A wide pen makes Qt stroke the whole path, which takes long for a jagged one.
        addLine(line, QPen(series.color(), crowded ? 1 : 2));
    }

    /// Filling along a jagged line takes Qt half a second, so there the band goes around it.
    void addBand(const std::vector<const Mark*>& marks, const QColor& color, bool jagged) {
        if (marks.size() < 2 || std::isnan(marks[0]->low)) {
            return;
        }
        auto* band = new QAreaSeries;
        auto* upper = new QLineSeries(band);
        auto* lower = new QLineSeries(band);
        const QList<QPointF> highs = pointsOf(marks, &Mark::high);
        const QList<QPointF> lows = pointsOf(marks, &Mark::low);
        upper->replace(jagged ? outlineOf(highs, std::less()) : highs);
        lower->replace(jagged ? outlineOf(lows, std::greater()) : lows);
        band->setUpperSeries(upper);
        band->setLowerSeries(lower);
        band->setPen(QPen(Qt::NoPen));
        band->setBrush(faded(color, 0.16F));
        add(band);
    }

    QChart& m_target;
    const ChartFrame& m_frame;
    std::size_t m_marks = 0;
};

} // namespace

void addSeriesItems(QChart& target, const ChartFrame& frame) {
    ItemMaker maker(target, frame);
    maker.addBars();
    for (const Series& series : frame.chart().series) {
        if (!series.marks.empty()) {
            maker.addMarks(series);
        }
    }
}

} // namespace contend::ui
