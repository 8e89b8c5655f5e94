#include "core/report/export.h"
#include "core/report/tables.h"
#include "tests/core/analysis/checks.h"
#include "tests/support/run_builder.h"
#include "tests/support/sandbox.h"

#include <QStandardPaths>
#include <QXmlStreamReader>
#include <unistd.h>

namespace contend::test {
namespace {

constexpr const char* hostileId = "=1+1<script>alert(1)</script>|a,\"b\"'\n\x1b[2J%1";
constexpr const char* hostileShown = "=1+1<script>alert(1)</script>|a,\"b\"'\\n";

Result<std::string> reportText(ReportFormat format, const Run& run, const Run* baseline = nullptr,
                               const Focus& focus = {}) {
    std::string text;
    TRY(writeReport({format, run, baseline, focus}, [&](std::string_view piece) {
        text += piece;
        return Result<>();
    }));
    return text;
}

/// Every name that a user chooses is hostile.
Run hostileRun(double milliseconds) {
    const std::string rival = std::string(hostileId) + "2";
    RunBuilder builder({hostileId, rival});
    for (const std::string& id : {std::string(hostileId), rival}) {
        builder.addCase(id, {Times(9, milliseconds), {20, 20, crashed}}, {{hostileId, hostileId}});
    }
    builder.addCase("left out", {Times(9, 10)});
    Run& run = builder.run;
    run.cases.back().unsupported[rival] = hostileId;
    run.id = run.suite.id = run.contenders[0].version = run.fingerprint["tool.x"] = hostileId;
    run.noise = {{hostileId, hostileId}};
    run.setup = {{.contender = hostileId, .step = hostileId, .wallNs = 1}};
    run.gates = Json::array({{{"speedup", 2}, {"against", rival}}});
    return run;
}

/// The report of one hostile run, and that of two.
Strings hostileReports(ReportFormat format) {
    const Run before = hostileRun(5);
    const Run run = hostileRun(10);
    return {reportText(format, run).value(), reportText(format, run, &before).value()};
}

std::size_t occurrences(const std::string& text, const std::string& part) {
    return static_cast<std::size_t>(qt(text).count(qt(part)));
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:

    void hostileIdsStayTextInHtml() {
        for (const std::string& page : hostileReports(ReportFormat::Html)) {
            QCOMPARE(occurrences(page, "<script"), 1U);
            QCOMPARE(occurrences(page, "\"b\""), 0U);
            VERIFY_CONTAINS(page, "=1+1&lt;script&gt;alert(1)&lt;/script&gt;|a,&quot;b&quot;");
            QCOMPARE(occurrences(page, "://"), 0U);
        }
    }

    void hostileIdsStayTextInMarkdown() {
        for (const std::string& text : hostileReports(ReportFormat::Markdown)) {
            QCOMPARE(occurrences(text, "<script"), 0U);
            VERIFY_CONTAINS(text, "| =1+1&lt;script\\>");
            std::size_t bars = 0;
            for (const std::string_view line : split(text, '\n')) {
                const std::size_t found = occurrences(replaceAll(line, "\\|", ""), "|");
                QVERIFY2(found == 0 || (line.starts_with('|') && (bars == 0 || found == bars)),
                         std::string(line).c_str());
                bars = found;
            }
        }
    }

    void hostileIdsStayTextInCsv() {
        const Sandbox sandbox;
        const Strings reports = hostileReports(ReportFormat::Csv);
        for (std::size_t runs = 1; runs <= 2; ++runs) {
            sandbox.write("report.csv", reports[runs - 1]);
            const Json rows =
                sandbox
                    .shell(
                        R"sh(python3 -c 'import csv, json; print(json.dumps(list(csv.reader(open("report.csv", newline="")))))')sh")
                    .json();
            QCOMPARE(rows.size(), 1 + runs * 33);
            for (const Json& row : rows) {
                QCOMPARE(row.size(), rows[0].size());
                QVERIFY(std::ranges::none_of(row, [](const Json& cell) { return plainText(cell).starts_with('='); }));
            }
            QVERIFY(plainText(rows[1][1]).starts_with("'=1+1<script>alert(1)</script>|a,\"b\"'\n"));
        }
    }

    void hostileIdsStayTextInJUnitAndJson() {
        for (const std::string& text : hostileReports(ReportFormat::JUnit)) {
            QXmlStreamReader xml(QByteArray::fromStdString(text));
            QStringList names;
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"testcase") {
                    names << xml.attributes().value("name").toString();
                }
            }
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
            QVERIFY(names.at(0).startsWith(hostileShown));
        }
        const Strings documents = hostileReports(ReportFormat::Json);
        QVERIFY(Json::parse(documents[0])["standing"]["cases"][0]["case"] == hostileId);
        QVERIFY(Json::parse(documents[1])["rows"][0]["contender"] == hostileId);
    }

    void hostileIdsStayTextInATerminalAndOnTheClipboard() {
        const Run run = hostileRun(10);
        const Table table = casesTable(run, standingOf(Grid(run)));
        QCOMPARE(occurrences(tableText(table), "\x1b"), 0U);
        QCOMPARE(occurrences(tableText(table), "\n"), 6U);
        QCOMPARE(occurrences(tableTsv(table), "\n'=1+1"), 2U);
        QCOMPARE(occurrences(tableTsv(table), "\t="), 0U);
    }

    void aWideTableFitsTheTerminalAndLosesNoColumn() {
        const RunBuilder builder = largeRun(2, 12, 3);
        const std::string text = tableText(casesTable(builder.run, standingOf(Grid(builder.run))), {.width = 80});
        for (const QString& line : qt(text).split('\n')) {
            QVERIFY2(line.size() <= 80, qPrintable(line));
        }
        VERIFY_CONTAINS(text, "rival-11");
        VERIFY_CONTAINS(text, "faster than");
    }

    void junitNeverShowsAnUndecidedGateAsPassed() {
        Run run = RunBuilder({"ours"}).addCase("good", {{1}}).addCase("bad", {{wrongAnswer}}).run;
        run.gates = Json::parse(R"([{"metric": "tokens", "atMost": 1}])");
        const std::string text = REQUIRE(reportText(ReportFormat::JUnit, run));
        VERIFY_CONTAINS(text, R"(name="basic" tests="2" failures="1" errors="0")");
        VERIFY_CONTAINS(text, R"(tests="2" failures="0" errors="2")");
    }

    void aCheckThatFailsByAHairShowsTheHair() {
        Run run = RunBuilder({"ours"}).addCase("a", {{1}}).run;
        run.gates = Json::parse(R"([{"metric": "peakRssBytes", "atMost": 8388607}])");
        const Table::Row row = gateChecksTable(run, evaluateGates(Grid(run)), false).rows.at(0);
        QCOMPARE(qt(row[2].text + " " + row[4].text), "8388608 bytes ≤ 8388607 bytes");
    }

    void checksAgainstSeveralRivalsNameTheirRival() {
        Run run = RunBuilder({"ours", "z[n=1]", "z[n=2]"}).addCase("a", {Times(9, 10), Times(9, 30), Times(9, 11)}).run;
        run.gates = Json::parse(R"([{"speedup": 2, "against": "z"}])");
        const Table table = gateChecksTable(run, evaluateGates(Grid(run)), false);
        QCOMPARE(table.rows.size(), 1U);
        QCOMPARE(qt(table.rows[0][0].text), "a · wallNs · Against z[n=2]");
    }

    void aCommentThatIsCutForItsSizeKeepsTheLostCase() {
        RunBuilder builder({"ours", "rival"});
        for (int index = 0; index < 40; ++index) {
            builder.addCase(std::string(2000, 'x') + std::to_string(index), {{1}, {10}});
        }
        const std::string comment = REQUIRE(reportText(ReportFormat::Markdown, builder.addCase("z", {{10}, {1}}).run));
        VERIFY_CONTAINS(comment, " of 41 rows are shown.");
        VERIFY_CONTAINS(comment, "| z | ✗ lost |");
    }

    void aLongComparisonShowsItsFirstRowsAndCountsThemAll() {
        const Run before = largeRun(40, 2, 3).run;
        VERIFY_CONTAINS(reportText(ReportFormat::Markdown, largeRun(40, 2, 3, 1).run, &before).value(),
                        "Only 50 of 80 rows are shown.");
    }

    void aLabelNarrowsTheFailuresAndTheUnsupportedCases() {
        RunBuilder builder({"ours", "rival"});
        builder.addCase("near", {{1}, {5}}, {{"size", "big"}}).addCase("afar", {{crashed}});
        builder.run.cases.back().unsupported["rival"] = "no such format";
        for (const ReportFormat format : {ReportFormat::Markdown, ReportFormat::Html}) {
            QCOMPARE(occurrences(reportText(format, builder.run).value(), "afar"), 3U);
            const Focus big{.labels = {{"size", "big"}}};
            QCOMPARE(occurrences(reportText(format, builder.run, nullptr, big).value(), "afar"), 0U);
        }
    }

    void aFailedWriteIsTheAnswerOfEveryFormat() {
        const Run run = largeRun(200, 2, 3).run;
        for (const std::string_view name : namesOf(ReportFormat{})) {
            int writes = 0;
            const Result<> written = writeReport({*enumNamed<ReportFormat>(name), run}, [&](std::string_view) {
                ++writes;
                return Result<>(cannotWrite("report", ENOSPC));
            });
            QVERIFY(!written && written.error().cause == Cause::DiskFull && writes == 1);
        }
    }

    void theProxyForTokensIsLabelledAndNeverBesideRealOnes() {
        Run run = RunBuilder({"ours"}).addCase("a", {{1}}).run;
        setMetric(run, 0, metric::tokensProxy, 16);
        VERIFY_CONTAINS(tableText(metricsTable(Grid(run))), "Tokens (proxy)");
        setMetric(run, 0, metric::tokens, 20);
        QCOMPARE(occurrences(tableText(metricsTable(Grid(run))), "proxy"), 0U);
        QCOMPARE(occurrences(reportText(ReportFormat::Csv, run).value(), "Proxy"), 0U);
    }

    void nothingIsExportedOfARunThatIsNotPublishable() {
        const Run open = largeRun(1, 2, 3).run;
        Run closed = open;
        closed.corpora = {{.id = "secret", .publishable = false}};
        for (const std::string_view name : namesOf(ReportFormat{})) {
            const ReportFormat format = *enumNamed<ReportFormat>(name);
            QVERIFY(reportText(format, open, &open));
            QVERIFY(!reportText(format, closed) && !reportText(format, closed, &open) &&
                    !reportText(format, open, &closed));
        }
    }

    void aRunWithoutSamplesCanBeReported() {
        const Run run = RunBuilder({"ours", "rival"}).addCase("a", {}).run;
        for (const std::string_view name : namesOf(ReportFormat{})) {
            QVERIFY(reportText(*enumNamed<ReportFormat>(name), run));
        }
        VERIFY_CONTAINS(reportText(ReportFormat::Html, run).value(), "There is no sample to judge.");
    }

    void reportsOfAHundredThousandSamplesStaySmall() {
        for (const auto& [cases, contenders, rounds] :
             {std::array<std::size_t, 3>{100, 10, 100}, {10'000, 10, 1}, {50'000, 2, 1}}) {
            const Run run = largeRun(cases, contenders, rounds).run;
            const std::size_t bytes = reportText(ReportFormat::Html, run).value().size();
            qInfo("%zu cases: %zu bytes", cases, bytes);
            QVERIFY(bytes < 5'000'000);
        }
        Run run = largeRun(300, 40, 1).run;
        for (CaseInfo& info : run.cases) {
            info.id += std::string(300, '*');
        }
        const std::string comment = REQUIRE(reportText(ReportFormat::Markdown, run));
        QVERIFY(comment.size() < 65'536);
        VERIFY_CONTAINS(comment, " of 300 rows are shown.");
    }

    void thePageSearchesFiltersAndSortsInABrowser() {
        const QString browser = QStandardPaths::findExecutable("chromium");
        if (browser.isEmpty()) {
            QSKIP("chromium is not installed");
        }
        RunBuilder builder({"ours", "rival"});
        builder.addCase("apple", {{9}, {30}}, {{"size", "big"}}).addCase("berry", {{100}, {30}}, {{"size", "small"}});
        builder.addCase("cherry", {{crashed}, {30}}, {{"size", "big"}})
            .addCase("date", {{20, crashed}, {30, 30}}, {{"size", "big"}});
        const Sandbox sandbox;
        const Path page = sandbox.write("page.html", reportText(ReportFormat::Html, builder.run).value() + R"js(<script>
            const part = document.querySelector(".controls").parentElement, seen = [];
            const look = () => seen.push([...part.querySelectorAll("tbody tr")].filter(row => row.offsetHeight)
                                             .map(row => row.cells[0].textContent[0]).join(""));
            const enter = (selector, value) => {
                part.querySelector(selector).value = value;
                part.querySelector(selector).dispatchEvent(new Event("input", {bubbles: true}));
                look();
            };
            const ours = [...part.querySelectorAll("th button")].find(head => head.textContent.startsWith("ours"));
            ours.click(); look(); ours.click(); look();
            enter("input", "ERRY"); enter("select", part.querySelector("select").options[1].value); enter("input", "");
            document.title = seen.join(" ");
            </script>)js");
        Strings arguments{"--headless",
                          "--disable-gpu",
                          "--disable-quic",
                          "--no-first-run",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--user-data-dir=" + sandbox.path("profile").string(),
                          "--dump-dom",
                          page.string()};
        if (::geteuid() == 0) {
            arguments.emplace_back("--no-sandbox");
        }
        VERIFY_CONTAINS(sandbox.run(browser.toStdString(), arguments).out, "<title>adbc bdac bc c dac</title>");
    }
};

CONTEND_TEST(ReportTest)

} // namespace contend::test

#include "report_test.moc"
