#include "ui/compare/history_tab.h"

#include "core/record/history_store.h"
#include "ui/catalog/open_run.h"
#include "ui/compare/history_chart.h"

#include <QStringListModel>

namespace contend::ui {
namespace {

using Medians = Loaded<std::vector<RunMedians>>;

Medians mediansFrom(const HistorySource& source) {
    if (source.files.empty()) {
        return loadMedians(source.resultsFolder, source.suite, source.metric);
    }
    Medians medians;
    std::string metric = source.metric;
    for (const Path& file : source.files) {
        const Result<SharedRun> opened = loadRun(file);
        if (!opened) {
            medians.diagnostics.push_back(opened.error());
            continue;
        }
        const Run& run = (*opened)->run;
        metric = metric.empty() ? run.rankBy : metric;
        if (const std::optional<std::size_t> place = run.metricNamed(metric)) {
            medians.value.push_back(mediansOf((*opened)->grid, *place));
            medians.value.back().file = file;
        }
    }
    std::ranges::stable_sort(medians.value, {}, [](const RunMedians& run) { return run.head.startedAt; });
    return medians;
}

} // namespace

struct HistoryTab::Drawn {
    std::shared_ptr<const Medians> medians;
    Chart chart;
    std::vector<HistoryRun> runs;
    QStringList cases;
    QString shownCase;
};

HistoryTab::HistoryTab() {
    m_case->setModel(new QStringListModel(this));
    m_chart->addTool(m_case);
    QScrollArea* page = scrolling(framed(column({m_chart}, 12)));
    QVBoxLayout* layout = column({page, m_messages});
    layout->setStretchFactor(page, 1);
    setLayout(layout);
    connect(m_case, &QComboBox::activated, this, &HistoryTab::draw);
    connect(m_chart, &ChartCard::markChosen, this, &HistoryTab::choose);
}

void HistoryTab::setSource(HistorySource source, StringMap labels) {
    if (source == m_source && labels == m_labels) {
        return;
    }
    if (source != m_source) {
        m_medians.reset();
    }
    m_drawing.cancel();
    m_source = std::move(source);
    m_labels = std::move(labels);
    m_stale = true;
    if (isVisible()) {
        draw();
    }
}

void HistoryTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_stale) {
        draw();
    }
}

void HistoryTab::draw() {
    m_stale = false;
    if (!m_medians) {
        m_messages->showMessage(Tone::Neutral, tr("Reading the runs…"));
    }
    const std::string wanted = m_case->currentIndex() > 0 ? m_case->currentText().toStdString() : std::string();
    m_drawing.start(
        [source = m_source, labels = m_labels, held = m_medians, wanted] {
            const auto medians = held ? held : sharedBulk(new const Medians(mediansFrom(source)));
            History history = historyOf(medians->value, wanted, labels);
            if (!wanted.empty() && !contains(history.cases, wanted)) {
                history = historyOf(medians->value, {}, labels);
            }
            QStringList cases{tr("All cases")};
            std::ranges::transform(history.cases, std::back_inserter(cases), qt);
            return Drawn{medians, historyChart(history, medians->value), history.runs, cases, qt(history.caseId)};
        },
        [this](Drawn drawn) { showDrawn(std::move(drawn)); });
}

void HistoryTab::showDrawn(Drawn drawn) {
    m_medians = std::move(drawn.medians);
    m_runs = std::move(drawn.runs);
    m_firstChosen.reset();
    qobject_cast<QStringListModel*>(m_case->model())->setStringList(drawn.cases);
    m_case->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, drawn.cases.indexOf(drawn.shownCase, 1))));
    m_chart->showChart(std::move(drawn.chart));
    m_messages->hide();
    if (!m_medians->diagnostics.empty()) {
        m_messages->showRefusal(m_medians->diagnostics.front());
    }
}

void HistoryTab::choose(std::size_t run) {
    const std::optional<std::size_t> first = m_messages->isVisible() ? m_firstChosen : std::nullopt;
    if (first.value_or(run) == run) {
        m_firstChosen = run;
        return m_messages->showMessage(
            Tone::Accent,
            tr("The run of %1 is chosen. Click another to compare the two.").arg(localTime(m_runs[run].startedAt)));
    }
    m_firstChosen.reset();
    m_messages->hide();
    emit runsChosen(Path(m_runs[std::min(*first, run)].file), Path(m_runs[std::max(*first, run)].file));
}

} // namespace contend::ui
