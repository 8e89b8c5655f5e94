#pragma once

// What the commands that read runs have in common.

#include "app/cli/command.h"
#include "core/analyse/json_writer.h"
#include "core/report/brief.h"

namespace contend::cli {

/// `reference` is an id, a file or `latest`. A file needs no project.
Result<Run> runNamed(const Context& context, const std::string& app, const std::string& reference,
                     const std::string& suite = {});

Option runOption(std::string& reference);
Option suiteOfLatestOption(std::string& suite);

/// `--metric` and `--label`.
struct FocusOptions {
    Focus focus;
    Strings labels;

    void addTo(std::vector<Option>& options);
    /// Refuses a metric or a label that the run does not have, naming those that it has.
    [[nodiscard]] Result<Focus> checkedAgainst(const RunHead& head) const;
};

TextStyle terminalStyle();
void printTable(const Table& table);
/// Stdout as a Sink.
Result<> printPiece(std::string_view text);
void printDocument(const std::function<void(JsonWriter&)>& write);

template <class T>
T afterWarnings(Loaded<T> loaded) {
    std::ranges::for_each(loaded.diagnostics, printWarning);
    return std::move(loaded.value);
}

} // namespace contend::cli
