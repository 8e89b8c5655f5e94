#include "core/analyse/baseline.h"

#include "core/analyse/publishable.h"

namespace contend {

Estimate StoredMedian::estimate() const {
    return {median, low, high, samples, low != high && orderIndex(samples) == 0};
}

Result<Baseline> baselineOf(const Grid& grid, const std::string& name) {
    const Run& run = grid.run();
    TRY(requirePublishable(run));
    const auto cannot = [&](const std::string& why, std::string hint) {
        return refuse(Subject::Baseline, Cause::Invalid, fmt::format("run {} cannot be a baseline: {}", run.id, why),
                      std::move(hint));
    };
    if (run.state != RunState::Finished || run.partial) {
        return cannot(run.partial ? "it is partial" : "it is not finished", "Run the whole suite, or a preset.");
    }
    if (run.fingerprint.empty()) {
        return cannot("it does not say what it ran on", "Record a run with Contend.");
    }
    const auto ours = run.contenderNamed(run.ours);
    if (!ours) {
        return cannot(run.ours + " did not run", {});
    }
    Baseline baseline{.name = name,
                      .runId = run.id,
                      .recordedAt = run.startedAt,
                      .suite = run.suite.id,
                      .suiteHash = run.suite.hash,
                      .preset = run.preset,
                      .fingerprint = run.fingerprint};
    const std::vector<std::size_t> metrics = measuredMetrics(run);
    for (CaseIndex index; index < run.cases.size(); ++index.value) {
        const CaseInfo& info = run.cases[index];
        const std::size_t passed = countsOf(grid.rounds(index, *ours)).passed;
        if (passed < baselineSamples && !info.unsupported.contains(run.ours)) {
            return cannot(fmt::format("{} passed case {} {} times, and {} are needed", run.ours, info.id, passed,
                                      baselineSamples),
                          "Run it with --repetitions 20; more rounds give a gate that sees smaller changes.");
        }
        BaselineCase stored{.id = info.id, .labels = info.labels, .inputs = info.inputs};
        for (const std::size_t metric : metrics) {
            for (const CellSummary& cell : summariseCase(grid, index, metric)) {
                const ContenderInfo& contender = run.contenders[cell.contender];
                if (cell.median.count >= baselineSamples && contender.revision.empty()) {
                    stored.contenders[contender.id][run.metrics[metric].name] = {cell.median.value, cell.median.low,
                                                                                 cell.median.high, cell.median.count};
                }
            }
        }
        baseline.cases.push_back(std::move(stored));
    }
    return baseline;
}

Strings changedParts(const Baseline& baseline, const RunHead& head) {
    Strings parts = differingKeys(baseline.fingerprint, head.fingerprint);
    if (!head.preset.empty() && head.preset != baseline.preset) {
        // A preset may leave out cases and rivals. The inputs of each case that it has are compared with that case's.
        std::erase_if(parts, [&](const std::string& part) {
            const bool ofSelection = part.starts_with("version.") || part.starts_with("corpus.");
            return part == "inputs" || (ofSelection && !head.fingerprint.contains(part));
        });
    }
    if (baseline.suiteHash != head.suite.hash) {
        parts.insert(parts.begin(), "suite");
    }
    return parts;
}

} // namespace contend
