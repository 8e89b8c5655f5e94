#include "app/cli/run_views.h"

#include "core/record/store.h"

#include <unistd.h>

namespace contend::cli {

Result<Run> runNamed(const Context& context, const std::string& app, const std::string& reference,
                     const std::string& suite) {
    const bool isPath = reference.find('/') != std::string::npos || Path(reference).has_extension();
    if (isPath) {
        return openRun(reference);
    }
    const Result<Project> project = context.project(app);
    if (!project && isFile(reference)) {
        return openRun(reference);
    }
    return findRun(TRY(Result<Project>(project)).resultsFolder(), reference, suite, printWarning);
}

Option runOption(std::string& reference) {
    return {"--run", "RUN", "A run's id, a file, or latest (the default)", &reference};
}

Option suiteOfLatestOption(std::string& suite) {
    return {"--suite", "ID", "The suite whose latest run is meant", &suite};
}

void FocusOptions::addTo(std::vector<Option>& options) {
    options.push_back({"--metric", "NAME", "The metric to look at; by default the suite's rankBy", &focus.metric});
    options.push_back({"--label", "KEY=VALUE", "Only cases with this label", &labels});
}

Result<Focus> FocusOptions::checkedAgainst(const RunHead& head) const {
    if (!focus.metric.empty() && !head.metricNamed(focus.metric)) {
        Strings names;
        for (const Metric& metric : head.metrics) {
            names.push_back(metric.name);
        }
        return refuse(Subject::Run, Cause::Invalid,
                      fmt::format("run {} has no metric {}; it has: {}", head.id, focus.metric, joinSome(names)));
    }
    Focus checked = focus;
    for (const std::string& label : labels) {
        const std::size_t equals = label.find('=');
        if (equals == std::string::npos ||
            !checked.labels.emplace(label.substr(0, equals), label.substr(equals + 1)).second) {
            return refuse(Subject::Run, Cause::Usage,
                          fmt::format("--label {}: write KEY=VALUE, and each key once", label));
        }
    }
    if (!labels.empty() &&
        std::ranges::none_of(head.cases, [&](const CaseInfo& info) { return checked.covers(info); })) {
        Strings known;
        for (const auto& [key, values] : labelValues(head)) {
            for (const std::string& value : values) {
                known.push_back(fmt::format("{}={}", key, value));
            }
        }
        return refuse(
            Subject::Run, Cause::Invalid,
            fmt::format("no case of run {} has {}; its labels: {}", head.id, join(labels, " and "), joinSome(known)));
    }
    return checked;
}

TextStyle terminalStyle() {
    const auto width = terminalWidth(STDOUT_FILENO);
    return {width.value_or(0), width && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb"};
}

void printTable(const Table& table) {
    print(tableText(table, terminalStyle()));
}

Result<> printPiece(std::string_view text) {
    print(text);
    return {};
}

void printDocument(const std::function<void(JsonWriter&)>& write) {
    unwrap(JsonWriter::write(printPiece, JsonWriter::Layout::Indented, write));
}

} // namespace contend::cli
