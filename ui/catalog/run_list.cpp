#include "ui/catalog/run_list.h"

#include "ui/catalog/run_catalog.h"
#include "ui/kit/widgets.h"

#include <QEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace contend::ui {
namespace {

class TwoLines : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QStyle* style = item.widget->style();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool chosen = item.state.testFlag(QStyle::State_Selected) || item.checkState == Qt::Checked;
        painter->setPen(item.state.testFlag(QStyle::State_HasFocus) ? QPen(colors().accent) : Qt::NoPen);
        painter->setBrush(chosen ? colors().selection : QBrush());
        painter->drawRoundedRect(QRectF(item.rect).adjusted(0.5, 1.5, -0.5, -1.5), 6, 6);
        QRect text = item.rect.adjusted(10, 6, -8, -6);
        if (item.features.testFlag(QStyleOptionViewItem::HasCheckIndicator)) {
            QStyleOptionViewItem box = item;
            box.rect = style->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &item, item.widget);
            box.state |= item.checkState == Qt::Checked ? QStyle::State_On : QStyle::State_Off;
            style->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &box, painter, item.widget);
            text.setLeft(box.rect.right() + 9);
        }
        if (!item.icon.isNull()) {
            item.icon.paint(painter, QRect(text.right() - 16, text.center().y() - 8, 16, 16));
            text.setRight(text.right() - 22);
        }
        painter->setPen(colors().text);
        painter->drawText(text, Qt::AlignTop, item.fontMetrics.elidedText(item.text, Qt::ElideMiddle, text.width()));
        painter->setPen(colors().muted);
        const QString subtitle = index.data(RunCatalog::SubtitleRole).toString().simplified();
        painter->drawText(text, Qt::AlignBottom, item.fontMetrics.elidedText(subtitle, Qt::ElideRight, text.width()));
        painter->restore();
    }

    /// A click anywhere on a run ticks it, not only on its box.
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        if (event->type() == QEvent::MouseButtonRelease && index.flags().testFlag(Qt::ItemIsUserCheckable)) {
            return model->setData(index, index.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                                  Qt::CheckStateRole);
        }
        return QStyledItemDelegate::editorEvent(event, model, option, index);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, option.fontMetrics.height() * 2 + 15};
    }
};

} // namespace

RunList::RunList(const char* objectName, QAbstractItemModel* model) {
    named(withRole(this, "side"), objectName, tr("Runs"));
    setItemDelegate(new TwoLines(this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(model);
}

QWidget* RunList::inPane(const QString& heading) {
    QToolButton* open = iconButton(Icon::Open, tr("Open run files"));
    connect(open, &QToolButton::clicked, this, &RunList::openRequested);
    QHBoxLayout* header = row({plainLabel(heading, "heading"), nullptr, open});
    header->setContentsMargins(10, 2, 0, 2);
    QFrame* pane = framed(column({framed(header), this}, 6, 4));
    pane->setMinimumWidth(190);
    return pane;
}

} // namespace contend::ui
