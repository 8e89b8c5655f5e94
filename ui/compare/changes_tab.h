#pragma once

#include "ui/charts/chart_card.h"
#include "ui/compare/contrast.h"
#include "ui/compare/interval_cell.h"
#include "ui/kit/passage_pane.h"

namespace contend::ui {

/// A row for each case and contender; below it, the chosen row's samples and how its answer changed.
class ChangesTab : public QWidget {
    Q_OBJECT

public:
    ChangesTab();

    void showContrast(const std::shared_ptr<Contrast>& contrast);

private:
    void showRow(std::size_t row);

    ReportView* m_table = named(new ReportView, "changes", tr("Changes"));
    IntervalCell* m_intervals = new IntervalCell(m_table);
    ChartCard* m_samples = new ChartCard("bothRuns");
    PassagePane* m_diff = named(new PassagePane, "answerDiff", tr("How the answer changed"));
    Card* m_diffCard = new Card(m_diff->accessibleName(), m_diff);
    std::shared_ptr<const Contrast> m_contrast;
    NewestJob m_drawing;
};

} // namespace contend::ui
