#include "ui/results/findings.h"

#include "core/report/tables.h"
#include "ui/kit/newest_job.h"

namespace contend::ui {
namespace {

std::vector<Chart> summaryChartsOf(const Findings& found) {
    const ResultCharts charts(found.run(), found.standing);
    std::vector<Chart> all{charts.correctness(), charts.amounts(found.standing.summary)};
    if (Chart speedups = charts.speedups(); !speedups.isEmpty()) {
        all.push_back(std::move(speedups));
    }
    for (const std::size_t other : {metric::wallNs, metric::peakRssBytes, metric::costUsd}) {
        const std::string& name = found.run().metrics[other].name;
        if (other != found.standing.metric && std::ranges::count(found.choices.metrics, name, &Metric::name) > 0) {
            all.push_back(charts.amounts(summariseRun(found.opened->grid, {name, found.focus.labels})));
        }
    }
    return all;
}

} // namespace

Result<std::shared_ptr<Findings>> findingsOf(const Path& file, const SharedRun& shown, const Focus& focus) {
    const SharedRun opened = shown ? shown : TRY(loadRun(file));
    const Run& run = opened->run;
    const Grid& grid = opened->grid;
    auto found =
        sharedBulk(new Findings{opened, shown ? nullptr : SampleLog::of(run), FocusChoices::within(run, focus)});
    found->choices = FocusChoices::of(run, found->focus);
    found->standing = standingOf(grid, found->focus);
    found->gates = evaluateGates(grid);
    found->sentence = verdictSentence(run, found->standing);
    found->caveats = caveatsOf(grid, found->standing);
    found->standings = standingsTable(run, found->standing);
    found->failures = failuresTable(grid);
    found->metrics = metricsTable(grid, found->focus);
    found->labelMeans = labelMeansTable(run, found->standing);
    found->setup = setupTable(run);
    found->cases = casesTable(run, found->standing);
    found->gateList = gatesTable(found->gates);
    found->gateChecks = gateChecksTable(run, found->gates, true);
    found->cold = coldTable(run, found->standing);
    found->unsupported = unsupportedTable(run);
    found->provenance = provenanceTable(run);
    found->summaryCharts = summaryChartsOf(*found);
    found->scalings = scalingsOf(grid, found->focus);
    return found;
}

} // namespace contend::ui
