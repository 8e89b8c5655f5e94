#include "core/analyse/documents.h"

#include "core/analyse/document_parts.h"

namespace contend {
namespace {

void writeCheck(JsonWriter& out, const GateCheck& check, GateKind kind) {
    const auto whenSet = [&](const char* key, const std::string& value) {
        if (!value.empty()) {
            out[key].text(value);
        }
    };
    const bool isMean = kind == GateKind::GeomeanSpeedup && !check.caseIndex;
    whenSet(isMean ? "group" : "case", check.subject);
    whenSet("contender", check.contender);
    whenSet("against", check.against);
    whenSet("metric", check.metric);
    out["outcome"].text(nameOf(check.outcome));
    writeEstimate(out["figure"], check.figure, isMean ? "cases" : "rounds");
    out[check.atMost ? "atMost" : "atLeast"].number(check.limit);
    whenSet("reason", check.reason);
    if (check.roundsNeeded > 0) {
        out["roundsNeeded"].count(check.roundsNeeded);
    }
}

} // namespace

void writeSummary(JsonWriter& out, const Grid& grid) {
    const auto samples = samplesByContender(grid);
    out.object([&] {
        for (std::size_t index = 0; index < samples.size(); ++index) {
            Tally(samples[index]).write(out[grid.run().contenders[index].id]);
        }
    });
}

void writeGates(JsonWriter& out, const GateReport& report) {
    out.object([&] {
        out["outcome"].text(nameOf(report.outcome));
        out["changedParts"].json(report.changedParts);
        out["results"].array(report.gates, [&](const GateResult& gate) {
            out.object([&] {
                out["kind"].text(nameOf(gate.kind));
                out["title"].text(gate.title);
                out["outcome"].text(nameOf(gate.outcome));
                out["leftOut"].json(gate.leftOut);
                out["checks"].array(gate.checks, [&](const GateCheck& check) {
                    out.object([&] { writeCheck(out, check, gate.kind); });
                });
            });
        });
    });
}

void writeHistory(JsonWriter& out, const std::string& suite, const History& history) {
    const auto writePoint = [&](const HistoryPoint& point) {
        out.object([&] {
            out["runId"].text(history.runs[point.run].runId);
            out["median"].number(point.median.value);
            out["low"].number(point.median.low);
            out["high"].number(point.median.high);
            out["cases"].count(point.cases);
            out["revision"].text(point.revision);
            out["startsSegment"].flag(point.startsSegment);
            out["shift"].number(point.shift.value_or(missingValue));
        });
    };
    out.object([&] {
        out["suite"].text(suite);
        out["metric"].text(history.metric.name);
        out["case"].json(history.caseId.empty() ? Json() : Json(history.caseId));
        out["runs"].array(history.runs, [&](const HistoryRun& run) {
            out.json({{"runId", run.runId}, {"startedAt", run.startedAt}, {"changedParts", run.changedParts}});
        });
        out["trends"].array(history.trends, [&](const Trend& trend) {
            out.object([&] {
                out["contender"].text(trend.contender);
                out["points"].array(trend.points, writePoint);
            });
        });
    });
}

} // namespace contend
