#pragma once

#include "core/evidence/run.h"

#include <unordered_map>

namespace contend {

/// Another tool's results, as a run whose samples are not paired.
class ImportedRun {
public:
    /// The case or contender of that id, which is added if it is new.
    CaseIndex caseFor(CaseInfo info);
    ContenderIndex contenderFor(const std::string& id, const std::string& program);

    /// Adds the next round of a contender on a case. With a `failure` it has no figures, and none may be set.
    Sample& addSample(CaseIndex caseIndex, ContenderIndex contender, const std::string& failure = {});
    [[nodiscard]] SampleDetail detailOf(const Sample& sample) const;

    Run run;

private:
    std::unordered_map<std::string, CaseIndex> m_cases;
    std::map<std::pair<std::size_t, std::size_t>, std::uint32_t> m_rounds;
    std::map<std::array<std::size_t, 3>, std::string> m_failures; ///< By case, contender and round.
};

/// Whether a file starts as hyperfine's or Google Benchmark's JSON export does.
bool isExport(const Path& file);

/// The same file gives the same run id each time.
Result<ImportedRun> importRun(const Path& file);

/// These throw std::exception on a document of another shape.
void readHyperfine(const Json& document, ImportedRun& imported);
void readGoogleBenchmark(const Json& document, ImportedRun& imported);

} // namespace contend
