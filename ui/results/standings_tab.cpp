#include "ui/results/standings_tab.h"

namespace contend::ui {

StandingsTab::StandingsTab() {
    constexpr int mostCharts = 6;
    QList<QWidget*> cards{m_standings};
    for (int place = 0; place < mostCharts; ++place) {
        m_charts.push_back(new ChartCard("summaryChart"));
        connect(m_charts.back(), &ChartCard::markChosen, this,
                [this](std::size_t key) { emit contenderChosen(ContenderIndex(key)); });
        if (place % 2 == 1) {
            cards.append(abreast(m_charts[m_charts.size() - 2], m_charts.back()));
        }
    }
    setLayout(column({cardPage(cards << m_failures << m_metrics << m_labels << m_setup)}));
    connect(m_standings->view(), &ReportView::cellActivated, this,
            [this](std::size_t row) { emit contenderChosen(m_ranking[row]); });
    for (const ReportView* view : {m_failures->view(), m_metrics->view()}) {
        connect(view, &ReportView::cellActivated, this, [this, view](std::size_t row) {
            if (const auto contender = m_opened->run.contenderNamed(view->textAt(row, 0))) {
                emit contenderChosen(*contender);
            }
        });
    }
}

void StandingsTab::showFindings(Findings& found) {
    m_opened = found.opened;
    m_ranking = found.standing.ranking;
    const Strings contenders = idsOf(found.run(), m_ranking);
    m_standings->setTable(std::move(found.standings), {.rowContenders = contenders});
    m_failures->setTable(std::move(found.failures));
    m_metrics->setTable(std::move(found.metrics));
    m_labels->setTable(std::move(found.labelMeans));
    m_setup->setTable(std::move(found.setup));
    for (std::size_t place = 0; place < m_charts.size(); ++place) {
        const bool used = place < found.summaryCharts.size();
        m_charts[place]->showChart(used ? std::move(found.summaryCharts[place]) : Chart{});
        (place % 2 == 0 ? m_charts[place]->parentWidget() : m_charts[place])->setVisible(used);
    }
}

} // namespace contend::ui
