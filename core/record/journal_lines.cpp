#include "core/record/journal_lines.h"

#include "core/record/head_check.h"
#include "core/syntax/json_reader.h"

namespace contend {
namespace {

constexpr std::array<std::string_view, 5> lineStarts{R"({"journal":)", R"({"contender":)", R"({"pending":)",
                                                     R"({"round":)", R"({"setup":)"};
constexpr std::string_view pendingStart = lineStarts[static_cast<std::size_t>(LineKind::Pending)];

template <class Value>
Result<Value> decodeLine(std::string_view line, std::string_view pointer = {}) {
    const Json json = TRY(parseJson(line, 2 * limits::nesting));
    try {
        Value value;
        decode(*findAt(json, pointer), value);
        return value;
    } catch (const std::exception& error) {
        return refuse(Subject::Store, Cause::Invalid, error.what());
    }
}

} // namespace

LineKind kindOfLine(std::string_view line) {
    const auto* found =
        std::ranges::find_if(lineStarts, [&](std::string_view start) { return line.starts_with(start); });
    return static_cast<LineKind>(found - lineStarts.begin());
}

std::string headerLine(const JournalHeader& header) {
    return compactJson(encode(header)) + '\n';
}

std::string roundLine(const RoundMark& mark) {
    std::string line = fmt::format(R"({{"round":{},"warmups":{},"case":)", mark.rounds, mark.warmups);
    appendJsonString(line, mark.caseId);
    fmt::format_to(std::back_inserter(line), R"(,"seconds":{:.6f}{})", mark.seconds,
                   mark.last ? R"(,"last":true)" : "");
    if (!mark.settled.empty()) {
        appendJson(line.append(R"(,"settled":)"), encode(mark.settled));
    }
    return line + "}\n";
}

std::string pendingLine(std::string_view sample) {
    return fmt::format("{}{}}}\n", pendingStart, sample);
}

std::string setupLine(const SetupRecord& record) {
    return compactJson({{"setup", encode(record)}}) + '\n';
}

Result<JournalHeader> readHeaderLine(std::string_view line) {
    JournalHeader header = TRY(decodeLine<JournalHeader>(line));
    if (header.version != journalVersion) {
        return refuse(Subject::Store, Cause::Invalid,
                      fmt::format("its format is version {}, which needs a later Contend", header.version));
    }
    TRY(checkHead(header.head));
    return header;
}

Result<RoundMark> readRoundLine(std::string_view line) {
    return decodeLine<RoundMark>(line);
}

Result<SetupRecord> readSetupLine(std::string_view line) {
    return decodeLine<SetupRecord>(line, "/setup");
}

Span pendingSample(std::string_view line) {
    return {pendingStart.size(), std::max(pendingStart.size(), line.size() - 1)};
}

Result<> forEachLine(const File& file, std::size_t& offset, const std::function<Result<bool>(std::string_view)>& take) {
    for (std::size_t want = 64 * limits::kibibyte;;) {
        const std::string bytes = TRY(file.read(offset, want));
        std::string_view rest = bytes;
        for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
            const bool goOn = TRY(take(rest.substr(0, end)));
            offset += end + 1;
            rest.remove_prefix(end + 1);
            if (!goOn) {
                return {};
            }
        }
        if (bytes.size() < want) {
            return {};
        }
        want *= rest.size() == bytes.size() ? 4U : 1U;
    }
}

} // namespace contend
