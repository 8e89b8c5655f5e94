#include "core/record/history_store.h"

#include "core/analyse/baseline.h"
#include "core/record/run_file.h"
#include "core/record/run_layout.h"
#include "core/record/store.h"
#include "core/record/stored_json.h"

namespace contend {
namespace {

Result<RunMedians> mediansAhead(RunFront front, const Path& file) {
    const std::size_t metric = Focus().metricIn(front.head);
    RunMedians medians{std::move(front.head), file, metric, {}};
    for (const Json& row : front.document.at("medians")) {
        const auto countAt = [&](std::size_t place) {
            std::size_t count = 0;
            decode(row.at(place), count);
            return count;
        };
        const std::size_t caseIndex = countAt(0);
        const std::size_t contender = countAt(1);
        if (caseIndex >= medians.head.cases.size() || contender >= medians.head.contenders.size()) {
            throw std::out_of_range("a median has no case or contender");
        }
        const StoredMedian stored{row.at(2).get<double>(), row.at(3).get<double>(), row.at(4).get<double>(),
                                  countAt(5)};
        medians.cells.push_back({CaseIndex(caseIndex), ContenderIndex(contender), stored.estimate()});
    }
    return medians;
}

/// Unset for a run that lacks the metric. An empty `metric` becomes the run's `rankBy`.
Result<std::optional<RunMedians>> mediansIn(const Path& file, std::string& metric) {
    RunFront front = TRY(readRunFront(file, layout::gateResults));
    metric = metric.empty() ? front.head.rankBy : metric;
    const auto index = front.head.metricNamed(metric);
    if (!index) {
        return std::nullopt;
    }
    if (metric == front.head.rankBy && front.document.contains("medians")) {
        if (auto medians = refusingExceptions([&] { return mediansAhead(std::move(front), file); })) {
            return std::move(*medians);
        }
    }
    const Run run = TRY(readRunFile(file));
    return mediansOf(Grid(run), *index);
}

} // namespace

Loaded<std::vector<RunMedians>> loadMedians(const Path& resultsFolder, const std::string& suite,
                                            const std::string& metric) {
    Loaded<std::vector<RunListing>> listed = listRuns(resultsFolder);
    Loaded<std::vector<RunMedians>> loaded{{}, std::move(listed.diagnostics)};
    std::string chosen = metric;
    for (const RunListing& run : listed.value) {
        if (run.state != RunState::Finished || run.head.suite.id != suite) {
            continue;
        }
        if (auto medians = mediansIn(run.file, chosen); !medians) {
            medians.error().warning = true;
            loaded.diagnostics.push_back(std::move(medians.error()));
        } else if (*medians) {
            loaded.value.push_back(std::move(**medians));
        }
    }
    std::ranges::reverse(loaded.value);
    return loaded;
}

} // namespace contend
