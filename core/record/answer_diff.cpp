#include "core/record/answer_diff.h"

#include "core/record/sample_json.h"

namespace contend {
namespace {

/// A line for each value, and for each line of a text, so that a diff shows the very place.
void appendAnswerLines(std::string& out, const Json& value, const std::string& pointer) {
    if (value.is_structured() && !value.empty()) {
        for (const auto& item : value.items()) {
            appendAnswerLines(out, item.value(), pointer + "/" + item.key());
        }
    } else if (value.is_string() && value.get_ref<const std::string&>().find('\n') != std::string::npos) {
        out += fmt::format("{}:\n  {}\n", pointer, replaceAll(value.get_ref<const std::string&>(), "\n", "\n  "));
    } else {
        out += fmt::format("{}: {}\n", pointer, compactJson(value));
    }
}

Result<std::string> answerOf(const Grid& grid, const ComparisonRow::Side& side) {
    const Rounds rounds = grid.rounds(side.caseIndex, side.summary.contender);
    const auto failing = std::ranges::find(rounds, false, &Sample::passed);
    const Sample& sample = failing == rounds.end() ? *rounds.front() : **failing;
    const SampleDetail detail = TRY(readDetail(grid.run(), sample));
    std::string text = fmt::format("status: {}\n", nameOf(sample.status));
    for (const auto& reason : {detail.broken, detail.error}) {
        text += reason ? fmt::format("reason: {}\n", *reason) : "";
    }
    appendAnswerLines(text, detail.outputRef ? encode(*detail.outputRef) : detail.output, "output");
    text.pop_back();
    return text;
}

} // namespace

Result<std::vector<DiffLine>> diffAnswers(const Grid& baseline, const Grid& candidate, const ComparisonRow& row) {
    const std::string before = TRY(answerOf(baseline, row.baseline));
    return diffLines(before, TRY(answerOf(candidate, row.candidate)));
}

} // namespace contend
