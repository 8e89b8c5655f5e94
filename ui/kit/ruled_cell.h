#pragma once

#include <QStyledItemDelegate>

namespace contend::ui {

/// A cell of plain text with a rule below it. It bypasses the style sheet, which costs several times as much as the
/// drawing, and a live table draws while contenders are timed.
class RuledCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    static void paintGround(QPainter& painter, const QStyleOptionViewItem& option, const QBrush& background);
};

} // namespace contend::ui
