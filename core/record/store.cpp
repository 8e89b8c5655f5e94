#include "core/record/store.h"

#include "core/base/digest.h"
#include "core/record/import.h"
#include "core/record/journal.h"
#include "core/record/run_file.h"
#include "core/record/run_layout.h"

#include <QDateTime>

namespace contend {
namespace {

Path runFileBeside(const Path& runFolder) {
    return (runFolder / "").parent_path().concat(".json");
}

Result<RunListing> listingOf(const Path& entry) {
    if (isFolder(entry)) {
        Run run = TRY(readJournalHead(journalFile(entry)));
        const RunState state = run.state;
        return RunListing{std::move(run), state, nullptr, journalFile(entry)};
    }
    if (entry.extension() != ".json") {
        return refuse(Subject::Store, Cause::Invalid, entry.string() + " is not a run, and is passed over");
    }
    RunFront front = TRY(readRunFront(entry, layout::otherFields));
    return RunListing{std::move(front.head), RunState::Finished, std::move(front.document["summary"]), entry};
}

} // namespace

std::string newRunId(const std::string& startedAt) {
    std::string digits = startedAt;
    std::erase_if(digits, [](char c) { return c < '0' || c > '9'; });
    return fmt::format("bench-{}-{}", digits.substr(0, 14), randomHex(8));
}

std::string utcNow() {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
}

Loaded<std::vector<RunListing>> listRuns(const Path& resultsFolder) {
    Loaded<std::vector<RunListing>> runs;
    for (const Path& entry : entriesOf(resultsFolder)) {
        if (entry.filename().native().starts_with('.') ||
            (isFolder(entry) && (isFile(runFileBeside(entry)) || !isFile(journalFile(entry))))) {
            continue;
        }
        if (auto listing = listingOf(entry)) {
            runs.value.push_back(std::move(*listing));
        } else {
            listing.error().warning = true;
            runs.diagnostics.push_back(std::move(listing.error()));
        }
    }
    std::ranges::sort(runs.value, std::greater(),
                      [](const RunListing& run) { return std::tie(run.head.startedAt, run.head.id); });
    return runs;
}

Result<Run> openRun(const Path& path) {
    if (isFolder(path)) {
        return isFile(runFileBeside(path)) ? readRunFile(runFileBeside(path)) : readJournal(journalFile(path));
    }
    if (path.extension() == ".jsonl") {
        return readJournal(path);
    }
    if (isExport(path)) {
        return TRY(importRun(path)).run;
    }
    return readRunFile(path);
}

Result<Run> findRun(const Path& resultsFolder, const std::string& reference, const std::string& suite,
                    const std::function<void(const Diagnostic&)>& warn) {
    if (reference == "latest") {
        const Loaded<std::vector<RunListing>> runs = listRuns(resultsFolder);
        if (warn) {
            std::ranges::for_each(runs.diagnostics, warn);
        }
        for (const RunListing& run : runs.value) {
            if (suite.empty() || run.head.suite.id == suite) {
                return openRun(run.file);
            }
        }
        return refuse(Subject::Store, Cause::Invalid,
                      fmt::format("no run {}is recorded in {}", suite.empty() ? "" : "of suite " + suite + " ",
                                  resultsFolder.string()),
                      fmt::format("{} run records one.", programName()));
    }
    if (const Path folder = resultsFolder / reference; !resultsFolder.empty() && !reference.empty() &&
                                                       reference.find('/') == std::string::npos &&
                                                       (isFile(runFileBeside(folder)) || isFile(journalFile(folder)))) {
        return openRun(isFile(runFileBeside(folder)) ? runFileBeside(folder) : folder);
    }
    if (isFile(reference) || isFolder(reference)) {
        return openRun(reference);
    }
    return refuse(Subject::Store, Cause::Invalid, fmt::format("{} is neither a recorded run nor a file", reference),
                  fmt::format("{} list shows the recorded runs.", programName()));
}

} // namespace contend
