#include "core/report/formats.h"

#include <QXmlStreamWriter>

namespace contend {
namespace {

struct JunitCase {
    std::string name;
    std::string problem; ///< `failure`, `error` or `skipped`; empty for a pass.
    std::string message;
    double seconds = missingValue;
};

struct JunitSuite {
    std::string name;
    std::vector<JunitCase> cases;
};

QString xmlText(std::string_view text) {
    return qt(printable(text)).remove(QChar(0xFFFE)).remove(QChar(0xFFFF));
}

void writeJunitCase(QXmlStreamWriter& xml, const JunitSuite& suite, const JunitCase& each) {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", xmlText(suite.name));
    xml.writeAttribute("name", xmlText(each.name));
    if (!std::isnan(each.seconds)) {
        xml.writeAttribute("time", QString::number(each.seconds, 'f', 6));
    }
    if (each.problem.empty()) {
        xml.writeTextElement("system-out", xmlText(each.message));
    } else {
        xml.writeEmptyElement(qt(each.problem));
        xml.writeAttribute("message", xmlText(each.message));
    }
    xml.writeEndElement();
}

std::string junitDocument(const RunHead& head, const std::vector<JunitSuite>& suites) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeAttribute("name", xmlText(head.id));
    for (const JunitSuite& suite : suites) {
        const auto count = [&](const char* problem) {
            return QString::number(std::ranges::count(suite.cases, problem, &JunitCase::problem));
        };
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", xmlText(suite.name));
        xml.writeAttribute("tests", QString::number(suite.cases.size()));
        xml.writeAttribute("failures", count("failure"));
        xml.writeAttribute("errors", count("error"));
        xml.writeAttribute("skipped", count("skipped"));
        for (const JunitCase& each : suite.cases) {
            writeJunitCase(xml, suite, each);
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

/// Only ours is tested: that a rival fails is a result, not a broken build.
JunitSuite correctnessSuite(const RunView& view) {
    const Run& run = view.grid.run();
    JunitSuite suite{run.suite.id, {}};
    auto standing = view.standing.cases.begin();
    for (CaseIndex index; index < run.cases.size(); ++index.value) {
        const CaseInfo& info = run.cases[index];
        const CaseStanding* found =
            standing != view.standing.cases.end() && standing->caseIndex == index ? &*standing++ : nullptr;
        if (!view.focus.covers(info)) {
            continue;
        }
        if (info.unsupported.contains(run.ours)) {
            suite.cases.push_back({info.id, "skipped", info.unsupported.at(run.ours)});
        } else if (found == nullptr || found->verdict == Verdict::Absent) {
            suite.cases.push_back({info.id, "error", run.ours + " has no sample"});
        } else {
            const CellSummary cell = summariseCell(view.grid, index, *view.standing.ours, metric::wallNs);
            suite.cases.push_back(
                {info.id, cell.counts.passed < cell.counts.attempts ? "failure" : "",
                 fmt::format("{} passed {} of {} rounds; {}: {}", run.ours, cell.counts.passed, cell.counts.attempts,
                             nameOf(found->verdict), caseReason(run, *found, run.metrics[view.standing.metric])),
                 cell.median.value / 1e9});
        }
    }
    return suite;
}

} // namespace

std::string junitOf(const RunView& view) {
    constexpr std::array problems{"", "error", "failure"};
    std::vector<JunitSuite> suites{correctnessSuite(view)};
    for (const GateResult& gate : view.gates.gates) {
        JunitSuite& suite = suites.emplace_back(JunitSuite{"gate " + gate.title, {}});
        for (const GateCheck& check : gate.checks) {
            const CheckWords words = wordsOf(view.grid.run(), gate, check);
            suite.cases.push_back(
                {words.name, problems.at(static_cast<std::size_t>(check.outcome)),
                 fmt::format("{}: {}{}, limit {}. {}", nameOf(check.outcome), words.figure,
                             words.interval.empty() ? "" : " (" + words.interval + ")", words.limit, words.note)});
        }
    }
    return junitDocument(view.grid.run(), suites);
}

std::string junitOf(const ComparisonView& view) {
    const Run& run = view.candidate.run();
    JunitSuite suite{run.suite.id, {}};
    const Table table = changesTable(view.comparison);
    for (const ComparisonRow& row : view.comparison.rows) {
        const bool worse = row.change == Change::Worse || row.correctness == Correctness::NewlyFailing ||
                           row.correctness == Correctness::LessOften;
        const bool open = row.change == Change::Undecided || row.change == Change::NotCompared;
        const Table::Row& cells = table.rows[suite.cases.size()];
        suite.cases.push_back({row.caseId + " · " + row.contender,
                               worse  ? "failure"
                               : open ? "skipped"
                                      : "",
                               fmt::format("{}: {} {}; correctness: {}", nameOf(row.change),
                                           cells[cells.size() - 2].text, cells.back().text, nameOf(row.correctness))});
    }
    return junitDocument(run, {suite});
}

} // namespace contend
