#include "core/judge/judge.h"

#include "core/judge/result_document.h"

namespace contend {
namespace {

std::string shortened(std::string text) {
    if (text.size() > limits::reasonBytes) {
        std::size_t end = limits::reasonBytes;
        while (end > 0 && !startsCodePoint(text[end])) {
            --end;
        }
        text.replace(end, std::string::npos, "…");
    }
    return text;
}

/// A value as a run file shows it beside an assertion.
Json shownValue(const Json* found) {
    std::string text = found != nullptr ? plainText(*found) : "";
    if (text.size() > limits::reasonBytes) {
        return shortened(std::move(text));
    }
    return found != nullptr ? *found : Json();
}

std::string voteDigest(const std::string& salt, const Json* found) {
    if (found == nullptr) {
        return {};
    }
    // Written as JSON, different bytes that are not UTF-8 would look alike.
    const std::string text = found->is_string() ? '"' + found->get<std::string>() : comparableJson(*found);
    return saltedDigest(salt, text).substr(0, 32);
}

/// Fields may be pieces of a secret, so those that are stored are read again from a stdout that has none.
void storeAnswer(Outcome& outcome, const Json& answer, const Rubric& rubric, const Secrets& secrets) {
    SampleDetail& detail = outcome.detail;
    detail.output = answer;
    if (const Stream& out = outcome.streams.out;
        !secrets.isEmpty() && rubric.hasFields() && answer.contains("fields")) {
        const std::string text = out.read(0, limits::answerBytes).value_or("");
        Strings met;
        if (const std::string safe = secrets.redact(text, &met); !met.empty()) {
            detail.output["fields"] = fieldsIn(rubric, safe);
            detail.redacted = detail.output == answer ? Strings() : met;
        }
    }
    secrets.redactJson(detail.output, &detail.redacted);
    if (!detail.redacted.empty()) {
        Json restored = detail.output;
        secrets.restore(restored, detail.redacted);
        detail.irreversible = restored != answer;
    }
}

Result<> judgeResult(const Judge& judge, Outcome& outcome, const Rubric& rubric) {
    const Stream& out = outcome.streams.out;
    Result<ResultDocument> result = readResultDocument(TRY(out.read(0, out.size())));
    if (!result) {
        breakSample(outcome, fmt::format("stdout is not a {} document: {}; stdout: {}", resultSchema,
                                         shortened(judge.secrets.redact(result.error().message)),
                                         trimmed(TRY(judge.secrets.tail(out, limits::reasonBytes)))));
        return {};
    }
    if (result->schema != resultSchema) {
        breakSample(outcome, fmt::format("the result's schema is {}, expected {}",
                                         shortened(judge.secrets.redact(result->schema)), resultSchema));
        return {};
    }
    Sample& sample = outcome.sample;
    sample.status = result->status;
    sample.values[metric::steps] = result->steps;
    sample.values[metric::tokens] = result->tokens;
    sample.values[metric::costUsd] = result->costUsd;
    if (result->error) {
        outcome.detail.error = shortened(judge.secrets.redact(*result->error));
    }
    if (sample.status == Status::Completed) {
        judge.grade(outcome, result->output, rubric);
    } else {
        storeAnswer(outcome, result->output, rubric, judge.secrets);
    }
    return {};
}

Result<> judgeCommand(const Judge& judge, Outcome& outcome, int exitCode, const Rubric& rubric) {
    Result<Json> answer = commandAnswer(rubric, exitCode, outcome.streams, judge.parts);
    if (answer) {
        outcome.sample.status = Status::Completed;
        judge.grade(outcome, *answer, rubric);
    } else if (answer.error().subject == Subject::Contender) {
        breakSample(outcome, fmt::format("{}; stdout: {}", answer.error().message,
                                         trimmed(TRY(judge.secrets.tail(outcome.streams.out, limits::reasonBytes)))));
    } else {
        return Refusal(answer.error());
    }
    return {};
}

void takeFigures(Sample& sample, const Measurement& measurement) {
    const wire::Reply& reply = measurement.reply;
    const Streams& streams = measurement.streams;
    sample.values[metric::wallNs] = static_cast<double>(reply.wallNs);
    sample.values[metric::userNs] = static_cast<double>(reply.userNs);
    sample.values[metric::systemNs] = static_cast<double>(reply.systemNs);
    sample.values[metric::peakRssBytes] = static_cast<double>(reply.peakRssBytes);
    sample.values[metric::outputBytes] = static_cast<double>(streams.file ? streams.file->size() : streams.out.size());
    sample.values[metric::tokensProxy] = std::ceil(static_cast<double>(streams.out.size()) / 4);
}

} // namespace

void breakSample(Outcome& outcome, std::string reason) {
    outcome.sample.status = Status::Broken;
    outcome.sample.passed = false;
    outcome.detail.votes.clear();
    if (!outcome.detail.broken) {
        outcome.detail.broken = std::move(reason);
    }
}

Result<std::string> Judge::reason(std::string_view who, const Measurement& measurement) const {
    std::string ended = fmt::format("{} {}", who, secrets.redact(measurement.ended));
    if (!measurement.started()) {
        return ended;
    }
    const Streams& streams = measurement.streams;
    const bool onStdout = measurement.reply.end == wire::End::StdoutLimit ||
                          (streams.err.size() == 0 && streams.out.size() > 0 && who != "the contender");
    return fmt::format("{}; {}: {}", ended, onStdout ? "stdout" : "stderr",
                       trimmed(TRY(secrets.tail(onStdout ? streams.out : streams.err, limits::reasonBytes))));
}

Result<> Judge::judge(Outcome& outcome, Measurement measurement, const Contender& contender, bool isCommand,
                      const Rubric& rubric) const {
    const wire::Reply reply = measurement.reply;
    Sample& sample = outcome.sample;
    sample.values.assign(builtInMetrics().size() + rubric.metrics->size(), missingValue);
    sample.timedOut = reply.end == wire::End::TimedOut;
    sample.skipped = reply.end == wire::End::Cancelled;
    outcome.detail.ended = secrets.redact(measurement.ended);
    outcome.cutShort = reply.end != wire::End::Exited && reply.end != wire::End::Signalled;
    if (measurement.started()) {
        takeFigures(sample, measurement);
    }
    const bool answered = measurement.started() && reply.end == wire::End::Exited &&
                          std::ranges::count(contender.exitCodes, reply.code) > 0;
    if (!answered) {
        breakSample(outcome, TRY(reason("the contender", measurement)));
    }
    outcome.streams = std::move(measurement.streams);
    if (!answered) {
        return {};
    }
    return isCommand ? judgeCommand(*this, outcome, reply.code, rubric) : judgeResult(*this, outcome, rubric);
}

void Judge::grade(Outcome& outcome, const Json& answer, const Rubric& rubric) const {
    SampleDetail& detail = outcome.detail;
    storeAnswer(outcome, answer, rubric, secrets);
    for (const Criterion& criterion : rubric.criteria) {
        const Json* found = findAt(answer, criterion.assertion->pointer);
        if (std::string note; !criterion.holds(found, note)) {
            Json assertion = criterion.assertion->toJson();
            secrets.redactJson(assertion);
            detail.failedAssertions.push_back({std::move(assertion),
                                               shownValue(findAt(detail.output, criterion.assertion->pointer)),
                                               found != nullptr, note});
        } else if (criterion.assertion->check == Check::Agrees) {
            detail.votes.push_back({criterion.index, voteDigest(salt, found),
                                    shownValue(findAt(detail.output, criterion.assertion->pointer))});
        }
    }
    for (std::size_t index = builtInMetrics().size(); const SuiteMetric& metric : *rubric.metrics) {
        const Json* found = findAt(detail.output, metric.pointer);
        outcome.sample.values[index++] = found != nullptr && found->is_number() ? found->get<double>() : missingValue;
    }
    outcome.sample.passed = detail.failedAssertions.empty() && detail.verified.value_or(true);
}

} // namespace contend
