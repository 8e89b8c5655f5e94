#include "core/report/export.h"

#include "core/analyse/documents.h"
#include "core/analyse/publishable.h"
#include "core/base/translate.h"
#include "core/report/formats.h"

namespace contend {
namespace {

constexpr std::size_t rowsInComment = 50;

std::string jsonOf(const RunView& view) {
    JsonWriter out;
    out.object([&] {
        out["runId"].text(view.grid.run().id);
        out["verdict"].text(verdictSentence(view.grid.run(), view.standing));
        out["caveats"].json(caveatsOf(view.grid, view.standing));
        writeSummary(out["summary"], view.grid);
        writeStanding(out["standing"], view.grid, view.standing);
        writeGates(out["gates"], view.gates);
    });
    return out.take() + "\n";
}

std::string jsonOf(const ComparisonView& view) {
    JsonWriter out;
    writeComparison(out, view.baseline, view.candidate, view.comparison);
    return out.take() + "\n";
}

Brief commentOn(const RunView& view) {
    return briefOf(view.grid, view.standing, view.gates, view.focus, rowsInComment);
}

Brief commentOn(const ComparisonView& view) {
    return briefOf(view.baseline.run(), view.candidate.run(), view.comparison, view.focus, rowsInComment);
}

std::string reportOf(ReportFormat format, const auto& view, const std::vector<const Run*>& runs) {
    switch (format) {
    case ReportFormat::Html:
        return htmlOf(view);
    case ReportFormat::Markdown:
        return briefMarkdown(commentOn(view));
    case ReportFormat::Csv:
        return csvOf(runs, view.focus);
    case ReportFormat::JUnit:
        return junitOf(view);
    default:
        return jsonOf(view);
    }
}

} // namespace

std::string_view extensionOf(ReportFormat format) {
    constexpr std::array extensions{".html", ".md", ".csv", ".xml", ".json"};
    return extensions.at(static_cast<std::size_t>(format));
}

Result<std::string> exportReport(ReportFormat format, const Run& run, const Run* baseline, const Focus& focus) {
    const EnglishOnly english;
    TRY(requirePublishable(run));
    const Grid grid(run);
    if (baseline == nullptr) {
        return reportOf(format, RunView{grid, focus}, {&run});
    }
    TRY(requirePublishable(*baseline));
    const Grid before(*baseline);
    Comparison comparison = TRY(compareRuns(before, grid, focus));
    return reportOf(format, ComparisonView{before, grid, focus, std::move(comparison)}, {baseline, &run});
}

} // namespace contend
