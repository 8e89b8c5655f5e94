#include "core/analyse/phrase.h"
#include "core/analyse/series.h"
#include "core/base/units.h"
#include "core/report/wording.h"

namespace contend {
namespace {

constexpr std::size_t namesInCaveat = 4;

/// What follows from how a run was recorded, whatever its figures.
Strings recordingCaveats(const Run& run) {
    Strings caveats;
    if (run.state != RunState::Finished) {
        caveats.push_back(phrase(translate("Report", "The run is not finished, so its figures are provisional.")));
    }
    if (run.partial) {
        caveats.push_back(phrase(translate("Report", "The run is partial: cases or samples were left out.")));
    }
    if (!run.paired()) {
        caveats.push_back(phrase(translate("Report", "Imported from %1: the samples are not paired, and their answers "
                                                     "were never checked."),
                                 run.importedFrom));
    }
    if (run.wholeMilliseconds()) {
        caveats.push_back(phrase(
            translate("Report", "Recorded by probierz in whole milliseconds: times 1 ms apart count as equal.")));
    }
    if (run.jobs > 1) {
        caveats.push_back(
            phrase(translate("Report", "%1 cases ran at once, so their timings share caches and memory."), run.jobs));
    }
    Strings dirty;
    for (const ContenderInfo& contender : run.contenders) {
        if (contender.source && contender.source->dirty) {
            dirty.push_back(contender.id);
        }
    }
    if (!dirty.empty()) {
        caveats.push_back(
            phrase(translate("Report", "Run with uncommitted changes: %1."), someNames(dirty, namesInCaveat)));
    }
    for (const NoiseSource& source : run.noise) {
        caveats.push_back(
            phrase(translate("Report", "Noise: %1"), source.finding + (source.finding.ends_with('.') ? "" : ".")));
    }
    return caveats;
}

void addCaveatsOfFigures(Strings& caveats, const Run& run, const Standing& standing) {
    std::size_t rough = 0;
    Strings flaky;
    std::vector<bool> named(run.contenders.size());
    for (const CaseStanding& each : standing.cases) {
        rough += std::ranges::any_of(each.rivals, &Rivalry::rough) ? 1 : 0;
        for (const CellSummary& cell : each.cells) {
            if (cell.counts.flaky() && !named[cell.contender]) {
                named[cell.contender] = true;
                flaky.push_back(run.contenders[cell.contender].id);
            }
        }
    }
    if (rough > 0) {
        caveats.push_back(
            rough == standing.cases.size()
                ? phrase(translate("Report", "With fewer than 8 rounds, the intervals (≈) are a rule of thumb."))
                : phrase(translate("Report", "With fewer than 8 rounds, the intervals (≈) of %1 of %2 cases "
                                             "are a rule of thumb."),
                         rough, standing.cases.size()));
    }
    if (!flaky.empty()) {
        caveats.push_back(phrase(translate("Report", "Flaky, passing a case in some rounds only: %1."),
                                 someNames(flaky, namesInCaveat)));
    }
}

} // namespace

Strings caveatsOf(const Grid& grid, const Standing& standing) {
    const Run& run = grid.run();
    Strings caveats = recordingCaveats(run);
    addCaveatsOfFigures(caveats, run, standing);
    const std::vector<Drift> drifts = driftOf(grid);
    if (!drifts.empty()) {
        const Drift& worst =
            *std::ranges::max_element(drifts, {}, [](const Drift& each) { return std::abs(std::log(each.ratio)); });
        caveats.push_back(phrase(translate("Report", "Times drifted during the run: %1 became %2 on %3. A warm-up or a "
                                                     "quieter machine may help."),
                                 run.contenders[worst.contender].id,
                                 speedupPhrase(1 / worst.ratio, run.metrics[metric::wallNs]),
                                 run.cases[worst.caseIndex].id));
    }
    return caveats;
}

Strings caveatsOf(const Run& baseline, const Run& candidate, const Comparison& comparison) {
    Strings caveats{phrase(translate("Report", "Drift of the machine between two runs is not in these intervals. "
                                               "--against avoids it by running both revisions in the same rounds."))};
    const Strings before = recordingCaveats(baseline);
    const Strings after = recordingCaveats(candidate);
    for (const std::string& caveat : before) {
        caveats.push_back(contains(after, caveat) ? caveat : phrase(translate("Report", "Baseline: %1"), caveat));
    }
    for (const std::string& caveat : after) {
        if (!contains(before, caveat)) {
            caveats.push_back(phrase(translate("Report", "Candidate: %1"), caveat));
        }
    }
    if (std::ranges::any_of(comparison.rows, [](const ComparisonRow& row) { return row.ratio.rough; })) {
        caveats.push_back(
            phrase(translate("Report", "With fewer than 8 rounds, the intervals (≈) are a rule of thumb.")));
    }
    if (std::ranges::any_of(comparison.rows, &ComparisonRow::inputsDiffer)) {
        caveats.push_back(phrase(translate("Report", "Cases whose input files differ are not compared.")));
    }
    const auto addLeftOut = [&](const QString& pattern, Strings contenders, const Strings& cases) {
        contenders.insert(contenders.end(), cases.begin(), cases.end());
        if (!contenders.empty()) {
            caveats.push_back(phrase(pattern, someNames(contenders, 2 * namesInCaveat)));
        }
    };
    addLeftOut(translate("Report", "Only in the baseline: %1."), comparison.contendersOnlyInBaseline,
               comparison.casesOnlyInBaseline);
    addLeftOut(translate("Report", "Only in the candidate: %1."), comparison.contendersOnlyInCandidate,
               comparison.casesOnlyInCandidate);
    return caveats;
}

} // namespace contend
