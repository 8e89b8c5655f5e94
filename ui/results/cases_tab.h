#pragma once

#include "ui/charts/chart_card.h"
#include "ui/kit/newest_job.h"
#include "ui/results/findings.h"

namespace contend::ui {

/// The case matrix, and the samples of the chosen case.
class CasesTab : public QWidget {
    Q_OBJECT

public:
    CasesTab();

    void showFindings(const std::shared_ptr<Findings>& found);

signals:
    void cellChosen(contend::CaseIndex caseIndex, std::optional<contend::ContenderIndex> contender);
    void sampleChosen(std::size_t place);

private:
    void showCase(std::size_t row);

    ReportView* m_matrix = named(new ReportView, "caseMatrix", tr("Cases"));
    ElidedLabel* m_note = new ElidedLabel("muted");
    ElidedLabel* m_reason = named(new ElidedLabel("heading"), "caseReason", tr("The chosen case"));
    ChartCard* m_distribution = new ChartCard("distribution");
    ChartCard* m_drift = new ChartCard("drift");
    std::shared_ptr<const Findings> m_found;
    std::optional<CaseIndex> m_chosen;
    NewestJob m_drawing;
};

} // namespace contend::ui
