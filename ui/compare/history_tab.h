#pragma once

#include "core/analyse/history.h"
#include "ui/catalog/run_catalog.h"
#include "ui/charts/chart_card.h"
#include "ui/kit/banner.h"

namespace contend::ui {

/// Whose history is shown: that of a suite in a project's results, or else that of some files.
struct HistorySource {
    Path resultsFolder;
    std::string suite;
    std::vector<Path> files;
    std::string metric;
    std::ptrdiff_t edition = 0; ///< Changes with a new run, or when files are opened again.

    bool operator==(const HistorySource&) const = default;
};

/// The trend of a suite. It reads nothing while it is out of sight.
class HistoryTab : public QWidget {
    Q_OBJECT

public:
    HistoryTab();

    void setSource(HistorySource source, StringMap labels);

signals:
    /// The older first.
    void runsChosen(const contend::Path& baseline, const contend::Path& candidate);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Drawn;

    void draw();
    void showDrawn(Drawn drawn);
    void choose(std::size_t run);

    Banner* m_messages = named(new Banner, "historyMessages", {});
    ChartCard* m_chart = new ChartCard("history");
    QComboBox* m_case = picker("historyCase", tr("Case"), 20);
    HistorySource m_source;
    StringMap m_labels;
    std::shared_ptr<const Loaded<std::vector<RunMedians>>> m_medians;
    std::vector<HistoryRun> m_runs;
    std::optional<std::size_t> m_firstChosen;
    bool m_stale = true;
    NewestJob m_drawing;
};

} // namespace contend::ui
