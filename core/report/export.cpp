#include "core/report/export.h"

#include "core/analyse/documents.h"
#include "core/analyse/publishable.h"
#include "core/base/translate.h"
#include "core/record/export_target.h"
#include "core/report/formats.h"

namespace contend {
namespace {

constexpr std::size_t rowsInComment = 50;

void writeJsonOf(JsonWriter& out, const RunView& view) {
    out.object([&] {
        out["runId"].text(view.grid.run().id);
        out["verdict"].text(verdictSentence(view.grid.run(), view.standing));
        out["caveats"].json(caveatsOf(view.grid, view.standing));
        writeSummary(out["summary"], view.grid);
        writeStanding(out["standing"], view.grid, view.standing);
        writeGates(out["gates"], view.gates);
    });
}

void writeJsonOf(JsonWriter& out, const ComparisonView& view) {
    writeComparison(out, view.baseline, view.candidate, view.comparison);
}

Brief commentOn(const RunView& view) {
    return briefOf(view.grid, view.standing, view.gates, view.focus, rowsInComment);
}

Brief commentOn(const ComparisonView& view) {
    return briefOf(view.baseline.run(), view.candidate.run(), view.comparison, view.focus, rowsInComment);
}

Result<> writeView(ReportFormat format, const auto& view, const Sink& sink) {
    switch (format) {
    case ReportFormat::Html:
        return sink(htmlOf(view));
    case ReportFormat::Markdown:
        return sink(briefMarkdown(commentOn(view)));
    case ReportFormat::JUnit:
        return sink(junitOf(view));
    default:
        return JsonWriter::write(sink, JsonWriter::Layout::Indented, [&](JsonWriter& out) { writeJsonOf(out, view); });
    }
}

} // namespace

std::string_view extensionOf(ReportFormat format) {
    constexpr std::array extensions{".html", ".md", ".csv", ".xml", ".json"};
    return extensions.at(static_cast<std::size_t>(format));
}

Result<> writeReport(const Report& report, const Sink& sink) {
    const EnglishOnly english;
    std::vector runs{&report.run};
    if (report.baseline != nullptr) {
        runs.insert(runs.begin(), report.baseline);
    }
    for (const Run* run : runs) {
        TRY(requirePublishable(*run));
    }
    TRY(requireSameSuite(*runs.front(), report.run));
    if (report.format == ReportFormat::Csv) {
        return writeCsv(runs, report.focus, sink);
    }
    const Grid grid(report.run);
    if (report.baseline == nullptr) {
        return writeView(report.format, RunView{grid, report.focus}, sink);
    }
    const Grid before(*report.baseline);
    Comparison comparison = TRY(compareRuns(before, grid, report.focus));
    return writeView(report.format, ComparisonView{before, grid, report.focus, std::move(comparison)}, sink);
}

Result<> saveReport(const Report& report, const Path& file) {
    TRY(checkExportTarget(file, {report.run.source, report.baseline == nullptr ? Path() : report.baseline->source}));
    return replaceFile(file, [&](const Sink& sink) { return writeReport(report, sink); });
}

} // namespace contend
