#include "core/base/limits.h"
#include "core/record/head_check.h"
#include "core/record/run_file.h"
#include "core/record/run_layout.h"
#include "core/record/sample_json.h"
#include "core/record/stored_json.h"

#include <cstring>
#include <simdjson.h>
#include <unordered_set>

namespace contend {
namespace {

constexpr std::size_t largestRunFile = 4 * limits::gibibyte - 1;
constexpr std::size_t readingWindow = 96 * limits::kibibyte;

Refusal damaged(std::string why) {
    return refuse(Subject::Store, Cause::Invalid, std::move(why));
}

template <class T>
Result<T> namingFile(Result<T> result, const Path& file) {
    if (!result) {
        result.error().message = fmt::format("{} cannot be read as a run: {}", file.string(), result.error().message);
    }
    return result;
}

Result<RunFront> frontOf(std::string_view text, const Path& file) {
    return refusingExceptions([&]() -> Result<RunFront> {
        RunFront front;
        RunHead& head = front.head;
        const auto addCase = [&](const Json& item) {
            requireRoom(head.cases.size(), limits::cases, "cases");
            decode(item, head.cases.emplace_back());
        };
        front.document = TRY(parseStored(text, limits::nesting, {"cases", addCase}));
        if (!front.document.is_object() || front.document.value("schema", "") != runSchema) {
            return damaged(fmt::format("its schema is not {}", runSchema));
        }
        head.id = file.stem();
        decode(front.document, head);
        TRY(checkHead(head));
        return front;
    });
}

/// The bytes ahead of the first of the marks, or none where the file has no mark or does not end as a run does.
Result<std::optional<std::string>> bytesBefore(const File& file, std::initializer_list<std::string_view> marks) {
    const std::string ending = TRY(file.read(file.size() - std::min<std::size_t>(file.size(), 4), 4));
    if (!ending.ends_with("\n]}\n") && !trimmed(ending).ends_with("\n}")) {
        return std::nullopt;
    }
    std::string text;
    while (text.size() < file.size()) {
        const std::string more = TRY(file.read(text.size(), std::max(8 * limits::kibibyte, text.size() / 2)));
        if (more.empty()) {
            break;
        }
        const std::size_t from = text.size() - std::min<std::size_t>(text.size(), 32);
        text += more;
        for (const std::string_view mark : marks) {
            // Unlike std::string::find, it does not halt at every comma.
            if (const void* found = ::memmem(&text[from], text.size() - from, mark.begin(), mark.size())) {
                text.resize(static_cast<std::size_t>(static_cast<const char*>(found) - text.data()));
                return text;
            }
        }
    }
    return std::nullopt;
}

Result<> addSample(Run& run, SampleLineReader& reader, std::string_view text, std::size_t offset) {
    Sample sample = TRY(reader.read(text).map_error([&](Diagnostic refusal) {
        refusal.message += fmt::format(" (at byte {})", offset);
        return refusal;
    }));
    sample.stored = {offset, offset + text.size()};
    (sample.warmup ? run.warmups : run.samples).push_back(std::move(sample));
    return {};
}

/// The samples of a file in our own layout, up to one past the limit. It takes a tenth of the time of reading them.
Result<std::size_t> countSampleLines(const File& file, std::size_t offset) {
    constexpr std::size_t closingLines = 2;
    std::size_t lines = 0;
    for (; offset < file.size() && lines <= limits::samples + closingLines; offset += readingWindow) {
        const std::string text = TRY(file.read(offset, readingWindow));
        for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n', end + 1)) {
            ++lines;
        }
    }
    return lines - std::min(lines, closingLines);
}

/// Reads our own layout piece by piece, so that the file is never in memory.
Result<Run> readByLines(const File& file, Run run, std::size_t start) {
    SampleLineReader reader(run);
    std::size_t window = readingWindow;
    for (std::size_t offset = start;;) {
        const std::string text = TRY(file.read(offset, window));
        std::size_t begin = 0;
        for (std::size_t end = 0; (end = text.find('\n', begin)) != std::string::npos; begin = end + 1) {
            const std::string_view line = std::string_view(text).substr(begin, end + 1 - begin);
            if (line == layout::end && offset + end + 1 == file.size()) {
                return run;
            }
            if (line != layout::warmups) {
                TRY(addSample(run, reader, line.substr(0, line.size() - (line.ends_with(",\n") ? 2 : 1)),
                              offset + begin));
            }
        }
        if (text.size() < window) {
            return damaged("it is cut short");
        }
        offset += begin;
        window *= begin == 0 ? 2 : 1;
    }
}

std::string_view rawTextOf(simdjson::ondemand::value value) {
    switch (simdjson::ondemand::json_type(value.type())) {
    case simdjson::ondemand::json_type::object:
        return trimmed(simdjson::ondemand::object(value).raw_json());
    case simdjson::ondemand::json_type::array:
        return trimmed(simdjson::ondemand::array(value).raw_json());
    default:
        return trimmed(value.raw_json_token());
    }
}

/// A document of any layout, taken apart.
struct RunParts {
    std::string front = "{";
    std::vector<std::string_view> samples;
    std::vector<CaseInfo> cases; ///< As the samples name them, since probierz has no list of them.
    bool hasSamples = false;

    /// `text` must have simdjson's padding as spare capacity.
    explicit RunParts(const std::string& text) {
        const std::size_t mark = byteOrderMarkSize(text);
        simdjson::ondemand::parser parser;
        simdjson::ondemand::document document =
            parser.iterate(text.data() + mark, text.size() - mark, text.capacity() - mark);
        for (auto member : document.get_object()) {
            const std::string_view key = member.unescaped_key();
            if (key == "samples" || key == "warmups") {
                hasSamples = true;
                addSamples(member.value());
            } else {
                front += front.size() > 1 ? "," : "";
                appendJsonString(front, key);
                front.append(":").append(rawTextOf(member.value()));
            }
        }
        front += '}';
    }

    void addSamples(simdjson::ondemand::array array) {
        std::unordered_set<std::string_view> seen;
        for (simdjson::ondemand::object sample : array) {
            requireRoom(samples.size(), limits::samples, "samples");
            if (const std::string_view id = sample["case"]; seen.insert(id).second) {
                cases.push_back({.id = std::string(id)});
            }
            sample.reset().value();
            samples.push_back(trimmed(sample.raw_json()));
        }
    }
};

Result<RunParts> partsOf(const File& file, std::string& text) {
    if (file.size() > largestRunFile) {
        return damaged("it is larger than 4 GiB");
    }
    text = TRY(file.read(0, file.size(), simdjson::SIMDJSON_PADDING));
    try {
        return RunParts(text);
    } catch (const simdjson::simdjson_error& error) {
        if (error.error() == simdjson::MEMALLOC) {
            throw std::bad_alloc();
        }
        return damaged(error.error() == simdjson::UTF8_ERROR ? "it is not UTF-8 text"
                                                             : "it is cut short, or not a JSON object with samples");
    }
}

Result<Run> readWhole(const File& file) {
    std::string text;
    RunParts parts = TRY(partsOf(file, text));
    Run run{TRY(frontOf(parts.front, file.path())).head};
    if (!parts.hasSamples) {
        return damaged("it has no samples");
    }
    if (run.cases.empty()) {
        run.cases = std::move(parts.cases);
    }
    if (run.cases.size() > limits::cases) {
        return damaged(pastLimit(limits::cases, "cases"));
    }
    SampleLineReader reader(run);
    for (const std::string_view sample : parts.samples) {
        TRY(addSample(run, reader, sample, static_cast<std::size_t>(sample.begin() - text.data())));
    }
    return run;
}

/// A run without its samples, and where they start.
struct LaidOut {
    Run run;
    std::size_t start = 0;
};

/// Unset where the file has another layout.
Result<std::optional<LaidOut>> readLaidOutFront(const File& file) {
    auto front = TRY(bytesBefore(file, {layout::samples, layout::probierzSamples}));
    if (!front) {
        return std::nullopt;
    }
    const std::size_t start = front->size() + layout::samples.size();
    const std::string next = TRY(file.read(front->size(), layout::samples.size() + 2));
    if (!next.starts_with(layout::samples) || !(next.ends_with("{\"") || next.ends_with("],"))) {
        return std::nullopt;
    }
    front->resize(std::min(front->size(), front->find(layout::medians)));
    return LaidOut{{TRY(frontOf(*front += '}', file.path())).head}, start};
}

Result<Run> readAnyLayout(const File& file) {
    if (auto laidOut = TRY(readLaidOutFront(file))) {
        const std::size_t samples = TRY(countSampleLines(file, laidOut->start));
        if (samples > limits::samples) {
            return damaged(pastLimit(limits::samples, "samples"));
        }
        laidOut->run.samples.reserve(samples);
        // An editor may have broken a sample into lines.
        if (Result<Run> run = readByLines(file, std::move(laidOut->run), laidOut->start)) {
            return run;
        }
    }
    return readWhole(file);
}

Result<RunFront> readFront(const File& file, std::string_view mark) {
    if (const auto bytes = TRY(bytesBefore(file, {mark, layout::probierzSamples}))) {
        // Keys in another order may have put the samples ahead of what is needed.
        if (auto front = frontOf(*bytes + "}", file.path()); front && front->document.contains("summary")) {
            return front;
        }
    }
    std::string text;
    return frontOf(TRY(partsOf(file, text)).front, file.path());
}

} // namespace

Result<RunFront> readRunFront(const Path& file, std::string_view mark) {
    const File opened = TRY(File::openToRead(file));
    return namingFile(refusingExceptions([&] { return readFront(opened, mark); }), file);
}

Result<Run> readRunFile(const Path& file) {
    const File opened = TRY(File::openToRead(file));
    Run run = TRY(namingFile(refusingExceptions([&] { return readAnyLayout(opened); }), file));
    run.source = file;
    run.folder = file.parent_path() / file.stem();
    run.state = run.finishedAt.empty() ? RunState::Interrupted : RunState::Finished;
    return run;
}

} // namespace contend
