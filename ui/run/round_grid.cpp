#include "ui/run/round_grid.h"

#include "ui/kit/ruled_cell.h"
#include "ui/kit/widgets.h"

#include <QHeaderView>
#include <QPainter>

namespace contend::ui {
namespace {

constexpr int markSize = 14;
constexpr int markStep = markSize + 2;

class RoundMarks : public RuledCell {
public:
    RoundMarks(const RoundGridModel& model, QObject* parent) : RuledCell(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.column() == 0 || m_model.whyUnsupported(index) != nullptr) {
            QStyleOptionViewItem text = option;
            text.palette.setColor(QPalette::Text, index.column() == 0 ? colors().text : colors().muted);
            return RuledCell::paint(painter, text, index);
        }
        paintGround(*painter, option, {});
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintMarks(*painter, option, index);
        painter->restore();
    }

private:
    void paintMarks(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const RunHead& head = m_model.log().head;
        const RoundGridModel::Cell& cell = m_model.cellAt(index);
        const std::size_t done = cell.samples.size();
        const std::size_t begun = done + (m_model.isRunning(index) ? 1 : 0);
        const std::size_t planned =
            std::max<std::size_t>(begun, head.suite.automatic ? 1 : head.warmup + head.suite.repetitions);
        QRect room = option.rect.adjusted(8, 0, -6, -1);
        // Where the rounds do not fit, the newest are drawn, and a count stands for them all.
        if (done > 0 && std::cmp_greater(planned, room.width() / markStep)) {
            const QString count =
                cell.passed == done ? QString::number(done) : QString("%1/%2").arg(cell.passed).arg(done);
            painter.setPen(cell.passed == done ? colors().muted : colors().bad);
            painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, count);
            room.setRight(
                room.right() -
                std::max(option.fontMetrics.horizontalAdvance(count), option.fontMetrics.horizontalAdvance("000")) - 2);
        }
        const auto fitting = static_cast<std::size_t>(std::max(0, room.width() / markStep));
        const std::size_t first = begun - std::min(begun, fitting);
        QRectF place(room.left(), room.center().y() - markSize / 2.0 + 1, markSize, markSize);
        for (std::size_t round = first; round < std::min(planned, first + fitting);
             ++round, place.translate(markStep, 0)) {
            if (round < done) {
                paintSample(painter, place, m_model.log().samples[cell.samples[round]]);
            } else {
                painter.setPen(round < begun ? QPen(colors().accent, 2) : QPen(colors().border, 1));
                painter.setBrush(Qt::NoBrush);
                painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), 3, 3);
            }
        }
    }

    static void paintSample(QPainter& painter, const QRectF& place, const Sample& sample) {
        const Tone tone = sample.warmup && sample.passed ? Tone::Neutral : toneOf(endingOf(sample));
        const bool calm = sample.passed || sample.skipped;
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().tint(tone, calm ? 0.2F : 1));
        painter.drawRoundedRect(place, 3, 3);
        painter.setPen(calm ? colors().of(tone) : colors().surface);
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, glyphOf(toneOf(endingOf(sample))));
    }

    const RoundGridModel& m_model;
};

} // namespace

RoundGrid::RoundGrid() {
    named(this, "roundGrid", tr("Rounds of each case and contender"));
    setModel(&m_model);
    setItemDelegate(new RoundMarks(m_model, this));
    setSelectionBehavior(SelectItems);
    setTextElideMode(Qt::ElideMiddle);
    const auto choose = [this](const QModelIndex& index) {
        const auto contender = ContenderIndex(static_cast<std::size_t>(index.column() - 1));
        emit cellChosen(CaseIndex(static_cast<std::size_t>(index.row())),
                        index.column() > 0 ? std::optional(contender) : std::nullopt);
    };
    connect(this, &QTableView::clicked, this, choose);
    connect(this, &QTableView::activated, this, choose);
}

void RoundGrid::setLog(std::shared_ptr<const SampleLog> log) {
    m_model.setLog(std::move(log));
    m_newestCase = 0;
    m_nameWidth = sizeHintForColumn(0);
    shareWidth();
}

void RoundGrid::catchUp(const std::vector<std::size_t>& amended) {
    m_model.catchUp(amended);
    if (m_model.log().samples.empty()) {
        return;
    }
    const int before = rowViewportPosition(m_newestCase);
    const auto newest = static_cast<int>(m_model.log().samples.back().caseIndex.value);
    if (std::exchange(m_newestCase, newest) != newest && before >= 0 && before < viewport()->height()) {
        scrollTo(m_model.index(std::min(newest + 1, m_model.rowCount() - 1), std::max(0, columnAt(0))));
    }
}

void RoundGrid::resizeEvent(QResizeEvent* event) {
    TableView::resizeEvent(event);
    shareWidth();
}

void RoundGrid::shareWidth() {
    const int names = std::min(std::max(m_nameWidth, 90), viewport()->width() / 3);
    const int each = std::max(7 * markStep, (viewport()->width() - names) / std::max(1, m_model.columnCount() - 1));
    for (int column = 0; column < m_model.columnCount(); ++column) {
        setColumnWidth(column, column == 0 ? names : each);
    }
}

} // namespace contend::ui
