#pragma once

#include "core/analyse/comparison.h"
#include "core/report/table.h"
#include "ui/catalog/focus_picker.h"
#include "ui/catalog/open_run.h"
#include "ui/catalog/run_catalog.h"

#include "ui/kit/report_view.h"
#include <QCoreApplication>

namespace contend::ui {

/// All that the Compare page shows of a baseline and a candidate, worked out on another thread.
struct Contrast {
    Q_DECLARE_TR_FUNCTIONS(Contrast)

public:
    static constexpr int intervalColumn = 5;

    SharedRun baseline;
    SharedRun candidate;
    Focus focus;
    FocusChoices choices;
    std::vector<Difference> differences;
    std::optional<Diagnostic> refusal; ///< Why the two are not compared.
    Comparison comparison;
    std::string sentence;
    Strings caveats;
    Table differenceTable;
    Table changes; ///< With an empty column, in which the intervals are drawn.
    TableLook changesLook{.contenderColumn = 1, .drawnColumn = intervalColumn};
    Table overall;
    Table others; ///< With more than two runs: each of them against the baseline.

    /// `chosen` holds two runs or more. Those of `earlier` are not read again.
    static Result<std::shared_ptr<Contrast>> of(const std::vector<CatalogEntry>& chosen, const Focus& focus,
                                                const std::shared_ptr<const Contrast>& earlier);

private:
    void compare();
    void addOther(const CatalogEntry& entry, const Result<SharedRun>& opened);
};

} // namespace contend::ui
