#include "core/judge/command_answer.h"

#include "core/base/digest.h"
#include "core/syntax/json_reader.h"

namespace contend {
namespace {

Result<std::string> wholeText(const Stream& stream, std::string_view name) {
    if (stream.size() > limits::answerBytes) {
        return refuse(Subject::Contender, Cause::Invalid,
                      fmt::format("{} has {} bytes, and the limit for text that an assertion reads is {} MiB; check "
                                  "its SHA-256, or use verify",
                                  name, stream.size(), limits::answerBytes / limits::mebibyte));
    }
    return stream.read(0, stream.size());
}

Result<Json> streamDigest(const Stream& stream) {
    Digest digest;
    TRY(stream.forEachChunk([&](std::string_view bytes) {
        digest.add(bytes);
        return Result<>();
    }));
    return Json(digest.finish());
}

Json fieldValue(std::string_view text) {
    // A hexadecimal checksum such as 0e123456 would read as a float.
    const bool isHex = text.size() >= 8 && text.find_first_of("eE") != std::string_view::npos &&
                       text.find_first_of(".+-") == std::string_view::npos;
    if (!isHex && parseNumber(text)) {
        // A whole number too long for 64 bits stays text, or two checksums could round to one.
        const bool whole = text.find_first_of(".eE") == std::string_view::npos;
        if (auto number = parseJson(text); number && (number->is_number_integer() || !whole)) {
            return std::move(*number);
        }
    }
    return text;
}

Result<Json> fieldsOf(const Rubric& rubric, const Stream& out) {
    return fieldsIn(rubric, TRY(wholeText(out, "stdout")));
}

Result<Json> parsedStdout(const Stream& out) {
    auto parsed = parseJson(TRY(wholeText(out, "stdout")));
    return parsed ? parsed : refuse(Subject::Contender, Cause::Invalid, "stdout " + parsed.error().message);
}

Result<Json> textPart(const Stream& stream, std::string_view name) {
    return Json(TRY(wholeText(stream, name)));
}

struct Part {
    std::string_view pointer;
    bool (*exists)(const Rubric&);
    Result<Json> (*build)(const Rubric&, const Streams&);
};

bool always(const Rubric& /*rubric*/) {
    return true;
}

constexpr std::array<Part, 9> answerParts{{
    {"/stdout", always, [](const Rubric&, const Streams& all) { return textPart(all.out, "stdout"); }},
    {"/stderr", always, [](const Rubric&, const Streams& all) { return textPart(all.err, "stderr"); }},
    {"/stdoutBytes", always, [](const Rubric&, const Streams& all) { return Result<Json>(Json(all.out.size())); }},
    {"/stdoutSha256", always, [](const Rubric&, const Streams& all) { return streamDigest(all.out); }},
    {"/file/text", always, [](const Rubric&, const Streams& all) { return textPart(*all.file, "the output file"); }},
    {"/file/bytes", always, [](const Rubric&, const Streams& all) { return Result<Json>(Json(all.file->size())); }},
    {"/file/sha256", always, [](const Rubric&, const Streams& all) { return streamDigest(*all.file); }},
    {"/json", [](const Rubric& rubric) { return rubric.parse == Parse::Json; },
     [](const Rubric&, const Streams& all) { return parsedStdout(all.out); }},
    {"/fields", [](const Rubric& rubric) { return rubric.hasFields(); },
     [](const Rubric& rubric, const Streams& all) { return fieldsOf(rubric, all.out); }},
}};

} // namespace

Json fieldsIn(const Rubric& rubric, std::string_view text) {
    Json fields = Json::object();
    if (rubric.parse == Parse::Fields) {
        for (const std::string_view line : split(text.substr(byteOrderMarkSize(text)), '\n')) {
            if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
                appendMember(fields, std::string(trimmed(line.substr(0, colon))),
                             fieldValue(trimmed(line.substr(colon + 1))));
            }
        }
    }
    const QString searched = rubric.extractors.empty() ? QString() : qt(text);
    for (const auto& [name, pattern] : rubric.extractors) {
        if (const QRegularExpressionMatch match = pattern.match(searched); match.hasMatch()) {
            appendMember(fields, name,
                         fieldValue(trimmed(match.captured(pattern.captureCount() > 0 ? 1 : 0).toStdString())));
        }
    }
    mergeRepeatedKeys(fields);
    return fields;
}

Result<Json> commandAnswer(const Rubric& rubric, int exitCode, const Streams& streams, AnswerParts parts) {
    Json answer;
    appendMember(answer, "exitCode", exitCode);
    for (const Part& part : answerParts) {
        const bool read = rubric.reads(part.pointer);
        const bool ofFile = part.pointer.starts_with("/file/");
        if ((!read && parts == AnswerParts::Read) || !part.exists(rubric) || (ofFile && !streams.file)) {
            continue;
        }
        Result<Json> value = part.build(rubric, streams);
        if (value) {
            const std::string key(part.pointer.substr(part.pointer.rfind('/') + 1));
            appendMember(ofFile ? answer["file"] : answer, key, std::move(*value));
        } else if (read) {
            return value;
        }
    }
    return answer;
}

std::optional<std::string> missingPart(const Rubric& rubric, const Json& answer) {
    for (const Part& part : answerParts) {
        if (rubric.reads(part.pointer) && part.exists(rubric) && findAt(answer, part.pointer) == nullptr) {
            return std::string(part.pointer);
        }
    }
    return std::nullopt;
}

} // namespace contend
