#include "ui/results/cases_tab.h"

#include "core/report/wording.h"
#include "ui/charts/sample_charts.h"

namespace contend::ui {

namespace {

constexpr std::size_t firstContenderColumn = 2;

} // namespace

CasesTab::CasesTab() {
    auto* samples =
        named(withRole(new QPushButton(tr("Show its samples")), "link"), "caseSamples", tr("Show its samples"));
    QHBoxLayout* heading = row({m_reason, samples});
    heading->setStretchFactor(m_reason, 1);
    QWidget* charts = abreast(m_distribution, m_drift);
    QVBoxLayout* lower = column({framed(heading), charts}, 10, 8);
    lower->setStretchFactor(charts, 1);
    m_note->setContentsMargins(10, 4, 10, 4);
    QSplitter* panes =
        splitter(Qt::Vertical, "casePanes", {framed(column({m_matrix, m_note}), "surface"), scrolling(framed(lower))});
    panes->setSizes({4200, 5800});
    setLayout(column({panes}));

    connect(m_matrix, &ReportView::rowChosen, this, &CasesTab::showCase);
    connect(m_matrix, &ReportView::cellActivated, this, [this](std::size_t row, int column) {
        const std::vector<ContenderIndex>& ranking = m_found->standing.ranking;
        const std::size_t place = static_cast<std::size_t>(column) - firstContenderColumn;
        emit cellChosen(m_found->standing.cases[row].caseIndex,
                        place < ranking.size() ? std::optional(ranking[place]) : std::nullopt);
    });
    connect(samples, &QPushButton::clicked, this, [this] {
        if (m_chosen) {
            emit cellChosen(*m_chosen, std::nullopt);
        }
    });
    connect(m_distribution, &ChartCard::markChosen, this, &CasesTab::sampleChosen);
    connect(m_drift, &ChartCard::markChosen, this, &CasesTab::sampleChosen);
}

void CasesTab::showFindings(const std::shared_ptr<Findings>& found) {
    const std::string before = m_chosen ? m_found->run().cases[*m_chosen].id : std::string();
    m_found = found;
    m_chosen.reset();
    m_drawing.cancel();
    m_reason->clear();
    m_distribution->showChart({});
    m_drift->showChart({});
    Strings contenders = idsOf(found->run(), found->standing.ranking);
    contenders.insert(contenders.begin(), firstContenderColumn, {});
    m_note->setText(qt(found->cases.note));
    m_note->setHidden(found->cases.note.empty());
    m_matrix->setTable(std::move(found->cases), {.columnContenders = contenders, .tinted = true});
    const std::vector<CaseStanding>& cases = found->standing.cases;
    const auto same = std::ranges::find(
        cases, before, [&](const CaseStanding& each) { return found->run().cases[each.caseIndex].id; });
    m_matrix->selectSourceRow(same == cases.end() ? 0 : static_cast<std::size_t>(same - cases.begin()));
}

void CasesTab::showCase(std::size_t row) {
    const Run& run = m_found->run();
    const CaseStanding& standing = m_found->standing.cases[row];
    m_chosen = standing.caseIndex;
    m_reason->setText(
        qt(run.cases[standing.caseIndex].id + ": " + caseReason(run, standing, run.metrics[m_found->standing.metric])));
    m_drawing.start(
        [found = m_found, chosen = standing.caseIndex,
         rows = std::clamp<std::size_t>(standing.cells.size(), 1, mostRows)] {
            auto distributions = distributionsOf(found->opened->grid, chosen, found->standing.metric, mostDots / rows);
            distributions.resize(std::min(distributions.size(), mostRows));
            const ResultCharts charts(found->run(), found->standing);
            return std::pair(charts.distribution(distributions), charts.drift(distributions));
        },
        [this](std::pair<Chart, Chart> charts) {
            m_distribution->showChart(std::move(charts.first));
            m_drift->showChart(std::move(charts.second));
        });
}

} // namespace contend::ui
