#pragma once

#include "ui/catalog/export_button.h"
#include "ui/catalog/headline.h"
#include "ui/results/baseline_button.h"
#include "ui/results/cases_tab.h"
#include "ui/results/standings_tab.h"
#include "ui/samples/sample_browser.h"

namespace contend::ui {

/// One run: its verdict and caveats, then tabs that lead from the standings down to the samples.
class RunReport : public QWidget {
    Q_OBJECT

public:
    explicit RunReport(Banner* messages);

    /// `manifestFolder` is empty for a run of no open project.
    void showFindings(const std::shared_ptr<Findings>& found, const QString& about, const Path& manifestFolder);

    [[nodiscard]] const Focus& focus() const { return m_focus->focus(); }

signals:
    void focusChanged();
    void regradeRequested();

private:
    enum Tab { StandingsPage, CasesPage, SamplesPage, ScalingPage, GatesPage, DetailsPage };

    void showSamples(std::optional<CaseIndex> caseIndex, std::optional<ContenderIndex> contender);
    void showScalings();
    void showScaling(int place);

    ElidedLabel* m_about = named(new ElidedLabel("muted"), "aboutRun", {});
    FocusPicker* m_focus = new FocusPicker;
    ExportButton* m_export;
    BaselineButton* m_baseline;
    QPushButton* m_regrade = named(new QPushButton(tr("Regrade")), "regrade", tr("Regrade"));
    Headline* m_headline = nullptr;
    QTabWidget* m_tabs = named(new QTabWidget, "resultTabs", tr("Views of the run"));
    StandingsTab* m_standings = new StandingsTab;
    CasesTab* m_cases = new CasesTab;
    SampleBrowser* m_samples = new SampleBrowser("resultSamples");
    QComboBox* m_scalingChoice = picker("scalingChoice", tr("Cases and parameter"), 24);
    ChartCard* m_scaling = new ChartCard("scaling");
    TableCard* m_gates = new TableCard("gates");
    TableCard* m_gateChecks = new TableCard("gateChecks");
    TableCard* m_cold = new TableCard("coldFigures");
    TableCard* m_unsupported = new TableCard("unsupported");
    TableCard* m_provenance = new TableCard("provenance", 60);
    std::shared_ptr<const Findings> m_found;
};

} // namespace contend::ui
