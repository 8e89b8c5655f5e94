#include "core/report/cells.h"
#include "core/report/tables.h"

namespace contend {
namespace {

std::string standingsNote(const Standing& standing) {
    if (standing.cases.size() == 1) {
        return phrase(translate("Report", "Medians of the samples that passed. Ratios pair the samples of each round; "
                                          "intervals are 95%."));
    }
    if (!standing.summary.sameCases) {
        return phrase(translate(
            "Report", "No case was passed by all, so each figure covers other cases: compare the ratios only."));
    }
    if (!standing.summary.geometric && !standing.cases.empty()) {
        return phrase(translate("Report", "Plain means over the cases, since medians are zero or negative. A ratio "
                                          "covers only cases with positive values."));
    }
    std::size_t shared = 0;
    for (const ContenderSummary& each : standing.summary.contenders) {
        shared = std::max(shared, each.cases);
    }
    return shared == standing.cases.size() || shared == 0
               ? phrase(translate(
                     "Report",
                     "Geometric means over the cases. Ratios pair the samples of each round; intervals are 95%."))
               : phrase(translate("Report", "Geometric means over the cases that all have a figure for: %1 of %2. A "
                                            "ratio covers all cases that both sides passed; intervals are 95%."),
                        shared, standing.cases.size());
}

Table::Cell rangeCell(const Figures& figures, const CellSummary* cell) {
    if (cell == nullptr || !(cell->minimum < cell->maximum)) {
        return {};
    }
    return {figures.cell(cell->minimum).text + "–" + figures.cell(cell->maximum).text, cell->maximum, Tone::Muted};
}

void appendOverall(Table::Row& row, const Overall* overall, const Metric& metric, bool withCases) {
    const std::size_t size = row.size() + (withCases ? 3 : 2);
    if (overall != nullptr) {
        row.push_back(speedupCell(overall->speedup, overall->outcome, metric));
        row.push_back(intervalCell(overall->speedup, toneOf(overall->outcome)));
        row.push_back(countCell(overall->speedup.count));
    }
    row.resize(size);
}

void appendOverallColumns(Table& table, bool withCases) {
    table.columns.push_back(numberColumn(translate("Report", "Ours is")));
    table.columns.push_back(numberColumn(translate("Report", "Interval")));
    if (withCases) {
        table.columns.push_back(numberColumn(translate("Report", "Cases")));
    }
}

} // namespace

Table standingsTable(const Run& run, const Standing& standing) {
    const Metric& metric = run.metrics[standing.metric];
    const auto& summaries = standing.summary.contenders;
    Figures figures(metric.unit);
    for (const ContenderIndex contender : standing.ranking) {
        figures.fit(summaries[contender].typical);
    }
    const bool hasCold = std::ranges::any_of(summaries, [](const auto& each) { return !std::isnan(each.cold); });
    const bool several = standing.cases.size() > 1;
    const bool hasRivals = !standing.overall.empty();
    Table table{.title = phrase(translate("Report", "Standings")),
                .columns = {textColumn(translate("Report", "Contender")), numberColumn(translate("Report", "Passed"))},
                .note = run.paired() ? standingsNote(standing) : ""};
    if (several && standing.ranking.size() > 1) {
        table.columns.push_back(numberColumn(translate("Report", "Wins")));
    }
    table.columns.push_back(figures.column(metricTitle(metric)));
    if (standing.cases.size() == 1) {
        table.columns.push_back(numberColumn(translate("Report", "Range")));
    }
    if (hasCold) {
        table.columns.push_back(figures.column(phrase(translate("Report", "Cold"))));
    }
    if (hasRivals) {
        appendOverallColumns(table, several);
    }
    for (const ContenderIndex contender : standing.ranking) {
        const std::string& id = run.contenders[contender].id;
        const ContenderSummary& summary = summaries[contender];
        Table::Row& row = table.rows.emplace_back();
        row.push_back({contender == standing.ours && hasRivals ? phrase(translate("Report", "%1 (ours)"), id) : id});
        row.push_back(passedCell(summary.counts));
        if (several && standing.ranking.size() > 1) {
            row.push_back(countCell(standing.wins[contender]));
        }
        row.push_back(figures.cell(summary.typical));
        if (standing.cases.size() == 1) {
            row.push_back(rangeCell(figures, standing.cases.front().cellOf(contender)));
        }
        if (hasCold) {
            row.push_back(figures.cell(summary.cold));
        }
        if (hasRivals) {
            appendOverall(row, standing.against(contender), metric, several);
        }
    }
    return table;
}

Table casesTable(const Run& run, const Standing& standing) {
    const Metric& metric = run.metrics[standing.metric];
    Figures figures(metric.unit);
    for (const CaseStanding& each : standing.cases) {
        for (const CellSummary& cell : each.cells) {
            figures.fit(cell.median.value);
        }
    }
    Table table{.title = phrase(translate("Report", "Cases: %1"), metricTitle(metric)),
                .columns = {textColumn(translate("Report", "Case")), textColumn(translate("Report", "Verdict"))},
                .urgencyColumn = 1};
    for (const ContenderIndex contender : standing.ranking) {
        table.columns.push_back(figures.column(run.contenders[contender].id));
    }
    table.columns.push_back(textColumn(translate("Report", "Why")));
    table.columns.push_back(numberColumn(translate("Report", "Ours better by")));
    if (!standing.overall.empty()) {
        table.note = phrase(translate(
            "Report",
            "The last column is the 95% interval against the rival that decides the verdict; below 1× ours is worse."));
    }
    for (const CaseStanding& each : standing.cases) {
        const CaseInfo& info = run.cases[each.caseIndex];
        Table::Row& row = table.rows.emplace_back(Table::Row{{info.id}, cellOf(each.verdict)});
        row.reserve(table.columns.size());
        for (const ContenderIndex contender : standing.ranking) {
            if (const CellSummary* cell = each.cellOf(contender)) {
                row.push_back(figures.cell(*cell));
                const bool isWinner =
                    each.cells.size() > 1 && each.winners.size() == 1 && each.winners.front() == contender;
                row.back().tone = isWinner && row.back().tone == Tone::Plain ? Tone::Good : row.back().tone;
            } else {
                const bool unsupported = info.unsupported.contains(run.contenders[contender].id);
                row.push_back({.text = unsupported ? phrase(translate("Report", "n/a")) : "–", .tone = Tone::Muted});
            }
        }
        const Rivalry* deciding = decidingRivalry(each);
        const Estimate speedup = deciding == nullptr || deciding->byCorrectness ? Estimate() : deciding->speedup;
        row.push_back({caseReason(run, each, metric), speedup.value});
        row.push_back({intervalText(speedup), speedup.value, row[1].tone, speedup});
    }
    return table;
}

Table labelMeansTable(const Run& run, const Standing& standing) {
    Table table{.title = phrase(translate("Report", "Geometric means by label")),
                .columns = {textColumn(translate("Report", "Label"))}};
    for (const Overall& overall : standing.overall) {
        table.columns.push_back({phrase(translate("Report", "Against %1"), run.contenders[overall.rival].id), true});
        table.columns.push_back(numberColumn(translate("Report", "Interval")));
        table.columns.push_back(numberColumn(translate("Report", "Cases")));
    }
    for (const LabelMean& mean : standing.byLabel) {
        Table::Row& row = table.rows.emplace_back(Table::Row{{fmt::format("{}={}", mean.label, mean.value)}});
        for (const Overall& overall : standing.overall) {
            const auto found = std::ranges::find(mean.rivals, overall.rival, &Overall::rival);
            appendOverall(row, found == mean.rivals.end() ? nullptr : &*found, run.metrics[standing.metric], true);
        }
    }
    return table;
}

Table metricsTable(const Grid& grid, const Focus& focus) {
    const Run& run = grid.run();
    Table table{.title = phrase(translate("Report", "All metrics")),
                .columns = {textColumn(translate("Report", "Contender"))}};
    for (const ContenderInfo& contender : run.contenders) {
        table.rows.push_back({{contender.id}});
    }
    for (const std::size_t index : tabulatedMetrics(run)) {
        const RunSummary summary = summariseRun(grid, {run.metrics[index].name, focus.labels});
        Figures figures(run.metrics[index].unit);
        for (const ContenderSummary& each : summary.contenders) {
            figures.fit(each.typical);
        }
        table.columns.push_back(figures.column(metricTitle(run.metrics[index])));
        for (const ContenderSummary& each : summary.contenders) {
            table.rows[each.contender].push_back(figures.cell(each.typical));
        }
    }
    table.rows.resize(table.columns.size() > 1 ? table.rows.size() : 0);
    return table;
}

std::vector<std::size_t> tabulatedMetrics(const Run& run) {
    std::vector<std::size_t> metrics = measuredMetrics(run);
    if (std::ranges::count(metrics, metric::tokens) > 0) {
        std::erase(metrics, metric::tokensProxy);
    }
    return metrics;
}

Table coldTable(const Run& run, const Standing& standing) {
    Figures figures(run.metrics[standing.metric].unit);
    std::vector<std::pair<CaseIndex, const CellSummary*>> cells;
    for (const CaseStanding& each : standing.cases) {
        for (const CellSummary& cell : each.cells) {
            if (!std::isnan(cell.cold)) {
                figures.fit(cell.median.value);
                cells.emplace_back(each.caseIndex, &cell);
            }
        }
    }
    Table table{.title = phrase(translate("Report", "Cold and warm")),
                .columns = {textColumn(translate("Report", "Case")), textColumn(translate("Report", "Contender")),
                            figures.column(phrase(translate("Report", "Cold"))),
                            figures.column(phrase(translate("Report", "Warm")))},
                .note = phrase(
                    translate("Report", "Cold is the first warm-up round; warm is the median of the counted rounds.")),
                .keyColumns = 2};
    for (const auto& [caseIndex, cell] : cells) {
        table.rows.push_back({{run.cases[caseIndex].id},
                              {run.contenders[cell->contender].id},
                              figures.cell(cell->cold),
                              figures.cell(*cell)});
    }
    return table;
}

} // namespace contend
