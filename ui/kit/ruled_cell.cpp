#include "ui/kit/ruled_cell.h"

#include "ui/kit/theme.h"

#include <QPainter>

namespace contend::ui {

namespace {

constexpr int cellPadding = 8;
constexpr int cellIconRoom = 20;

/// No cell is wide enough for more, and laying out a long text is slow.
QString lineOf(const QModelIndex& index) {
    const QString text = index.data().toString().replace('\n', ' ');
    return text.size() > 400 ? text.left(200) + u'…' + text.right(200) : text;
}

} // namespace

void RuledCell::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    paintGround(*painter, option, index.data(Qt::BackgroundRole).value<QBrush>());
    QRect room = option.rect.adjusted(cellPadding, 0, -cellPadding, -1);
    if (const auto dot = index.data(Qt::DecorationRole).value<QIcon>(); !dot.isNull()) {
        dot.paint(painter, QRect(room.left() - 2, room.center().y() - 7, 16, 16));
        room.setLeft(room.left() + cellIconRoom - 2);
    }
    const QVariant color = index.data(Qt::ForegroundRole);
    painter->setPen(color.isValid() ? color.value<QBrush>().color() : colors().text);
    painter->drawText(room, index.data(Qt::TextAlignmentRole).toInt() | Qt::AlignVCenter | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(lineOf(index), option.textElideMode, room.width()));
}

QSize RuledCell::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int margins = 2 * cellPadding + 1 + (index.data(Qt::DecorationRole).isValid() ? cellIconRoom : 0);
    return {option.fontMetrics.horizontalAdvance(lineOf(index)) + margins, option.fontMetrics.height()};
}

void RuledCell::paintGround(QPainter& painter, const QStyleOptionViewItem& option, const QBrush& background) {
    const QRect below = option.rect.adjusted(0, option.rect.height() - 1, 0, 0);
    painter.fillRect(option.rect,
                     option.state.testFlag(QStyle::State_Selected) ? QBrush(colors().selection) : background);
    painter.fillRect(below, option.state.testFlag(QStyle::State_HasFocus) ? colors().accent : colors().raised);
}

} // namespace contend::ui
