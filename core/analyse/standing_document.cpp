#include "core/analyse/document_parts.h"
#include "core/analyse/documents.h"

namespace contend {
namespace {

class StandingDocument {
public:
    StandingDocument(JsonWriter& out, const Grid& grid, const Standing& standing)
        : m_out(out), m_grid(grid), m_run(grid.run()), m_standing(standing) {
        for (const CaseStanding& each : standing.cases) {
            m_byId.push_back(&each);
        }
        // Numbered ids are nearly in order already, which suits a merge sort and defeats a quicksort.
        std::ranges::stable_sort(m_byId, {},
                                 [&](const CaseStanding* each) -> auto& { return m_run.cases[each->caseIndex].id; });
    }

    void writeMembers() {
        m_out["runId"].text(m_run.id);
        m_out["suite"].json(encode(m_run.suite));
        m_out["ours"].text(m_run.ours);
        m_out["metric"].text(m_run.metrics[m_standing.metric].name);
        m_out["state"].text(nameOf(m_run.state));
        m_out["partial"].flag(m_run.partial);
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
        each.leader ? m_out["leader"].text(idOf(*each.leader)) : m_out["leader"].null();
    }

    void writeCell(JsonWriter& out, const CaseStanding& each, const CellSummary& cell) {
        out.object([&] {
            Tally(m_grid.rounds(each.caseIndex, cell.contender)).writeMembers(out);
            out["median"].number(cell.median.value);
            if (!std::isnan(cell.cold)) {
                out["cold"].number(cell.cold);
            }
            if (cell.counts.flaky()) {
                out["flaky"].flag(true);
            }
        });
    }

    void writeCase(const CaseStanding& each) {
        m_out["case"].text(m_run.cases[each.caseIndex].id);
        m_out["verdict"].text(nameOf(each.verdict));
        m_out["held"].flag(each.held);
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
                m_out["byCorrectness"].flag(rivalry.byCorrectness);
                writeEstimateMembers(m_out, "ratio", rivalry.gap.ratio, "rounds");
                m_out["rough"].flag(rivalry.rough);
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
                out["rough"].flag(mean.ratio.rough);
            });
        });
    }

    JsonWriter& m_out;
    const Grid& m_grid;
    const Run& m_run;
    const Standing& m_standing;
    std::vector<const CaseStanding*> m_byId;
};

} // namespace

void writeStanding(JsonWriter& out, const Grid& grid, const Standing& standing) {
    out.object([&] { StandingDocument(out, grid, standing).writeMembers(); });
}

} // namespace contend
