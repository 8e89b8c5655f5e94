#include "core/report/wording.h"

#include "core/analyse/phrase.h"
#include "core/base/units.h"

namespace contend {
namespace {

/// `2 lost, 1 undecided`; empty where all counts are zero.
std::string tally(std::initializer_list<std::pair<QString, std::size_t>> counts) {
    Strings parts;
    for (const auto& [pattern, count] : counts) {
        if (count > 0) {
            parts.push_back(phrase(pattern, count));
        }
    }
    return join(parts);
}

std::string singleCaseSentence(const Run& run, const CaseStanding& only, const Metric& metric) {
    const std::string reason = caseReason(run, only, metric);
    switch (only.verdict) {
    case Verdict::Won:
        return phrase(translate("Report", "%1 wins: %2."), run.ours, reason);
    case Verdict::Lost:
        return phrase(translate("Report", "%1 loses: %2."), run.ours, reason);
    case Verdict::Tied:
        return phrase(translate("Report", "%1 is %2."), run.ours, reason);
    default:
        return phrase(translate("Report", "Too close to call: %1."), reason);
    }
}

std::string undecidedReason(const Run& run, const CaseStanding& standing, const Rivalry& deciding,
                            const Metric& metric) {
    // More rounds cannot make up for a figure that a contender never reports.
    Strings silent;
    for (const CellSummary& cell : standing.cells) {
        const std::string& id = run.contenders[cell.contender].id;
        if ((id == run.ours || cell.contender == deciding.rival) && cell.counts.passed > 0 && !cell.median.known()) {
            silent.push_back(id);
        }
    }
    if (silent.empty()) {
        return phrase(translate("Report", "%1 leads; more rounds may settle it"), run.contenders[*standing.leader].id);
    }
    return silent.size() == 1 ? phrase(translate("Report", "%1 gives no value for %2"), silent.front(), metric.name)
                              : phrase(translate("Report", "the answers have no value for %1"), metric.name);
}

std::string overallClause(const Run& run, const Standing& standing) {
    const Overall* strongest = nullptr;
    for (const Overall& each : standing.overall) {
        if (each.speedup.known() && (strongest == nullptr || each.speedup.value < strongest->speedup.value)) {
            strongest = &each;
        }
    }
    if (strongest == nullptr) {
        return {};
    }
    const std::string& rival = run.contenders[strongest->rival].id;
    const std::size_t cases = strongest->speedup.count;
    const std::string some = cases == 1 ? phrase(translate("Report", "in the one comparable case"))
                                        : phrase(translate("Report", "across the %1 comparable cases"), cases);
    const std::string scope = cases == standing.cases.size() ? phrase(translate("Report", "overall")) : some;
    switch (strongest->outcome) {
    case DuelOutcome::Level:
        return phrase(translate("Report", "is level with %1 %2"), rival, scope);
    case DuelOutcome::Undecided:
        return phrase(translate("Report", "is too close to %1 to call %2"), rival, scope);
    default:
        return phrase(translate("Report", "is %1 than %2 %3"),
                      speedupPhrase(strongest->speedup.value, run.metrics[standing.metric]), rival, scope);
    }
}

} // namespace

std::string verdictSentence(const Run& run, const Standing& standing) {
    const std::size_t all = standing.cases.size();
    const std::size_t absent = standing.count(Verdict::Absent);
    if (all == 0) {
        return phrase(translate("Report", "There is no sample to judge."));
    }
    if (absent == all) {
        return phrase(translate("Report", "%1 did not run, so there is no verdict on it."), run.ours);
    }
    if (standing.count(Verdict::Unsolved) == all) {
        return phrase(translate("Report", "Nobody passed, so there is no winner."));
    }
    if (standing.overall.empty()) {
        const Counts& counts = standing.summary.contenders[*standing.ours].counts;
        return phrase(translate("Report", "%1 met no rival, and passed %2 of %3 samples."), run.ours, counts.passed,
                      counts.attempts);
    }
    if (all == 1) {
        return singleCaseSentence(run, standing.cases.front(), run.metrics[standing.metric]);
    }
    std::string wins =
        phrase(translate("Report", "%1 wins %2 of %3 cases"), run.ours, standing.count(Verdict::Won), all);
    const std::string rest = tally({{translate("Report", "%1 lost"), standing.count(Verdict::Lost)},
                                    {translate("Report", "%1 tied"), standing.count(Verdict::Tied)},
                                    {translate("Report", "%1 undecided"), standing.count(Verdict::Undecided)},
                                    {translate("Report", "%1 unsolved"), standing.count(Verdict::Unsolved)},
                                    {translate("Report", "%1 unopposed"), standing.count(Verdict::Unopposed)},
                                    {translate("Report", "%1 not run"), absent}});
    wins += rest.empty() ? "" : " (" + rest + ")";
    const std::string overall = overallClause(run, standing);
    return overall.empty() ? wins + "." : phrase(translate("Report", "%1 and %2."), wins, overall);
}

std::string comparisonSentence(const Comparison& comparison) {
    if (comparison.rows.empty()) {
        return phrase(translate("Report", "The runs have no case and contender in common."));
    }
    const std::string rest = tally({{translate("Report", "%1 level"), comparison.count(Change::Level)},
                                    {translate("Report", "%1 undecided"), comparison.count(Change::Undecided)},
                                    {translate("Report", "%1 not compared"), comparison.count(Change::NotCompared)}});
    return phrase(translate("Report", "%1 worse, %2 better%3; %4 changed in correctness."),
                  comparison.count(Change::Worse), comparison.count(Change::Better), rest.empty() ? "" : ", " + rest,
                  comparison.correctnessChanges());
}

std::string gatesSentence(const GateReport& report) {
    const auto count = [&](GateOutcome outcome) {
        return static_cast<std::size_t>(std::ranges::count(report.gates, outcome, &GateResult::outcome));
    };
    if (report.gates.empty()) {
        return phrase(translate("Report", "This run has no gates."));
    }
    return phrase(translate("Report", "Gates: %1."),
                  tally({{translate("Report", "%1 failed"), count(GateOutcome::Failed)},
                         {translate("Report", "%1 undecided"), count(GateOutcome::Undecided)},
                         {translate("Report", "%1 passed"), count(GateOutcome::Passed)}}));
}

std::string someNames(const Strings& names, std::size_t most) {
    if (names.size() <= most) {
        return join(names);
    }
    return phrase(translate("Report", "%1 and %2 more"),
                  join({names.begin(), names.begin() + static_cast<std::ptrdiff_t>(most)}), names.size() - most);
}

std::string metricTitle(const Metric& metric) {
    static constexpr std::array titles{
        QT_TRANSLATE_NOOP("Report", "Wall time"),   QT_TRANSLATE_NOOP("Report", "User time"),
        QT_TRANSLATE_NOOP("Report", "System time"), QT_TRANSLATE_NOOP("Report", "Peak memory (largest process)"),
        QT_TRANSLATE_NOOP("Report", "Output size"), QT_TRANSLATE_NOOP("Report", "Tokens (proxy)"),
        QT_TRANSLATE_NOOP("Report", "Steps"),       QT_TRANSLATE_NOOP("Report", "Tokens"),
        QT_TRANSLATE_NOOP("Report", "Cost")};
    const auto found = std::ranges::find(builtInMetrics(), metric.name, &Metric::name);
    return found == builtInMetrics().end()
               ? metric.name
               : phrase(translate("Report", titles.at(static_cast<std::size_t>(found - builtInMetrics().begin()))));
}

std::string speedupPhrase(double speedup, const Metric& metric) {
    const bool good = speedup >= 1;
    const double factor = good ? speedup : 1 / speedup;
    // An exact metric can win by one byte in a million.
    const int digits = factor > 1 && factor < 1.001 ? 1 - static_cast<int>(std::floor(std::log10(factor - 1))) : 0;
    const std::string times = digits > 0 ? fmt::format("{:.{}f}×", factor, digits) : formatRatio(factor);
    const std::string smallest = metric.better == Better::Lower ? scaleFor(metric.unit, 0).unit : "";
    if (std::isnan(speedup)) {
        return "–";
    }
    if (factor - 1 < 1e-12) {
        return phrase(translate("Report", "the same"));
    }
    if (smallest == "ns") {
        return phrase(good ? translate("Report", "%1 faster") : translate("Report", "%1 slower"), times);
    }
    if (smallest == "B") {
        return phrase(good ? translate("Report", "%1 smaller") : translate("Report", "%1 larger"), times);
    }
    return phrase(good ? translate("Report", "%1 better") : translate("Report", "%1 worse"), times);
}

std::string intervalText(const Estimate& ratio) {
    if (!ratio.known() || ratio.low == ratio.high) {
        return {};
    }
    return fmt::format("{}{}–{}", ratio.rough ? "≈" : "", replaceAll(formatRatio(ratio.low), "×", ""),
                       formatRatio(ratio.high));
}

std::string speedupIntervalText(const Estimate& speedup) {
    return intervalText(speedup.value < 1 ? speedup.inverse() : speedup);
}

const Rivalry* decidingRivalry(const CaseStanding& standing) {
    constexpr std::array weight{3, 0, 2, 1};
    const auto found = std::ranges::min_element(standing.rivals, {}, [&](const Rivalry& each) {
        return std::tuple(weight.at(static_cast<std::size_t>(each.outcome)),
                          each.byCorrectness == (each.outcome == DuelOutcome::Beats),
                          each.speedup.known() ? each.speedup.value : HUGE_VAL);
    });
    return found == standing.rivals.end() ? nullptr : &*found;
}

std::string caseReason(const Run& run, const CaseStanding& standing, const Metric& metric) {
    const Rivalry* deciding = decidingRivalry(standing);
    if (standing.verdict == Verdict::Unsolved) {
        return phrase(translate("Report", "nobody passed"));
    }
    if (deciding == nullptr) {
        return standing.verdict == Verdict::Absent ? phrase(translate("Report", "%1 did not run"), run.ours)
                                                   : phrase(translate("Report", "no rival ran"));
    }
    const std::string& rival = run.contenders[deciding->rival].id;
    const double speedup = deciding->speedup.value;
    const std::string better = phrase(translate("Report", "better"));
    switch (deciding->outcome) {
    case DuelOutcome::Beats:
        return deciding->byCorrectness ? phrase(translate("Report", "passes more often than %1"), rival)
                                       : phrase(translate("Report", "%1 than %2"),
                                                std::isnan(speedup) ? better : speedupPhrase(speedup, metric), rival);
    case DuelOutcome::Beaten:
        return deciding->byCorrectness ? phrase(translate("Report", "%1 passes more often"), rival)
                                       : phrase(translate("Report", "%1 is %2"), rival,
                                                std::isnan(speedup) ? better : speedupPhrase(1 / speedup, metric));
    case DuelOutcome::Level:
        return phrase(translate("Report", "level with %1"), rival);
    default:
        return undecidedReason(run, standing, *deciding, metric);
    }
}

} // namespace contend
