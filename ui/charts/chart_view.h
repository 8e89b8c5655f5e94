#pragma once

#include "ui/charts/chart_frame.h"

#include <QChartView>

namespace contend::ui {

class ChartView : public QChartView {
    Q_OBJECT

public:
    ChartView();

    void showChart(Chart shown);

    [[nodiscard]] const ChartFrame& frame() const { return m_frame; }

    /// With the title above it.
    [[nodiscard]] QByteArray asPng();
    [[nodiscard]] QByteArray asSvg();

    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

signals:
    void markClicked(std::size_t key);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Hit {
        const Series* series = nullptr;
        const Mark* mark = nullptr;
    };

    void invalidate();
    void drawSeries();
    void layOut();
    void paintPicture(QPainter& painter);
    [[nodiscard]] QSize pictureSize() const;
    [[nodiscard]] Hit markAt(QPointF pixel) const;

    ChartFrame m_frame;
    bool m_drawn = false;
};

} // namespace contend::ui
