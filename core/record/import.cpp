#include "core/record/import.h"

#include "core/base/digest.h"
#include "core/base/limits.h"
#include "core/record/store.h"
#include "core/record/stored_json.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

namespace contend {
namespace {

constexpr std::size_t largestExport = 256 * limits::mebibyte;

/// Google Benchmark writes NaN and Infinity bare. The pattern passes over strings.
std::string withoutBareNumbers(const std::string& text) {
    static const QRegularExpression bare(R"re("(?:[^"\\]++|\\.)*+"?(*SKIP)(*FAIL)|-?(?:NaN|Infinity))re");
    return qt(text).replace(bare, "null").toStdString();
}

Result<ImportedRun> readExport(const std::string& text) {
    const std::string plain = withoutBareNumbers(text);
    const Json document = TRY(parseStored(plain).map_error(
        [&](const Diagnostic& refusal) { return Diagnostic{.message = messageWithPlace(refusal, plain)}; }));
    ImportedRun imported;
    if (document.contains("results")) {
        readHyperfine(document, imported);
    } else if (document.contains("benchmarks")) {
        readGoogleBenchmark(document, imported);
    } else {
        throw std::invalid_argument("it is a JSON export of neither hyperfine nor Google Benchmark");
    }
    if (imported.run.samples.empty()) {
        throw std::invalid_argument("it holds no single measurement, and aggregates are never taken for samples");
    }
    return imported;
}

} // namespace

CaseIndex ImportedRun::caseFor(CaseInfo info) {
    const auto [found, isNew] = m_cases.try_emplace(info.id, run.cases.size());
    if (isNew) {
        requireRoom(run.cases.size(), limits::cases, "cases");
        info.labels = info.parameters;
        run.cases.push_back(std::move(info));
    }
    return found->second;
}

ContenderIndex ImportedRun::contenderFor(const std::string& id, const std::string& program) {
    if (const auto known = run.contenderNamed(id)) {
        return *known;
    }
    requireRoom(run.contenders.size(), limits::contenders, "commands");
    run.contenders.push_back({.id = id, .ours = run.contenders.empty(), .program = program});
    return ContenderIndex(run.contenders.size() - 1);
}

Sample& ImportedRun::addSample(CaseIndex caseIndex, ContenderIndex contender, const std::string& failure) {
    requireRoom(run.samples.size(), limits::samples, "samples");
    const std::uint32_t round = ++m_rounds[{caseIndex, contender}];
    if (!failure.empty()) {
        m_failures[{caseIndex, contender, round}] = failure;
    }
    run.suite.repetitions = std::max(run.suite.repetitions, round);
    return run.samples.emplace_back(Sample{.caseIndex = caseIndex,
                                           .contender = contender,
                                           .repetition = round,
                                           .status = failure.empty() ? Status::Completed : Status::Broken,
                                           .passed = failure.empty(),
                                           .values = std::vector<double>(run.metrics.size(), missingValue)});
}

SampleDetail ImportedRun::detailOf(const Sample& sample) const {
    const auto failure = m_failures.find({sample.caseIndex, sample.contender, sample.repetition});
    return {.ended = "imported", .broken = failure == m_failures.end() ? std::nullopt : std::optional(failure->second)};
}

bool isExport(const Path& file) {
    const std::string start = readSystemFile(file);
    const auto has = [&](std::string_view part) { return start.find(part) != std::string::npos; };
    return !has("\"appId\"") && (has("\"results\"") || has("\"benchmarks\"") || has("\"context\""));
}

Result<ImportedRun> importRun(const Path& file) {
    const std::string text = TRY(readFile(file, largestExport));
    auto imported = refusingExceptions([&] { return readExport(text); });
    if (!imported) {
        return refuse(Subject::Store, Cause::Invalid,
                      fmt::format("{} cannot be imported: {}", file.string(), imported.error().message));
    }
    Run& run = imported->run;
    QDateTime started = QDateTime::fromString(qt(run.startedAt), Qt::ISODate);
    started = started.isValid() ? started : QFileInfo(file).lastModified();
    run.startedAt = run.finishedAt = started.toUTC().toString(Qt::ISODateWithMs).toStdString();
    run.id = newRunId(run.startedAt);
    run.id.replace(run.id.size() - 8, 8, sha256(text), 0, 8);
    run.appId = run.importedFrom;
    run.contendVersion = CONTEND_VERSION;
    run.fixedOrder = true;
    run.ours = run.contenders.front().id;
    // An export has no suite. One hash for each tool lets any two be compared on the cases that they share.
    run.suite.id = run.importedFrom;
    run.suite.version = "imported";
    run.suite.hash = sha256(run.importedFrom);
    run.suite.file = file;
    run.source = file;
    return imported;
}

} // namespace contend
