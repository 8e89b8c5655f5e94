#include "ui/compare/changes_tab.h"

#include "core/record/answer_diff.h"
#include "ui/charts/sample_charts.h"
#include "ui/kit/banner.h"

namespace contend::ui {
namespace {

Chart bothRunsChart(const Contrast& contrast, const ComparisonRow& row) {
    const Run& candidate = contrast.candidate->run;
    const Metric& metric = contrast.comparison.metric;
    Chart chart = chartOf(candidate.publishable() ? contrast.baseline->run : candidate,
                          ChangesTab::tr("%1 on %2").arg(qt(row.contender), qt(row.caseId)),
                          axisOf(metric, Axis::Kind::Spread), {Axis::Kind::Names, ChangesTab::tr("Run")});
    const auto add = [&](const OpenRun& opened, const ComparisonRow::Side& side, const Series& look) {
        const std::optional<std::size_t> place = opened.run.metricNamed(metric.name);
        for (const Distribution& each :
             place ? distributionsOf(opened.grid, side.caseIndex, *place, mostDots / 2) : std::vector<Distribution>()) {
            if (each.summary.contender == side.summary.contender) {
                addSampleRow(chart, look, each, false);
            }
        }
    };
    add(*contrast.baseline, row.baseline, {.name = ChangesTab::tr("Baseline")});
    add(*contrast.candidate, row.candidate, {.name = ChangesTab::tr("Candidate"), .contender = row.contender});
    return chart;
}

std::vector<Passage> answerChanges(const Contrast& contrast, const ComparisonRow& row) {
    constexpr std::size_t mostLines = 300;
    const auto lines = diffAnswers(contrast.baseline->grid, contrast.candidate->grid, row);
    if (!lines) {
        return {{describe(lines.error()), Passage::Style::Prose, Tone::Bad}};
    }
    std::vector<Passage> passages;
    for (const DiffLine& line : std::span(*lines).first(std::min(lines->size(), mostLines))) {
        const auto kind = static_cast<std::size_t>(line.kind);
        passages.push_back(
            {std::array{"  ", "− ", "+ ", "… "}.at(kind) + qt(printable(line.text)).left(400), Passage::Style::Code,
             std::array<std::optional<Tone>, 4>{std::nullopt, Tone::Bad, Tone::Good, Tone::Neutral}.at(kind)});
    }
    if (lines->size() > mostLines) {
        passages.push_back({ChangesTab::tr("Further lines: %L1").arg(lines->size() - mostLines), Passage::Style::Prose,
                            Tone::Neutral});
    }
    return passages;
}

} // namespace

ChangesTab::ChangesTab() {
    m_diff->document()->setDocumentMargin(0);
    m_diff->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_diffCard->hide();
    m_table->setItemDelegateForColumn(Contrast::intervalColumn, m_intervals);
    QSplitter* panes = splitter(Qt::Vertical, "changePanes",
                                {m_table, scrolling(framed(column({abreast(m_samples, m_diffCard)}, 10)))});
    panes->setStretchFactor(0, 1);
    panes->setSizes({1, 210});
    setLayout(column({panes}));
    connect(m_table, &ReportView::rowChosen, this, &ChangesTab::showRow);
}

void ChangesTab::showContrast(const std::shared_ptr<Contrast>& contrast) {
    m_contrast = contrast;
    m_drawing.cancel();
    m_samples->showChart({});
    m_diffCard->hide();
    m_intervals->setComparison(&contrast->comparison);
    m_table->setTable(std::move(contrast->changes), std::move(contrast->changesLook));
    m_table->selectSourceRow(0);
}

void ChangesTab::showRow(std::size_t row) {
    m_drawing.start(
        [contrast = m_contrast, row] {
            const ComparisonRow& chosen = contrast->comparison.rows[row];
            return std::pair(bothRunsChart(*contrast, chosen), answerChanges(*contrast, chosen));
        },
        [this](std::pair<Chart, std::vector<Passage>> found) {
            m_samples->showChart(std::move(found.first));
            m_diffCard->setHidden(found.second.empty());
            m_diff->setPassages(std::move(found.second));
        });
}

} // namespace contend::ui
