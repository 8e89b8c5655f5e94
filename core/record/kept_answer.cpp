#include "core/record/kept_answer.h"

#include "core/syntax/json_reader.h"

namespace contend {
namespace {

Refusal answerLost(std::string why) {
    return refuse(Subject::Store, Cause::Invalid, std::move(why));
}

/// A run file may come from anyone, so only the last part of a name is trusted.
Path keptFile(const Path& runFolder, const std::string& name) {
    return runFolder / "outputs" / Path(name).filename();
}

Result<Streams> keptStreams(const Path& runFolder, const SampleDetail& detail) {
    Streams streams;
    for (const auto& [kind, name] : detail.kept) {
        if (kind != "output") {
            Stream stream(TRY(File::openToRead(keptFile(runFolder, name))));
            (kind == "file" ? streams.file.emplace() : (kind == "stdout" ? streams.out : streams.err)) =
                std::move(stream);
        }
    }
    return streams;
}

} // namespace

Result<Json> keptAnswer(const Path& runFolder, const SampleDetail& detail, const Rubric& rubric, bool isCommand,
                        const Secrets& secrets, const Strings& restorable) {
    Json answer = detail.output;
    if (detail.outputRef) {
        const auto name = detail.kept.find("output");
        const Path file = keptFile(runFolder, name == detail.kept.end() ? "" : name->second);
        answer = TRY(parseJson(TRY(readFile(file, limits::gibibyte)), 2 * limits::nesting));
    }
    const Json* exitCode = findAt(answer, "/exitCode");
    if (isCommand && detail.keptWhole && exitCode != nullptr && exitCode->is_number_integer()) {
        if (const Result<Streams> streams = keptStreams(runFolder, detail)) {
            return commandAnswer(rubric, exitCode->get<int>(), *streams, AnswerParts::Read);
        }
    }
    if (const auto part = isCommand ? missingPart(rubric, answer) : std::nullopt) {
        return answerLost(*part + " was not kept");
    }
    if (isCommand && compactJson(answer).find("\uFFFD") != std::string::npos) {
        return answerLost("its bytes that are not UTF-8 were not kept");
    }
    for (const std::string& name : detail.redacted) {
        if (detail.irreversible || !contains(restorable, name)) {
            return answerLost(fmt::format("it holds the secret {}, which cannot be restored", name));
        }
    }
    secrets.restore(answer, detail.redacted);
    return answer;
}

Result<> copyKeptFiles(const Path& runFolder, SampleDetail& detail, const Path& otherRunFolder) {
    for (const auto& [kind, name] : StringMap(detail.kept)) {
        const Path from = keptFile(runFolder, name);
        if (!isFile(from)) {
            detail.kept.erase(kind);
            detail.keptWhole = false;
            continue;
        }
        TRY(makePrivateFolder(otherRunFolder / "outputs"));
        std::error_code error;
        if (!std::filesystem::copy_file(from, keptFile(otherRunFolder, name), error)) {
            return cannotWrite(keptFile(otherRunFolder, name), error.value());
        }
    }
    return {};
}

} // namespace contend
