#pragma once

#include <QStyledItemDelegate>

namespace contend::ui {

/// Pads each cell as the header is padded, and rules a line below it.
class RuledCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    static void paintGround(QPainter& painter, const QStyleOptionViewItem& option, const QBrush& background);
};

} // namespace contend::ui
