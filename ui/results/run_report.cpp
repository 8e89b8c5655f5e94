#include "ui/results/run_report.h"

#include "core/report/wording.h"

namespace contend::ui {

RunReport::RunReport(Banner* messages)
    : m_export(new ExportButton(messages)), m_baseline(new BaselineButton(messages)) {
    setButtonIcon(m_regrade, icon(Icon::Refresh));
    m_regrade->setToolTip(tr("Judges the kept answers by the assertions as they are now, into a new run."));
    QHBoxLayout* tools = row({m_about, m_focus, m_regrade, m_baseline, m_export});
    tools->setStretchFactor(m_about, 1);
    m_headline = new Headline(tools);
    m_scaling->addTool(m_scalingChoice);
    m_tabs->addTab(m_standings, tr("Standings"));
    m_tabs->addTab(m_cases, tr("Cases"));
    m_tabs->addTab(m_samples, tr("Samples"));
    m_tabs->addTab(scrolling(framed(column({m_scaling}, 12))), tr("Scaling"));
    m_tabs->addTab(cardPage({m_gates, m_gateChecks}), tr("Gates"));
    m_tabs->addTab(cardPage({m_unsupported, m_cold, m_provenance}), tr("Details"));
    setLayout(column({headedTabs(m_headline, m_tabs)}));

    connect(m_focus, &FocusPicker::changed, this, &RunReport::focusChanged);
    connect(m_regrade, &QPushButton::clicked, this, &RunReport::regradeRequested);
    connect(m_cold->view(), &ReportView::cellActivated, this, [this](std::size_t row) {
        const Run& run = m_found->run();
        const auto named = std::ranges::find(run.cases, m_cold->view()->textAt(row, 0), &CaseInfo::id);
        showSamples(CaseIndex(static_cast<std::size_t>(named - run.cases.begin())),
                    run.contenderNamed(m_cold->view()->textAt(row, 1)));
    });
    connect(m_standings, &StandingsTab::contenderChosen, this,
            [this](ContenderIndex contender) { showSamples({}, contender); });
    connect(m_cases, &CasesTab::cellChosen, this, &RunReport::showSamples);
    connect(m_cases, &CasesTab::sampleChosen, this, [this](std::size_t place) {
        m_tabs->setCurrentIndex(SamplesPage);
        m_samples->showSample(place);
    });
    connect(m_scaling, &ChartCard::markChosen, this, [this](std::size_t key) { showSamples(CaseIndex(key), {}); });
    connect(m_scalingChoice, &QComboBox::activated, this, &RunReport::showScaling);
    connect(m_gateChecks->view(), &ReportView::cellActivated, this, [this](std::size_t row) {
        for (const GateResult& gate : m_found->gates.gates) {
            if (row < gate.checks.size()) {
                return showSamples(gate.checks[row].caseIndex,
                                   m_found->run().contenderNamed(gate.checks[row].contender));
            }
            row -= gate.checks.size();
        }
    });
}

void RunReport::showFindings(const std::shared_ptr<Findings>& found, const QString& about, const Path& manifestFolder) {
    m_found = found;
    for (const ContenderInfo& contender : found->run().contenders) {
        theme().contenderColor(contender.id);
    }
    QList<Remark> remarks = Remarks::all(Tone::Warning, found->caveats);
    if (!found->gates.gates.empty()) {
        remarks.prepend({toneOf(cellOf(found->gates.outcome).tone), qt(gatesSentence(found->gates))});
    }
    m_headline->setText(qt(found->sentence), std::move(remarks));
    m_about->setText(about);
    m_focus->offer(found->choices, found->focus);
    m_export->offer(found->opened, nullptr, found->focus);
    m_baseline->offer(found->opened, manifestFolder);
    m_regrade->setVisible(!manifestFolder.empty() && found->run().state == RunState::Finished && found->run().paired());

    m_standings->showFindings(*found);
    m_cases->showFindings(found);
    if (found->log) {
        m_samples->setLog(found->log);
    }
    showScalings();
    m_gates->setTable(std::move(found->gateList));
    m_gateChecks->setTable(std::move(found->gateChecks));
    m_unsupported->setTable(std::move(found->unsupported));
    m_cold->setTable(std::move(found->cold));
    m_provenance->setTable(std::move(found->provenance));
    for (const auto& [tab, used] :
         {std::pair{ScalingPage, !found->scalings.empty()}, {GatesPage, !found->gates.gates.empty()}}) {
        if (!used && m_tabs->currentIndex() == tab) {
            m_tabs->setCurrentIndex(StandingsPage);
        }
        m_tabs->setTabVisible(tab, used);
    }
}

void RunReport::showSamples(std::optional<CaseIndex> caseIndex, std::optional<ContenderIndex> contender) {
    m_tabs->setCurrentIndex(SamplesPage);
    m_samples->narrowTo(caseIndex, contender);
}

void RunReport::showScalings() {
    const QString before = m_scalingChoice->currentText();
    QStringList titles;
    for (const Scaling& scaling : m_found->scalings) {
        titles.append(tr("%1 by %2").arg(qt(scaling.title), qt(scaling.parameter)));
    }
    m_scalingChoice->clear();
    m_scalingChoice->addItems(titles);
    m_scalingChoice->setVisible(titles.size() > 1);
    if (!titles.isEmpty()) {
        m_scalingChoice->setCurrentText(before);
        showScaling(m_scalingChoice->currentIndex());
    }
}

void RunReport::showScaling(int place) {
    m_scaling->showChart(
        ResultCharts(m_found->run(), m_found->standing).scaling(m_found->scalings.at(static_cast<std::size_t>(place))));
}

} // namespace contend::ui
