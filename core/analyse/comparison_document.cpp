#include "core/analyse/document_parts.h"
#include "core/analyse/documents.h"
#include "core/stats/quantile.h"

namespace contend {
namespace {

void writeContenderChange(JsonWriter& out, const Tally& before, const Tally& after) {
    out["passRateChange"].json(after.passRate() - before.passRate());
    out["passRatePoints"].json(100 * (after.passRate() - before.passRate()));
    for (const unsigned percent : {50U, 95U}) {
        out[fmt::format("p{}Ratio", percent)].json(nearestRank(after.milliseconds, percent) /
                                                   nearestRank(before.milliseconds, percent));
    }
    before.write(out["baseline"]);
    after.write(out["candidate"]);
}

void writeRow(JsonWriter& out, const ComparisonRow& row) {
    out["case"].text(row.caseId);
    out["contender"].text(row.contender);
    out["change"].text(nameOf(row.change));
    out["correctness"].text(nameOf(row.correctness));
    out["inputsDiffer"].flag(row.inputsDiffer);
    writeEstimate(out["ratio"], row.ratio);
    for (const ComparisonRow::Side* side : {&row.baseline, &row.candidate}) {
        out[side == &row.baseline ? "baseline" : "candidate"].object([&] {
            out["attempts"].count(side->summary.counts.attempts);
            out["passed"].count(side->summary.counts.passed);
            writeEstimate(out["median"], side->summary.median);
        });
    }
}

} // namespace

void writeComparison(JsonWriter& out, const Grid& baseline, const Grid& candidate, const Comparison& comparison) {
    const auto before = samplesByContender(baseline);
    const auto after = samplesByContender(candidate);
    out.object([&] {
        out["suite"].json(encode(candidate.run().suite));
        out["baseline"].text(baseline.run().id);
        out["candidate"].text(candidate.run().id);
        out["contenders"].array(candidate.run().contenders, [&](const ContenderInfo& contender) {
            if (const auto counterpart = baseline.run().contenderNamed(contender.id)) {
                out.object([&] {
                    out["contender"].text(contender.id);
                    writeContenderChange(out, Tally(before[*counterpart]),
                                         Tally(after[*candidate.run().contenderNamed(contender.id)]));
                });
            }
        });
        out["onlyInBaseline"].json(comparison.contendersOnlyInBaseline);
        out["onlyInCandidate"].json(comparison.contendersOnlyInCandidate);
        out["casesOnlyInBaseline"].json(comparison.casesOnlyInBaseline);
        out["casesOnlyInCandidate"].json(comparison.casesOnlyInCandidate);
        out["metric"].text(comparison.metric.name);
        out["differences"].array(comparison.differences, [&](const Difference& each) {
            out.json({{"kind", nameOf(each.kind)},
                      {"what", each.what},
                      {"baseline", each.baseline},
                      {"candidate", each.candidate}});
        });
        out["overall"].array(comparison.overall, [&](const ContenderChange& each) {
            out.object([&] {
                out["contender"].text(each.contender);
                out["change"].text(nameOf(each.change));
                writeEstimate(out["ratio"], each.ratio, "cases");
            });
        });
        out["rows"].array(comparison.rows, [&](const ComparisonRow& row) { out.object([&] { writeRow(out, row); }); });
    });
}

} // namespace contend
