#include "core/record/kept_outputs.h"

#include "core/base/digest.h"

namespace contend {

KeptOutputs::KeptOutputs(Path runFolder, std::size_t budgetBytes, std::size_t inlineBytes)
    : m_runFolder(std::move(runFolder)), m_budget(budgetBytes), m_used(treeBytes(m_runFolder / "outputs").value_or(0)),
      m_inline(inlineBytes) {}

Refusal KeptOutputs::overBudget(std::size_t budgetBytes) {
    return refuse(Subject::Store, Cause::DiskFull,
                  fmt::format("the kept outputs would pass the budget of {} MiB; raise --max-disk-mb, or keep fewer "
                              "with --keep-outputs",
                              budgetBytes / limits::mebibyte));
}

Result<> KeptOutputs::write(SampleDetail& detail, const std::string& name, const std::string& kind,
                            const Stream& stream, std::size_t bytes, const Secrets& secrets, Strings* found) {
    if (m_used.fetch_add(bytes) + bytes > m_budget) {
        return overBudget(m_budget);
    }
    const std::string relative = fmt::format("outputs/{}.{}", name, kind);
    TRY(makePrivateFolder(m_runFolder / "outputs"));
    File file = TRY(File::openToAppend(m_runFolder / relative));
    TRY(file.truncate(0));
    Result<> copied = secrets.copy(stream, bytes, [&](std::string_view piece) { return file.append(piece); }, found);
    if (!copied) {
        removeTree(file.path());
    }
    detail.kept[kind] = relative;
    return copied;
}

Result<> KeptOutputs::keepStreams(Outcome& outcome, const std::string& name, const Secrets& secrets) {
    // What a contender wrote until it hit a limit would use up the budget at once, and says no more than its start.
    const std::size_t most = outcome.cutShort ? limits::mebibyte : std::numeric_limits<std::size_t>::max();
    const Streams& streams = outcome.streams;
    Strings found;
    for (const auto& [kind, stream] : {std::pair{"stdout", &streams.out}, std::pair{"stderr", &streams.err},
                                       std::pair{"file", streams.file ? &*streams.file : nullptr}}) {
        if (stream != nullptr && (stream->size() > 0 || std::string_view(kind) == "file")) {
            TRY(write(outcome.detail, name, kind, *stream, std::min(most, stream->size()), secrets, &found));
        }
    }
    outcome.detail.keptWhole = !outcome.cutShort && found.empty();
    return {};
}

Result<> KeptOutputs::storeLargeOutput(SampleDetail& detail, const std::function<std::string()>& name) {
    constexpr std::size_t sizeOfReference = 128;
    std::string text = compactJson(detail.output);
    const std::size_t bytes = text.size();
    if (bytes <= sizeOfReference ||
        (bytes <= limits::inlineOutputBytes && m_inline.fetch_add(bytes) + bytes <= limits::inlineOutputTotalBytes)) {
        return {};
    }
    detail.outputRef = OutputReference{sha256(text), bytes};
    detail.output = nullptr;
    return write(detail, name(), "output", Stream(std::move(text)), bytes, {}, nullptr);
}

} // namespace contend
