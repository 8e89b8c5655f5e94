#pragma once

#include "core/analyse/gates.h"
#include "ui/catalog/focus_picker.h"
#include "ui/catalog/open_run.h"
#include "ui/results/result_charts.h"
#include "ui/samples/sample_log.h"

namespace contend::ui {

/// All that the Results page shows of one run, worked out on another thread. Each table is moved into its view.
struct Findings {
    SharedRun opened;
    std::shared_ptr<const SampleLog> log; ///< Unset where the run is the one that was shown before.
    Focus focus;
    FocusChoices choices;
    Standing standing;
    GateReport gates;
    std::string sentence;
    Strings caveats;

    Table standings, failures, metrics, labelMeans, setup;
    Table cases;
    Table gateList, gateChecks;
    Table cold, unsupported, provenance;
    std::vector<Chart> summaryCharts;
    std::vector<Scaling> scalings;

    [[nodiscard]] const Run& run() const { return opened->run; }
};

/// `shown` spares reading the file again.
Result<std::shared_ptr<Findings>> findingsOf(const Path& file, const SharedRun& shown, const Focus& focus);

} // namespace contend::ui
