#pragma once

#include "ui/charts/ruler.h"

#include <QFontMetricsF>
#include <QRectF>

namespace contend::ui {

/// Lays a chart out, and paints all its text. Qt Charts would read users' names as HTML, and cut them to dots.
class ChartFrame {
public:
    ChartFrame(Chart chart, const QFont& font);

    void resize(QSizeF size);

    [[nodiscard]] const Chart& chart() const { return m_chart; }

    [[nodiscard]] const Ruler& x() const { return m_x; }

    [[nodiscard]] const Ruler& y() const { return m_y; }

    [[nodiscard]] QRectF plotArea() const { return m_plot; }

    /// At which every row has room.
    [[nodiscard]] int leastHeight() const;
    /// For a bar, where it ends in its stack.
    [[nodiscard]] QPointF pixelOf(std::size_t series, std::size_t mark) const;

    void paintGrid(QPainter& painter) const;
    void paintText(QPainter& painter) const;

private:
    [[nodiscard]] QPointF pixelAt(double xPosition, double yPosition) const;
    [[nodiscard]] std::vector<Ruler::Tick> xTicks() const;
    [[nodiscard]] std::vector<Ruler::Tick> yTicks() const;

    [[nodiscard]] bool hasRows() const { return m_chart.y.kind == Axis::Kind::Names; }

    void placeLegend(double width);
    void paintLegend(QPainter& painter) const;
    void paintLabels(QPainter& painter) const;

    struct LegendEntry {
        std::size_t series = 0;
        QString text;
        QRectF place;
    };

    Chart m_chart;
    QFont m_font;
    QFontMetricsF m_metrics;
    std::vector<std::vector<double>> m_ends; ///< The x of each mark, with bars stacked.
    Ruler m_x;
    Ruler m_y;
    QSizeF m_size;
    QRectF m_plot;
    std::vector<LegendEntry> m_legend;
};

} // namespace contend::ui
