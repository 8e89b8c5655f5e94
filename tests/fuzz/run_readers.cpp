#include "core/analyse/standing.h"
#include "core/judge/result_document.h"
#include "core/record/import.h"
#include "core/record/journal.h"
#include "core/record/run_file.h"
#include "core/report/export.h"
#include "tests/fuzz/readers.h"

#include <fstream>

namespace contend::fuzz {
namespace {

Path savedAs(const char* name, std::string_view text) {
    Path file = scratchFolder() / name;
    std::ofstream(file, std::ios::binary) << text;
    return file;
}

/// What a reader accepts must be safe to analyse and to report. The length of the text picks the format.
void analyse(const Result<Run>& read, std::string_view text) {
    if (!read) {
        return;
    }
    for (const Sample& sample : read->samples) {
        require(sample.caseIndex < read->cases.size() && sample.contender < read->contenders.size(),
                "a sample has a case and a contender");
    }
    standingOf(Grid(*read));
    const auto format = static_cast<ReportFormat>(text.size() % namesOf(ReportFormat()).size());
    std::string report;
    const Result<> written = writeReport({format, *read}, [&](std::string_view piece) {
        report += piece;
        return Result<>();
    });
    require(!written || isUtf8(report), "a report is UTF-8");
}

} // namespace

void result(std::string_view text) {
    if (const Result<ResultDocument> read = readResultDocument(text)) {
        require(std::ranges::none_of(std::array{read->steps, read->tokens, read->costUsd},
                                     [](double figure) { return figure < 0; }),
                "no figure is negative");
        require(sameJson(read->output, Json::parse(compactJson(read->output))), "an output can be stored");
    }
}

void journal(std::string_view text) {
    analyse(readJournal(savedAs("samples.jsonl", text)), text);
}

void run(std::string_view text) {
    analyse(readRunFile(savedAs("run.json", text)), text);
}

void imported(std::string_view text) {
    analyse(importRun(savedAs("export.json", text)).map([](const ImportedRun& read) { return read.run; }), text);
}

} // namespace contend::fuzz
