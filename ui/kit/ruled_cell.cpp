#include "ui/kit/ruled_cell.h"

#include "ui/kit/theme.h"

#include <QPainter>

namespace contend::ui {

void RuledCell::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    paintGround(*painter, cell, cell.backgroundBrush);
    cell.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
    cell.backgroundBrush = {};
    cell.rect.adjust(5, 0, -5, 0);
    cell.widget->style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
}

QSize RuledCell::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return QStyledItemDelegate::sizeHint(option, index) + QSize(12, 0);
}

void RuledCell::paintGround(QPainter& painter, const QStyleOptionViewItem& option, const QBrush& background) {
    const QRect below = option.rect.adjusted(0, option.rect.height() - 1, 0, 0);
    painter.fillRect(option.rect,
                     option.state.testFlag(QStyle::State_Selected) ? QBrush(colors().selection) : background);
    painter.fillRect(below, option.state.testFlag(QStyle::State_HasFocus) ? colors().accent : colors().raised);
}

} // namespace contend::ui
