#include "core/analyse/documents.h"

#include "core/stats/quantile.h"

namespace contend {
namespace {

/// What probierz tells of a set of samples.
struct Tally {
    struct Total {
        double sum = 0;
        std::size_t reportedBy = 0;
    };

    static constexpr std::array<std::size_t, 3> totalled{metric::steps, metric::tokens, metric::costUsd};

    Counts counts;
    std::vector<double> milliseconds; ///< Of those that passed; sorted.
    std::array<Total, totalled.size()> totals;

    explicit Tally(Rounds samples) : counts(countsOf(samples)), milliseconds(passedValues(samples, metric::wallNs)) {
        for (double& value : milliseconds) {
            value /= 1e6;
        }
        std::ranges::sort(milliseconds);
        for (std::size_t index = 0; index < totalled.size(); ++index) {
            for (const Sample* sample : samples) {
                if (const double value = sample->value(totalled[index]); !std::isnan(value)) {
                    totals[index] = {totals[index].sum + value, totals[index].reportedBy + 1};
                }
            }
        }
    }

    [[nodiscard]] double passRate() const { return counts.attempts == 0 ? 0 : counts.passRate(); }

    void writeMembers(JsonWriter& out) const {
        out["attempts"].json(counts.attempts);
        out["passed"].json(counts.passed);
        out["passRate"].json(passRate());
        out["broken"].json(counts.broken);
        out["p50Ms"].number(nearestRank(milliseconds, 50));
        out["p95Ms"].number(nearestRank(milliseconds, 95));
        out["p99Ms"].number(nearestRank(milliseconds, 99));
        for (std::size_t index = 0; index < totalled.size(); ++index) {
            out[builtInMetrics()[totalled[index]].name];
            if (totals[index].reportedBy == 0) {
                out.json(nullptr);
                continue;
            }
            out.object([&] {
                out["sum"].json(totals[index].sum);
                out["reportedBy"].json(totals[index].reportedBy);
            });
        }
    }

    void write(JsonWriter& out) const {
        out.object([&] { writeMembers(out); });
    }
};

std::vector<Tally> talliesOf(const Grid& grid) {
    std::vector<std::vector<const Sample*>> samples(grid.run().contenders.size());
    for (CaseIndex index; index < grid.run().cases.size(); ++index.value) {
        for (const ContenderIndex contender : grid.contendersOf(index)) {
            std::ranges::copy(grid.rounds(index, contender), std::back_inserter(samples[contender]));
        }
    }
    return {samples.begin(), samples.end()};
}

void writeEstimateMembers(JsonWriter& out, const char* valueKey, const Estimate& estimate, const char* countKey) {
    out[valueKey].number(estimate.value);
    out["low"].number(estimate.low);
    out["high"].number(estimate.high);
    out[countKey].json(estimate.count);
}

/// Null where it is unknown.
void writeEstimate(JsonWriter& out, const Estimate& estimate, const char* countKey = "rounds") {
    if (!estimate.known()) {
        out.json(nullptr);
        return;
    }
    out.object([&] {
        writeEstimateMembers(out, "value", estimate, countKey);
        out["rough"].json(estimate.rough);
    });
}

class StandingDocument {
public:
    StandingDocument(JsonWriter& out, const Grid& grid, const Standing& standing)
        : m_out(out), m_grid(grid), m_run(grid.run()), m_standing(standing) {
        for (const CaseStanding& each : standing.cases) {
            m_byId.push_back(&each);
        }
        std::ranges::sort(m_byId, {},
                          [&](const CaseStanding* each) -> auto& { return m_run.cases[each->caseIndex].id; });
    }

    void writeMembers() {
        m_out["runId"].text(m_run.id);
        m_out["suite"].json(encode(m_run.suite));
        m_out["ours"].text(m_run.ours);
        m_out["metric"].text(m_run.metrics[m_standing.metric].name);
        m_out["state"].text(nameOf(m_run.state));
        m_out["partial"].json(m_run.partial);
        m_out["cases"].array(m_byId, [&](const CaseStanding* each) { m_out.object([&] { writeCase(*each); }); });
        writeCasesWith(m_out["losses"], Verdict::Lost);
        writeCasesWith(m_out["undecided"], Verdict::Undecided);
        writeMeans(m_out["overall"], m_standing.overall);
        m_out["byLabel"].array(m_standing.byLabel, [&](const LabelMean& mean) {
            m_out.object([&] {
                m_out["label"].text(mean.label);
                m_out["value"].text(mean.value);
                writeMeans(m_out["rivals"], mean.rivals);
            });
        });
        m_out["unsupported"].array(unsupportedPairs(m_run), [&](const Unsupported& pair) {
            m_out.json(
                {{"case", m_run.cases[pair.caseIndex].id}, {"contender", pair.contender}, {"reason", pair.reason}});
        });
    }

private:
    [[nodiscard]] const std::string& idOf(ContenderIndex contender) const { return m_run.contenders[contender].id; }

    void writeWinners(const CaseStanding& each) {
        m_out["winners"].array(each.winners, [&](ContenderIndex winner) { m_out.text(idOf(winner)); });
        m_out["leader"].json(each.leader ? Json(idOf(*each.leader)) : Json());
    }

    void writeCell(JsonWriter& out, const CaseStanding& each, const CellSummary& cell) {
        out.object([&] {
            Tally(m_grid.rounds(each.caseIndex, cell.contender)).writeMembers(out);
            out["median"].number(cell.median.value);
            if (!std::isnan(cell.cold)) {
                out["cold"].number(cell.cold);
            }
            if (cell.counts.flaky()) {
                out["flaky"].json(true);
            }
        });
    }

    void writeCase(const CaseStanding& each) {
        m_out["case"].text(m_run.cases[each.caseIndex].id);
        m_out["verdict"].text(nameOf(each.verdict));
        m_out["held"].json(each.held);
        writeWinners(each);
        m_out["contenders"].object([&] {
            for (const CellSummary& cell : each.cells) {
                writeCell(m_out[idOf(cell.contender)], each, cell);
            }
        });
        m_out["rivals"].array(each.rivals, [&](const Rivalry& rivalry) {
            m_out.object([&] {
                m_out["rival"].text(idOf(rivalry.rival));
                m_out["outcome"].text(nameOf(rivalry.outcome));
                m_out["byCorrectness"].json(rivalry.byCorrectness);
                writeEstimateMembers(m_out, "ratio", rivalry.gap.ratio, "rounds");
                m_out["rough"].json(rivalry.rough);
                if (rivalry.gap.difference.known()) {
                    writeEstimate(m_out["difference"], rivalry.gap.difference);
                }
            });
        });
    }

    void writeCasesWith(JsonWriter& out, Verdict verdict) {
        out.array(m_byId, [&](const CaseStanding* each) {
            if (each->verdict != verdict) {
                return;
            }
            out.object([&] {
                out["case"].text(m_run.cases[each->caseIndex].id);
                writeWinners(*each);
                writeCell(out["ours"], *each, *each->cellOf(*m_standing.ours));
                if (verdict == Verdict::Lost) {
                    writeCell(out["winner"], *each,
                              *each->cellOf(each->winners.empty() ? *each->leader : each->winners[0]));
                }
            });
        });
    }

    void writeMeans(JsonWriter& out, const std::vector<Overall>& means) {
        out.array(means, [&](const Overall& mean) {
            out.object([&] {
                out["rival"].text(idOf(mean.rival));
                out["outcome"].text(nameOf(mean.outcome));
                writeEstimateMembers(out, "ratio", mean.ratio, "cases");
                out["rough"].json(mean.ratio.rough);
            });
        });
    }

    JsonWriter& m_out;
    const Grid& m_grid;
    const Run& m_run;
    const Standing& m_standing;
    std::vector<const CaseStanding*> m_byId;
};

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
        out["roundsNeeded"].json(check.roundsNeeded);
    }
}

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
    out["inputsDiffer"].json(row.inputsDiffer);
    writeEstimate(out["ratio"], row.ratio);
    for (const ComparisonRow::Side* side : {&row.baseline, &row.candidate}) {
        out[side == &row.baseline ? "baseline" : "candidate"].object([&] {
            out["attempts"].json(side->summary.counts.attempts);
            out["passed"].json(side->summary.counts.passed);
            writeEstimate(out["median"], side->summary.median);
        });
    }
}

} // namespace

void writeSummary(JsonWriter& out, const Grid& grid) {
    const std::vector<Tally> tallies = talliesOf(grid);
    out.object([&] {
        for (std::size_t index = 0; index < tallies.size(); ++index) {
            tallies[index].write(out[grid.run().contenders[index].id]);
        }
    });
}

void writeStanding(JsonWriter& out, const Grid& grid, const Standing& standing) {
    out.object([&] { StandingDocument(out, grid, standing).writeMembers(); });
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

void writeComparison(JsonWriter& out, const Grid& baseline, const Grid& candidate, const Comparison& comparison) {
    const std::vector<Tally> before = talliesOf(baseline);
    const std::vector<Tally> after = talliesOf(candidate);
    out.object([&] {
        out["suite"].json(encode(candidate.run().suite));
        out["baseline"].text(baseline.run().id);
        out["candidate"].text(candidate.run().id);
        out["contenders"].array(candidate.run().contenders, [&](const ContenderInfo& contender) {
            if (const auto counterpart = baseline.run().contenderNamed(contender.id)) {
                out.object([&] {
                    out["contender"].text(contender.id);
                    writeContenderChange(out, before[*counterpart],
                                         after[*candidate.run().contenderNamed(contender.id)]);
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

void writeHistory(JsonWriter& out, const std::string& suite, const History& history) {
    const auto writePoint = [&](const HistoryPoint& point) {
        out.object([&] {
            out["runId"].text(history.runs[point.run].runId);
            out["median"].number(point.median.value);
            out["low"].number(point.median.low);
            out["high"].number(point.median.high);
            out["revision"].text(point.revision);
            out["startsSegment"].json(point.startsSegment);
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
