#pragma once

#include "ui/charts/chart_card.h"
#include "ui/results/findings.h"

namespace contend::ui {

/// The standings, and each contender's summary in charts and tables.
class StandingsTab : public QWidget {
    Q_OBJECT

public:
    StandingsTab();

    void showFindings(Findings& found);

signals:
    void contenderChosen(contend::ContenderIndex contender);

private:
    TableCard* m_standings = new TableCard("standings");
    TableCard* m_failures = new TableCard("failures");
    TableCard* m_metrics = new TableCard("metrics");
    TableCard* m_labels = new TableCard("labelMeans");
    TableCard* m_setup = new TableCard("setupCosts");
    std::vector<ChartCard*> m_charts;
    SharedRun m_opened;
    std::vector<ContenderIndex> m_ranking;
};

} // namespace contend::ui
