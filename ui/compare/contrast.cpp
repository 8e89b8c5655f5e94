#include "ui/compare/contrast.h"

#include "core/report/tables.h"

namespace contend::ui {
namespace {

Result<SharedRun> loadUnlessHeld(const CatalogEntry& entry, const Contrast* earlier) {
    if (earlier != nullptr && entry.state == RunState::Finished && !entry.external) {
        for (const SharedRun& held : {earlier->baseline, earlier->candidate}) {
            if (held->run.source == entry.file) {
                return held;
            }
        }
    }
    return loadRun(entry.file);
}

} // namespace

Result<std::shared_ptr<Contrast>> Contrast::of(const std::vector<CatalogEntry>& chosen, const Focus& focus,
                                               const std::shared_ptr<const Contrast>& earlier) {
    auto contrast = sharedBulk(new Contrast);
    contrast->baseline = TRY(loadUnlessHeld(chosen[0], earlier.get()));
    contrast->candidate = TRY(loadUnlessHeld(chosen[1], earlier.get()));
    contrast->focus = FocusChoices::within(contrast->candidate->run, focus);
    contrast->compare();
    for (std::size_t place = 1; chosen.size() > 2 && place < chosen.size(); ++place) {
        contrast->addOther(chosen[place],
                           place == 1 ? contrast->candidate : loadUnlessHeld(chosen[place], earlier.get()));
    }
    return contrast;
}

void Contrast::compare() {
    choices = FocusChoices::of(candidate->run, focus);
    differences = differencesBetween(baseline->run, candidate->run);
    differenceTable = differencesTable(differences);
    Result<Comparison> compared = compareRuns(baseline->grid, candidate->grid, focus);
    if (!compared) {
        refusal = compared.error();
        return;
    }
    comparison = std::move(*compared);
    sentence = comparisonSentence(comparison);
    caveats = caveatsOf(baseline->run, candidate->run, comparison);
    overall = overallChangesTable(comparison);
    changes = changesTable(comparison);
    changes.columns.insert(changes.columns.begin() + intervalColumn, {tr("worse ← → better").toStdString()});
    const Table correctness = correctnessTable(comparison);
    for (std::size_t place = 0; place < comparison.rows.size(); ++place) {
        Table::Row& row = changes.rows[place];
        // Changes in correctness lead both tables, and say more than any change in speed.
        if (place < correctness.rows.size()) {
            const Table::Row& counts = correctness.rows[place];
            row[intervalColumn - 1] = counts.back();
            if (!comparison.rows[place].ratio.known()) {
                row[intervalColumn] = {.text = counts[2].text + " → " + counts[3].text, .tone = counts.back().tone};
            }
        }
        row.insert(row.begin() + intervalColumn, {.value = row[intervalColumn].value});
        changesLook.rowContenders.push_back(comparison.rows[place].contender);
    }
    changesLook.figures = longestFigures(changes);
}

void Contrast::addOther(const CatalogEntry& entry, const Result<SharedRun>& opened) {
    others.title = tr("Each run against the baseline").toStdString();
    others.columns = {{tr("Run").toStdString()}, {tr("Against the baseline").toStdString()}};
    const Result<Comparison> compared =
        opened.and_then([this](const SharedRun& run) { return compareRuns(baseline->grid, run->grid, focus); });
    others.rows.push_back({{entry.title().toStdString()},
                           compared ? Table::Cell{comparisonSentence(*compared)}
                                    : Table::Cell{.text = compared.error().detail(), .tone = contend::Tone::Muted}});
}

} // namespace contend::ui
