#pragma once

#include "core/analyse/grid.h"
#include "ui/kit/widgets.h"

namespace contend::ui {

/// What a run offers to look at.
struct FocusChoices {
    std::vector<Metric> metrics;
    std::string shownMetric;
    std::map<std::string, Strings> labels;

    static FocusChoices of(const Run& run, const Focus& focus);
    /// `focus` less the labels that the run does not have.
    static Focus within(const RunHead& head, Focus focus);
};

/// Pickers for the metric and for a label.
class FocusPicker : public QWidget {
    Q_OBJECT

public:
    FocusPicker();

    void offer(const FocusChoices& choices, const Focus& shown);

    [[nodiscard]] const Focus& focus() const { return m_focus; }

signals:
    void changed();

private:
    QComboBox* m_metric = picker("metric", tr("Metric"), 14);
    QComboBox* m_label = picker("label", tr("Label"));
    Focus m_focus;
};

} // namespace contend::ui
