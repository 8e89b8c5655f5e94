#include "ui/catalog/focus_picker.h"

#include "core/report/wording.h"

namespace contend::ui {

FocusChoices FocusChoices::of(const Run& run, const Focus& focus) {
    FocusChoices choices{.shownMetric = run.metrics[focus.metricIn(run)].name, .labels = labelValues(run)};
    const std::vector<std::size_t> measured = measuredMetrics(run);
    for (std::size_t metric = 0; metric < run.metrics.size(); ++metric) {
        if (metric == focus.metricIn(run) || std::ranges::count(measured, metric) > 0) {
            choices.metrics.push_back(run.metrics[metric]);
        }
    }
    return choices;
}

Focus FocusChoices::within(const RunHead& head, Focus focus) {
    if (std::ranges::none_of(head.cases, [&](const CaseInfo& info) { return focus.covers(info); })) {
        focus.labels.clear();
    }
    return focus;
}

FocusPicker::FocusPicker() {
    setLayout(row({m_metric, m_label}));
    connect(m_metric, &QComboBox::activated, this, [this] {
        m_focus.metric = m_metric->currentData().toString().toStdString();
        emit changed();
    });
    connect(m_label, &QComboBox::activated, this, [this] {
        m_focus.labels.clear();
        if (const QStringList label = m_label->currentData().toStringList(); !label.isEmpty()) {
            m_focus.labels[label[0].toStdString()] = label[1].toStdString();
        }
        emit changed();
    });
}

void FocusPicker::offer(const FocusChoices& choices, const Focus& shown) {
    // A label with a value for each of 100,000 cases would take seconds to list, and would group nothing.
    constexpr std::size_t mostValues = 500;
    m_focus = shown;
    m_metric->clear();
    for (const Metric& metric : choices.metrics) {
        m_metric->addItem(qt(metricTitle(metric)), qt(metric.name));
    }
    m_metric->setCurrentIndex(m_metric->findData(qt(choices.shownMetric)));
    m_label->clear();
    m_label->addItem(tr("All cases"));
    for (const auto& [label, values] : choices.labels) {
        for (const std::string& value : values.size() > mostValues ? Strings() : values) {
            m_label->addItem(qt(label) + " = " + qt(value), QStringList{qt(label), qt(value)});
            if (shown.labels == StringMap{{label, value}}) {
                m_label->setCurrentIndex(m_label->count() - 1);
            }
        }
    }
    m_label->setHidden(m_label->count() == 1);
}

} // namespace contend::ui
