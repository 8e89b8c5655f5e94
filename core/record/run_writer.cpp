#include "core/analyse/documents.h"
#include "core/base/digest.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/record/run_file.h"
#include "core/record/run_layout.h"
#include "core/record/sample_json.h"

#include <fcntl.h>
#include <unistd.h>

namespace contend {
namespace {

constexpr std::size_t pieceBytes = 64 * limits::kibibyte;

class RunWriter {
public:
    RunWriter(const Run& run, const Sink& write, const DetailSource& details)
        : m_run(run), m_write(write), m_details(details) {}

    Result<> writeAll() {
        TRY(writeFront());
        m_text += layout::samples;
        TRY(appendSamples(m_run.samples));
        m_text += layout::warmups;
        TRY(appendSamples(m_run.warmups));
        m_text += layout::end;
        return m_write(m_text);
    }

private:
    void appendMembers(const Json& object) {
        for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
            m_text += fmt::format(",\n\"{}\":", key);
            appendJson(m_text, value);
        }
    }

    Result<> writeDocument(std::string_view key, const std::function<void(JsonWriter&)>& value) {
        TRY(m_write(std::exchange(m_text, {}).append(key)));
        return JsonWriter::write(m_write, JsonWriter::Layout::Compact, value);
    }

    Result<> writeFront() {
        const EnglishOnly english;
        const Grid grid(m_run);
        m_text = fmt::format(R"({{"schema":"{}")", runSchema);
        FieldWriter listed;
        const_cast<Run&>(m_run).listedFields(listed);
        appendMembers(listed.object);
        if (m_run.state != RunState::Finished) {
            appendMembers({{"state", nameOf(m_run.state)}});
        }
        TRY(writeDocument(",\n\"summary\":", [&](JsonWriter& out) { writeSummary(out, grid); }));
        FieldWriter other;
        const_cast<Run&>(m_run).otherFields(other);
        appendMembers(other.object);
        TRY(writeDocument(layout::medians, [&](JsonWriter& out) {
            out.array(mediansOf(grid, Focus().metricIn(m_run)).cells, [&](const RunMedians::Cell& cell) {
                const std::array<double, 6> row{1.0 * cell.caseIndex.value, 1.0 * cell.contender.value,
                                                cell.median.value,          cell.median.low,
                                                cell.median.high,           static_cast<double>(cell.median.count)};
                out.array(row, [&](double value) { out.number(value); });
            });
        }));
        return writeDocument(layout::gateResults, [&](JsonWriter& out) {
            const GateReport report = evaluateGates(grid);
            report.gates.empty() ? out.null() : writeGates(out, report);
        });
    }

    Result<std::string_view> storedText(Span span) {
        if (span.begin < m_windowBegin || span.end > m_windowBegin + m_window.size()) {
            if (!m_source.isOpen()) {
                m_source = TRY(File::openToRead(m_run.source));
            }
            // A sample that was judged again lies a little ahead of the one that follows it.
            m_windowBegin = span.begin - std::min(span.begin, pieceBytes / 8);
            m_window = TRY(m_source.read(m_windowBegin, std::max(pieceBytes, span.end - m_windowBegin)));
            if (span.end > m_windowBegin + m_window.size()) {
                return refuse(Subject::Store, Cause::Invalid, m_run.source.string() + " has been cut short");
            }
        }
        return std::string_view(m_window).substr(span.begin - m_windowBegin, span.size());
    }

    Result<> appendSamples(const std::vector<Sample>& samples) {
        for (const Sample& sample : samples) {
            if (sample.stored.size() == 0) {
                m_text += sampleJson(m_run, sample, m_details ? m_details(sample) : SampleDetail());
            } else if (const std::string_view text = TRY(storedText(sample.stored));
                       text.find('\n') == std::string::npos) {
                m_text += text;
            } else {
                m_text += replaceAll(text, "\n", "");
            }
            m_text += &sample == &samples.back() ? "\n" : ",\n";
            if (m_text.size() >= pieceBytes) {
                TRY(m_write(m_text));
                m_text.clear();
            }
        }
        return {};
    }

    const Run& m_run;
    const Sink& m_write;
    const DetailSource& m_details;
    std::string m_text;
    File m_source;
    std::string m_window;
    std::size_t m_windowBegin = 0;
};

Result<> writeDraft(const Run& run, const Path& draft, const DetailSource& details) {
    File file = TRY(File::openToAppend(draft));
    TRY(writeRun(run, [&](std::string_view text) { return file.append(text); }, details));
    return file.sync();
}

/// 0, or the errno. Neither call replaces a file; some file systems have only one of the two.
int moveWithoutReplacing(const Path& from, const Path& to) {
    const bool moved = ::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0 ||
                       (errno == EINVAL && ::link(from.c_str(), to.c_str()) == 0);
    return moved ? 0 : errno;
}

} // namespace

Result<> writeRun(const Run& run, const Sink& write, const DetailSource& details) {
    return RunWriter(run, write, details).writeAll();
}

Refusal alreadyRecorded(const Path& runFile) {
    return refuse(Subject::Store, Cause::Invalid,
                  fmt::format("run {} is already recorded at {}; a run is never rewritten", runFile.stem().string(),
                              runFile.string()));
}

Result<Path> publishRun(const Run& run, const Path& resultsFolder, const DetailSource& details) {
    TRY(makePrivateFolder(resultsFolder));
    Path file = resultsFolder / (run.id + ".json");
    const Path draft = resultsFolder / fmt::format(".{}.{}.tmp", run.id, randomHex(8));
    const Result<> written = writeDraft(run, draft, details);
    const int error = written ? moveWithoutReplacing(draft, file) : 0;
    removeTree(draft);
    TRY(Result<>(written));
    if (error == EEXIST) {
        return alreadyRecorded(file);
    }
    if (error != 0) {
        return cannotWrite(file, error);
    }
    return file;
}

} // namespace contend
