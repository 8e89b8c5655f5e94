#include "ui/run/round_grid.h"

#include "ui/kit/ruled_cell.h"
#include "ui/kit/widgets.h"

#include <QPainter>
#include <QScrollBar>

namespace contend::ui {
namespace {

constexpr int markSize = 14;
constexpr int markStep = markSize + 2;
constexpr int leastMarkStep = 8;

std::size_t plannedRounds(const RunHead& head) {
    return head.suite.automatic ? 1 : head.warmup + head.suite.repetitions;
}

class RoundMarks : public RuledCell {
public:
    RoundMarks(const RoundGridModel& model, QObject* parent) : RuledCell(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.column() == 0 || m_model.whyUnsupported(index) != nullptr) {
            return RuledCell::paint(painter, option, index);
        }
        paintGround(*painter, option, {});
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintMarks(*painter, option, index);
        painter->restore();
    }

private:
    void paintMarks(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const RoundGridModel::Cell& cell = m_model.cellAt(index);
        const std::size_t done = cell.samples.size();
        const std::size_t begun = done + (m_model.isRunning(index) ? 1 : 0);
        const std::size_t planned = std::max(begun, plannedRounds(m_model.log().head));
        QRect room = option.rect.adjusted(8, 0, -6, -1);
        const int step =
            std::clamp(room.width() / static_cast<int>(std::max<std::size_t>(planned, 1)), leastMarkStep, markStep);
        // Where the rounds do not fit, the newest are drawn, and a count stands for them all.
        if (std::cmp_greater(planned, room.width() / step)) {
            const QString count =
                cell.passed == done ? QString::number(done) : QString("%1/%2").arg(cell.passed).arg(done);
            painter.setPen(cell.passed == done ? colors().muted : colors().bad);
            painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, count);
            room.setRight(room.right() - option.fontMetrics.horizontalAdvance(count.leftJustified(3, '0')) - 2);
        }
        const auto fitting = static_cast<std::size_t>(std::max(0, room.width() / step));
        const std::size_t first = begun - std::min(begun, fitting);
        QRectF place(room.left(), room.center().y() - markSize / 2.0 + 1, step - 2, markSize);
        for (std::size_t round = first; round < std::min(planned, first + fitting); ++round, place.translate(step, 0)) {
            if (round < done) {
                paintSample(painter, place, m_model.log().samples[cell.samples[round]]);
            } else {
                painter.setPen(round < begun ? QPen(colors().accent, 2) : QPen(colors().border, 1));
                painter.setBrush(Qt::NoBrush);
                painter.drawRoundedRect(place.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
            }
        }
    }

    static void paintSample(QPainter& painter, const QRectF& place, const Sample& sample) {
        const Tone tone = sample.warmup && sample.passed ? Tone::Neutral : toneOf(endingOf(sample));
        const bool calm = sample.passed || sample.skipped;
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().tint(tone, calm ? 0.24F : 1));
        painter.drawRoundedRect(place, 3, 3);
        QFont font = painter.font();
        font.setPixelSize(std::min(12, static_cast<int>(place.width()) + 1));
        painter.setFont(font);
        painter.setPen(calm ? colors().of(tone) : colors().surface);
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, glyphOf(toneOf(endingOf(sample))));
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto rounds = static_cast<int>(std::clamp<std::size_t>(plannedRounds(m_model.log().head), 5, 30));
        return index.column() == 0 ? RuledCell::sizeHint(option, index) : QSize(rounds * 12 + 14, markStep);
    }

    const RoundGridModel& m_model;
};

} // namespace

RoundGrid::RoundGrid() {
    named(this, "roundGrid", tr("Rounds of each case and contender"));
    setModel(&m_model);
    setItemDelegate(new RoundMarks(m_model, this));
    setSelectionBehavior(SelectItems);
    const auto choose = [this](const QModelIndex& index) {
        const auto contender = ContenderIndex(static_cast<std::size_t>(index.column() - 1));
        emit cellChosen(CaseIndex(static_cast<std::size_t>(index.row())),
                        index.column() > 0 ? std::optional(contender) : std::nullopt);
    };
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this](int /*action*/) {
        const int top = verticalScrollBar()->sliderPosition();
        m_following = top <= m_newestCase && m_newestCase <= top + verticalScrollBar()->pageStep();
    });
    connect(this, &QTableView::clicked, this, choose);
    connect(this, &QTableView::activated, this, choose);
}

void RoundGrid::setLog(std::shared_ptr<const SampleLog> log) {
    m_model.setLog(std::move(log));
    m_newestCase = 0;
    m_following = true;
    fitColumns();
}

void RoundGrid::catchUp(const std::vector<std::size_t>& amended) {
    m_model.catchUp(amended);
    if (m_model.log().samples.empty()) {
        return;
    }
    const auto newest = static_cast<int>(m_model.log().samples.back().caseIndex.value);
    if (std::exchange(m_newestCase, newest) != newest && m_following) {
        scrollTo(m_model.index(std::min(newest + 1, m_model.rowCount() - 1), std::max(0, columnAt(0))));
    }
}

} // namespace contend::ui
