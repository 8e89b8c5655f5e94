#include "ui/compare/interval_cell.h"

#include "core/report/wording.h"

#include <QPainter>

namespace contend::ui {

void IntervalCell::setComparison(const Comparison* comparison) {
    m_comparison = comparison;
    // One wide interval must not shrink all the others to dots, so the estimates set the scale.
    m_reach = std::log(1.2);
    for (const ComparisonRow& row : comparison->rows) {
        if (row.ratio.known()) {
            m_reach = std::max(m_reach, 1.3 * std::abs(std::log(row.ratio.value)));
        }
    }
}

void IntervalCell::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    paintGround(*painter, option, {});
    const ComparisonRow& row = m_comparison->rows.at(m_view->sourceRow(index.row()));
    const QRectF room = QRectF(option.rect).adjusted(10, 0, -10, -1);
    const double reach = m_comparison->metric.better == Better::Lower ? -m_reach : m_reach;
    const auto at = [&](double ratio) {
        return QPointF(room.center().x() + std::clamp(std::log(ratio) / reach, -1.0, 1.0) * room.width() / 2,
                       room.center().y());
    };
    painter->fillRect(QRect(qRound(at(1).x()), option.rect.top(), 1, option.rect.height()),
                      colors().tint(Tone::Neutral, 0.6F));
    if (!row.ratio.known()) {
        return;
    }
    const bool decided = row.change == Change::Worse || row.change == Change::Better;
    const QColor color = decided ? colors().of(toneOf(cellOf(row.change).tone)) : colors().muted;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(color, 2, row.ratio.rough ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(at(row.ratio.low), at(row.ratio.high));
    painter->setPen(QPen(color, 1.5));
    painter->setBrush(decided ? color : colors().surface);
    painter->drawEllipse(at(row.ratio.value), 3.5, 3.5);
    painter->restore();
}

QSize IntervalCell::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {130, option.fontMetrics.height()};
}

} // namespace contend::ui
