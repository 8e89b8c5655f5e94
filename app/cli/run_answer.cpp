#include "app/cli/run_answer.h"

#include "app/cli/run_views.h"
#include "core/analyse/documents.h"
#include "core/analyse/publishable.h"
#include "core/record/baseline.h"
#include "core/record/run_file.h"
#include "core/report/export.h"

#include <QDir>
#include <QProcess>

namespace contend::cli {
namespace {

constexpr std::size_t rowsAfterRun = 40;

/// The page that was written; none where none was asked for.
Result<Path> writeOutputs(const Run& run, const RunOutput& output) {
    Path page = output.file;
    if (page.empty()) {
        return page;
    }
    TRY(requirePublishable(run));
    TRY(replaceFile(output.file, [&](const Sink& sink) { return writeRun(run, sink); }));
    page.extension() == ".html" ? page.concat(".html") : page.replace_extension(".html");
    TRY(saveReport({ReportFormat::Html, run}, page));
    return page;
}

} // namespace

void openInDesktop(const Path& file) {
    QProcess opener;
    opener.setProgram("xdg-open");
    opener.setArguments({QDir().absoluteFilePath(qt(file.native()))});
    opener.setStandardOutputFile(QProcess::nullDevice());
    opener.setStandardErrorFile(QProcess::nullDevice());
    if (!opener.startDetached()) {
        printWarning({.message = fmt::format("xdg-open cannot be started; open {} yourself", file.string())});
    }
}

Exit concludeGates(const Run& run, const GateReport& report, const Path& manifestFolder) {
    if (!report.changedParts.empty() && !manifestFolder.empty()) {
        const std::string name = run.baseline.value("name", "");
        const auto candidate = captureBaseline(run, manifestFolder, name);
        std::fflush(stdout);
        printWarning({.message = candidate ? fmt::format("baseline {0} differs from this run in {1}; review {2}, then: "
                                                         "{3} baseline approve --name {0}",
                                                         name, join(report.changedParts), candidate->file.string(),
                                                         programName())
                                           : "no new candidate was written: " + candidate.error().message});
    }
    constexpr std::array exits{Exit::Done, Exit::GateUndecided, Exit::GateFailed};
    return exits.at(static_cast<std::size_t>(report.outcome));
}

Result<Exit> answerRun(Context& context, const Run& run, const Path& runFile, const Path& manifestFolder,
                       const RunOutput& output) {
    // A file that cannot be written must not cost the answer, so its refusal comes last.
    Result<Path> page = writeOutputs(run, output);
    const bool hasPage = page && !page->empty();
    const Path file = runFile.empty() && hasPage ? Path(output.file) : runFile;
    const Grid grid(run);
    const Standing standing = standingOf(grid);
    const GateReport gates = evaluateGates(grid);
    if (context.console.wantsJson()) {
        printDocument([&](JsonWriter& out) {
            out.object([&] {
                out["runId"].text(run.id);
                out["file"].json(file.empty() ? Json() : Json(file.string()));
                writeSummary(out["summary"], grid);
                writeStanding(out["standing"], grid, standing);
                out["verdict"].text(verdictSentence(run, standing));
                out["caveats"].json(caveatsOf(grid, standing));
                if (!gates.gates.empty()) {
                    writeGates(out["gates"], gates);
                }
                if (hasPage) {
                    out["page"].text(page->native());
                }
            });
        });
    } else {
        print(briefText(briefOf(grid, standing, gates, {}, rowsAfterRun), terminalStyle()));
        print(hasPage ? fmt::format("Report: {}\n", printable(page->string())) : "");
    }
    const Exit exit = concludeGates(run, gates, manifestFolder);
    if (const Path written = TRY(std::move(page)); output.open && hasPage) {
        openInDesktop(written);
    }
    return exit;
}

} // namespace contend::cli
