#include "core/report/brief.h"

#include "core/report/cells.h"

namespace contend {
namespace {

constexpr std::size_t commentBytes = 60'000;
constexpr qsizetype longestCommentLine = 500;

void addTable(Brief& brief, Table table, std::size_t mostRows) {
    if (!table.rows.empty()) {
        brief.tables.push_back(firstRows(std::move(table), mostRows));
    }
}

std::string commentLine(const std::string& text) {
    return markdownText(qt(text).left(longestCommentLine).toStdString());
}

std::string markdownSection(const Table& table) {
    return fmt::format("\n#### {}\n\n{}{}", commentLine(table.title), table.rows.empty() ? "" : tableMarkdown(table),
                       table.fullNote().empty() ? "" : "\n<sub>" + commentLine(table.fullNote()) + "</sub>\n");
}

} // namespace

std::string subjectOf(const RunHead& head, const Focus& focus, const RunHead* baseline) {
    Strings parts{phrase(translate("Report", "Suite %1"), head.suite.id),
                  baseline == nullptr ? head.id
                                      : phrase(translate("Report", "%1 against baseline %2"), head.id, baseline->id)};
    for (const auto& [label, value] : focus.labels) {
        parts.push_back(fmt::format("{}={}", label, value));
    }
    return join(parts, " · ");
}

Table groupMeansTable(const Run& run, const Standing& standing) {
    std::map<std::string_view, std::size_t> largestGroup;
    for (const LabelMean& mean : standing.byLabel) {
        largestGroup[mean.label] = std::max(largestGroup[mean.label], mean.cases);
    }
    Standing groups{.metric = standing.metric, .overall = standing.overall};
    std::ranges::copy_if(standing.byLabel, std::back_inserter(groups.byLabel), [&](const LabelMean& mean) {
        return largestGroup[mean.label] > 1 && mean.cases < standing.cases.size();
    });
    return labelMeansTable(run, groups);
}

Brief briefOf(const Grid& grid, const Standing& standing, const GateReport& gates, const Focus& focus,
              std::size_t mostRows) {
    const Run& run = grid.run();
    Brief brief{subjectOf(run, focus), verdictSentence(run, standing), caveatsOf(grid, standing), {}};
    addTable(brief, standingsTable(run, standing), SIZE_MAX);
    if (standing.cases.size() > 1) {
        addTable(brief, casesTable(run, standing), mostRows);
        addTable(brief, groupMeansTable(run, standing), mostRows);
        addTable(brief, coldTable(run, standing), mostRows);
    }
    if (tabulatedMetrics(run).size() > 1) {
        addTable(brief, metricsTable(grid, focus), mostRows);
    }
    addTable(brief, setupTable(run), mostRows);
    addTable(brief, unsupportedTable(run, focus), mostRows);
    addTable(brief, failuresTable(grid, focus), mostRows);
    addTable(brief, gatesTable(gates), SIZE_MAX);
    addTable(brief, gateChecksTable(run, gates, false), mostRows);
    if (!gates.gates.empty()) {
        brief.headline += " " + gatesSentence(gates);
    }
    return brief;
}

Brief briefOf(const Run& baseline, const Run& candidate, const Comparison& comparison, const Focus& focus,
              std::size_t mostRows) {
    Brief brief{subjectOf(candidate, focus, &baseline),
                comparisonSentence(comparison),
                caveatsOf(baseline, candidate, comparison),
                {}};
    addTable(brief, differencesTable(comparison.differences), mostRows);
    addTable(brief, correctnessTable(comparison), mostRows);
    addTable(brief, changesTable(comparison, mostRows), mostRows);
    if (comparison.rows.size() > comparison.overall.size()) {
        addTable(brief, overallChangesTable(comparison), mostRows);
    }
    return brief;
}

std::string briefText(const Brief& brief, const TextStyle& style) {
    std::string out = tinted(paragraphText(brief.subject, style), Tone::Muted, style) + "\n";
    for (const Table& table : brief.tables) {
        out += "\n" + tableText(table, style);
    }
    // At a terminal the end is what stays in sight.
    out += "\n" + headingText(brief.headline, style);
    for (const std::string& caveat : brief.caveats) {
        out += tinted(paragraphText(caveat, style, "! "), Tone::Unsure, style) + "\n";
    }
    return out;
}

std::string briefMarkdown(const Brief& brief) {
    std::string out =
        fmt::format("### {}\n\n<sub>{}</sub>\n\n", commentLine(brief.headline), commentLine(brief.subject));
    for (const std::string& caveat : brief.caveats) {
        out += "- " + commentLine(caveat) + "\n";
    }
    for (std::size_t index = 0; index < brief.tables.size(); ++index) {
        const Table& table = brief.tables[index];
        const std::size_t share = (commentBytes - std::min(commentBytes, out.size())) / (brief.tables.size() - index);
        std::string section = markdownSection(table);
        for (std::size_t rows = table.rows.size(); section.size() > share && rows > 0;) {
            rows = rows * 3 / 4;
            section = markdownSection(firstRows(table, rows));
        }
        out += section;
    }
    return out;
}

} // namespace contend
