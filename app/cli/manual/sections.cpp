#include "app/cli/manual/manual.h"
#include "core/base/limits.h"
#include "core/syntax/faults.h"

namespace contend::cli {
namespace {

Manual::Section exitCodes() {
    const auto code = [](Exit exit) { return std::to_string(static_cast<int>(exit)); };
    return {"Exit status",
            "Code",
            {{code(Exit::Done), "Done. Failed samples alone do not change it; gates do."},
             {code(Exit::Refused), "Refused. With JSON output, stderr has a line that starts with probierz-failure and "
                                   "goes on with a JSON object, whose detail is the reason."},
             {code(Exit::Usage), "The command line is wrong."},
             {code(Exit::GateFailed), "A gate failed."},
             {code(Exit::GateUndecided), "A gate could not be decided, or its baseline needs review."},
             {code(Exit::DiskFull), "Stopped by a full disk or the disk budget. The run can be resumed."},
             {code(Exit::Interrupted), "Interrupted. The message gives the command that resumes."}}};
}

Manual::Section projectFiles() {
    return {"Files",
            "Path",
            {{"contend.yaml", "The manifest of a project with one app. Its folder is the root."},
             {"apps/<app>/probierz.yaml", "The manifest of one app among several, with the same keys."},
             {"contend.lock", "Beside the manifest: the commit of each corpus. Commit it."},
             {"baselines/", "Beside the manifest: captured baselines. Commit them."},
             {"test-results/.benchmark/<app>/<run>.json", "A finished run. It is never rewritten."},
             {"test-results/.benchmark/<app>/<run>/samples.jsonl", "The journal, from which a run is resumed."},
             {"test-results/.benchmark/<app>/<run>/outputs/", "The streams and output files that were kept."}}};
}

Manual::Section statedLimits() {
    const auto size = [](std::size_t bytes) {
        if (bytes >= limits::gibibyte) {
            return fmt::format("{} GiB", bytes / limits::gibibyte);
        }
        return bytes >= limits::mebibyte ? fmt::format("{} MiB", bytes / limits::mebibyte)
                                         : fmt::format("{} KiB", bytes / limits::kibibyte);
    };
    const auto count = [](std::size_t number) { return fmt::to_string(fmt::group_digits(number)); };
    return {
        "Limits",
        "Limit",
        {{size(limits::suiteBytes), "A suite; four times that once its matrices and globs are expanded."},
         {size(limits::manifestBytes), "A manifest; sixteen times that once its aliases and matrices are expanded."},
         {count(limits::manifestNodes), "Nodes in a manifest once its YAML aliases are expanded."},
         {count(limits::nesting), "Levels of nesting in any document."},
         {count(limits::cases), "Cases in a suite once its matrices and globs are expanded."},
         {count(limits::contenders), "Contenders in a manifest once its matrices are expanded."},
         {count(mostFaults), "Faults that are listed for one file. At most half of them are warnings."},
         {count(limits::samples), "Samples in a run."},
         {size(limits::answerBytes), "A result document, and a text that an assertion reads."},
         {size(limits::inlineOutputBytes),
          fmt::format("An answer inside the run file, and {} for all of them. The others are stored by hash and kept "
                      "with the outputs.",
                      size(limits::inlineOutputTotalBytes))},
         {size(limits::streamBytes), "One stream of one sample."},
         {fmt::format("{} MB", limits::defaultDiskMegabytes),
          "The kept outputs of a run, unless --max-disk-mb says otherwise."}}};
}

} // namespace

std::vector<Manual::Section> manualSections() {
    return {exitCodes(),
            {"Environment",
             "Variable",
             {{"PROBIERZ_HARNESS_DIR", "The root of the project, where --harness is not given."},
              {"NO_COLOR", "Where it is set, tables have no colour."},
              {"XDG_CACHE_HOME", "Corpora are cached in the folder contend below it; by default below ~/.cache."}}},
            projectFiles(),
            statedLimits()};
}

} // namespace contend::cli
