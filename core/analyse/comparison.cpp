#include "core/analyse/comparison.h"

#include "core/analyse/history.h"
#include "core/analyse/phrase.h"

#include <unordered_map>

namespace contend {
namespace {

std::string partOf(const RunHead& head, const std::string& key) {
    const auto found = head.fingerprint.find(key);
    return found == head.fingerprint.end() ? "" : found->second;
}

Change changeOf(const Gap& gap, const Yardstick& yardstick) {
    constexpr std::array changes{Change::Better, Change::Worse, Change::Level, Change::Undecided};
    return gap.deciding().known() ? changes.at(static_cast<std::size_t>(outcomeOf(gap, yardstick)))
                                  : Change::NotCompared;
}

Correctness correctnessOf(const Counts& before, const Counts& after) {
    if (before.passRate() == after.passRate()) {
        return Correctness::Same;
    }
    if (after.passRate() < before.passRate()) {
        return after.passed == 0 ? Correctness::NewlyFailing : Correctness::LessOften;
    }
    return before.passed == 0 ? Correctness::Fixed : Correctness::MoreOften;
}

auto placeOfRow(const ComparisonRow& row) {
    constexpr std::array changeOrder{0, 1, 3, 2, 4};
    return std::tuple(row.correctness == Correctness::Same, row.correctness,
                      changeOrder.at(static_cast<std::size_t>(row.change)),
                      row.ratio.known() ? -std::abs(std::log(row.ratio.value)) : -HUGE_VAL);
}

/// A row is large and its place costs a logarithm, so the places are sorted and each row is then moved once.
void sortRows(std::vector<ComparisonRow>& rows) {
    std::vector<std::pair<decltype(placeOfRow({})), std::size_t>> order;
    order.reserve(rows.size());
    for (const ComparisonRow& row : rows) {
        order.emplace_back(placeOfRow(row), order.size());
    }
    std::ranges::sort(order);
    for (std::size_t start = 0; start < rows.size(); ++start) {
        std::size_t place = start;
        while (order[place].second != start) {
            std::swap(rows[place], rows[order[place].second]);
            place = std::exchange(order[place].second, place);
        }
        order[place].second = place;
    }
}

Strings contendersOnlyIn(const RunHead& head, const RunHead& other) {
    Strings ids;
    for (const ContenderInfo& contender : head.contenders) {
        if (!other.contenderNamed(contender.id)) {
            ids.push_back(contender.id);
        }
    }
    return ids;
}

void addOverall(Comparison& comparison, const Run& candidate, const Yardstick& yardstick) {
    std::map<std::size_t, std::vector<Estimate>> ratios;
    for (const ComparisonRow& row : comparison.rows) {
        ratios[row.candidate.summary.contender].push_back(row.ratio);
    }
    for (const auto& [contender, each] : ratios) {
        const Gap gap = meanGap(each, yardstick);
        comparison.overall.push_back({candidate.contenders[contender].id, gap.ratio, changeOf(gap, yardstick)});
    }
}

} // namespace

std::vector<Difference> differencesBetween(const RunHead& baseline, const RunHead& candidate) {
    using Kind = Difference::Kind;
    std::vector<Difference> differences;
    const auto add = [&](Kind kind, std::string what, std::string before, std::string after) {
        if (before != after) {
            differences.push_back({kind, std::move(what), std::move(before), std::move(after)});
        }
    };
    add(Kind::Suite, phrase(translate("Report", "Suite")), baseline.suite.id, candidate.suite.id);
    add(Kind::Suite, phrase(translate("Report", "Suite version")), baseline.suite.version, candidate.suite.version);
    add(Kind::Suite, phrase(translate("Report", "Suite hash")), baseline.suite.hash, candidate.suite.hash);
    add(Kind::Suite, phrase(translate("Report", "Preset")), baseline.preset, candidate.preset);
    if (baseline.fingerprint.empty() || candidate.fingerprint.empty()) {
        add(Kind::Machine, phrase(translate("Report", "Machine")), partOf(baseline, "cpu"), partOf(candidate, "cpu"));
    } else {
        for (const std::string& key : differingKeys(baseline.fingerprint, candidate.fingerprint)) {
            if (!key.starts_with("version.")) {
                add(key == "inputs" || key.starts_with("corpus.") ? Kind::Inputs : Kind::Machine, key,
                    partOf(baseline, key), partOf(candidate, key));
            }
        }
    }
    for (const ContenderInfo& after : candidate.contenders) {
        if (const auto index = baseline.contenderNamed(after.id)) {
            const ContenderInfo& before = baseline.contenders[*index];
            add(Kind::Contender, phrase(translate("Report", "%1: revision"), after.id), revisionOf(before),
                revisionOf(after));
            add(Kind::Contender, phrase(translate("Report", "%1: program"), after.id), before.program, after.program);
            add(Kind::Contender, phrase(translate("Report", "%1: arguments"), after.id), shellQuoted(before.args),
                shellQuoted(after.args));
        }
    }
    std::ranges::stable_sort(differences, {}, &Difference::kind);
    return differences;
}

std::size_t Comparison::count(Change change) const {
    return static_cast<std::size_t>(std::ranges::count(rows, change, &ComparisonRow::change));
}

std::size_t Comparison::correctnessChanges() const {
    return rows.size() -
           static_cast<std::size_t>(std::ranges::count(rows, Correctness::Same, &ComparisonRow::correctness));
}

Result<> requireSameSuite(const RunHead& baseline, const RunHead& candidate) {
    if (baseline.suite.hash == candidate.suite.hash) {
        return {};
    }
    const auto described = [](const RunHead& head) {
        return fmt::format("run {} has suite {} {} with hash {}", head.id, head.suite.id, head.suite.version,
                           head.suite.hash.substr(0, 12));
    };
    return refuse(
        Subject::Run, Cause::Invalid,
        fmt::format("runs of different suites are not compared: {}, but {}", described(baseline), described(candidate)),
        "The cases or their checks changed in between. Run both sides on one suite, for example with "
        "--against REV.");
}

Result<Comparison> compareRuns(const Grid& baseline, const Grid& candidate, const Focus& focus) {
    const Run& before = baseline.run();
    const Run& after = candidate.run();
    TRY(requireSameSuite(before, after));
    Yardstick yardstick(after, focus.metricIn(after));
    const auto metricBefore = before.metricNamed(after.metrics[yardstick.metric].name);
    if (!metricBefore) {
        return refuse(Subject::Run, Cause::Invalid,
                      fmt::format("run {} has no metric {}", before.id, after.metrics[yardstick.metric].name));
    }
    yardstick.resolution = std::max(yardstick.resolution, Yardstick(before, *metricBefore).resolution);
    Comparison comparison{.metric = after.metrics[yardstick.metric],
                          .differences = differencesBetween(before, after),
                          .contendersOnlyInBaseline = contendersOnlyIn(before, after),
                          .contendersOnlyInCandidate = contendersOnlyIn(after, before)};
    std::vector<std::optional<ContenderIndex>> counterparts;
    counterparts.reserve(after.contenders.size());
    for (const ContenderInfo& contender : after.contenders) {
        counterparts.push_back(before.contenderNamed(contender.id));
    }
    std::unordered_map<std::string_view, CaseIndex> unmatched;
    for (CaseIndex index; index < before.cases.size(); ++index.value) {
        unmatched.emplace(before.cases[index].id, index);
    }
    comparison.rows.reserve(std::min(after.cases.size() * after.contenders.size(), after.samples.size()));
    // probierz records no digest of the inputs, so they cannot be told to differ.
    const bool knowsInputs = !before.wholeMilliseconds() && !after.wholeMilliseconds();
    for (CaseIndex index; index < after.cases.size(); ++index.value) {
        const CaseInfo& info = after.cases[index];
        const auto match = unmatched.extract(info.id);
        if (!focus.covers(info)) {
            continue;
        }
        if (match.empty()) {
            comparison.casesOnlyInCandidate.push_back(info.id);
            continue;
        }
        for (const CellSummary& cell : summariseCase(candidate, index, yardstick.metric)) {
            const auto counterpart = counterparts[cell.contender];
            if (!counterpart || baseline.rounds(match.mapped(), *counterpart).empty()) {
                continue;
            }
            ComparisonRow row{
                .caseId = info.id,
                .contender = after.contenders[cell.contender].id,
                .baseline = {match.mapped(), summariseCell(baseline, match.mapped(), *counterpart, *metricBefore)},
                .candidate = {index, cell},
                .inputsDiffer = knowsInputs && before.cases[match.mapped()].inputs != info.inputs};
            if (!row.inputsDiffer) {
                const Gap gap = gapBetween(cell.median, row.baseline.summary.median, yardstick);
                row.ratio = gap.ratio;
                row.change = changeOf(gap, yardstick);
                row.correctness = correctnessOf(row.baseline.summary.counts, cell.counts);
            }
            comparison.rows.push_back(std::move(row));
        }
    }
    for (const CaseInfo& info : before.cases) {
        if (unmatched.contains(info.id) && focus.covers(info)) {
            comparison.casesOnlyInBaseline.push_back(info.id);
        }
    }
    addOverall(comparison, after, yardstick);
    sortRows(comparison.rows);
    return comparison;
}

} // namespace contend
