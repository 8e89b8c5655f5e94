#include "ui/kit/wrapped_header.h"

#include "ui/kit/icons.h"

#include <QPainter>

namespace contend::ui {
namespace {

constexpr int headerPadding = 8;
constexpr int headerIconRoom = 18;

} // namespace

WrappedHeader::WrappedHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
    setSectionsClickable(true);
    setResizeContentsPrecision(40);
}

QString WrappedHeader::titleOf(int section) const {
    return model()->headerData(section, Qt::Horizontal).toString().simplified();
}

int WrappedHeader::margins(int section) const {
    return 2 * headerPadding +
           (model()->headerData(section, Qt::Horizontal, Qt::DecorationRole).isValid() ? headerIconRoom : 0);
}

QStringList WrappedHeader::twoLines(const QString& title) const {
    // A name has no spaces to break at, so a long one may also break after its punctuation.
    const QString breaks = title.size() > 20 ? " -_/[," : " ";
    qsizetype best = 0;
    for (qsizetype place = 1; place < title.size(); ++place) {
        if (breaks.contains(title[place - 1]) &&
            std::abs(2 * place - title.size()) < std::abs(2 * best - title.size())) {
            best = place;
        }
    }
    return best == 0 ? QStringList{title} : QStringList{title.left(best).trimmed(), title.mid(best).trimmed()};
}

int WrappedHeader::widthFor(int section, bool wrapped) const {
    int widest = 0;
    for (const QString& line : wrapped ? twoLines(titleOf(section)) : QStringList{titleOf(section)}) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(line));
    }
    return widest + margins(section) + 1;
}

QSize WrappedHeader::sizeHint() const {
    int lines = 0;
    for (int section = 0; section < count() && lines < 2; ++section) {
        if (!isSectionHidden(section) && !titleOf(section).isEmpty()) {
            lines = widthFor(section, false) > sectionSize(section) ? 2 : 1;
        }
    }
    return {0, lines == 0 ? 0 : lines * fontMetrics().height() + 12};
}

void WrappedHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    painter->fillRect(rect, colors().surface);
    painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), colors().border);
    const int room = rect.width() - margins(section);
    QStringList lines =
        widthFor(section, false) > rect.width() ? twoLines(titleOf(section)) : QStringList{titleOf(section)};
    int widest = 0;
    for (QString& line : lines) {
        line = fontMetrics().elidedText(line, &line == &lines.first() ? Qt::ElideRight : Qt::ElideLeft, room);
        widest = std::max(widest, fontMetrics().horizontalAdvance(line));
    }
    const auto given =
        Qt::Alignment::fromInt(model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt());
    const Qt::Alignment side = given & Qt::AlignHorizontal_Mask;
    const QRect text = QStyle::alignedRect(Qt::LeftToRight, side, {widest + 1, rect.height() - 7},
                                           rect.adjusted(margins(section) - headerPadding, 0, -headerPadding, 0));
    const int lastLine = text.bottom() - fontMetrics().height() / 2;
    const auto dot = model()->headerData(section, Qt::Horizontal, Qt::DecorationRole).value<QIcon>();
    dot.paint(painter, QRect(text.left() - headerIconRoom, lastLine - 7, 16, 16));
    const bool sorted = isSortIndicatorShown() && sortIndicatorSection() == section;
    painter->setPen(sorted ? colors().accent : colors().muted);
    painter->drawText(text, static_cast<int>((side | Qt::AlignBottom).toInt()), lines.join('\n'));
    if (sorted) {
        paintIcon(*painter, QRect(std::min(text.right() + 1, rect.right() - 8), lastLine - 3, 9, 9),
                  sortIndicatorOrder() == Qt::AscendingOrder ? Icon::Up : Icon::Down, colors().accent);
    }
}

} // namespace contend::ui
