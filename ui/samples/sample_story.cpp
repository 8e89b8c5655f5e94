#include "ui/samples/sample_story.h"

#include "core/base/limits.h"
#include "core/record/sample_json.h"
#include "ui/kit/banner.h"

namespace contend::ui {
namespace {

constexpr std::size_t shownBytes = 8 * limits::kibibyte;

Result<SampleDetail> detailIn(const Path& source, const Sample& sample) {
    return readDetail(TRY(File::openToRead(source)), sample);
}

Result<std::string> tailOf(const Path& path) {
    const File file = TRY(File::openToRead(path));
    const std::size_t start = file.size() - std::min(file.size(), shownBytes - 4);
    return (start > 0 ? "…" : "") + TRY(file.read(start, shownBytes));
}

QString excerpt(std::string_view text) {
    return qt(printableLines(validUtf8(trimmed(text.substr(0, shownBytes))))) + (text.size() > shownBytes ? "…" : "");
}

} // namespace

SampleStory::SampleStory(const SampleLog& log, std::size_t place)
    : m_sample(log.samples[place]), m_source(log.source), m_folder(log.folder) {
    const Ending ending = endingOf(m_sample);
    m_passages = {{wordFor(ending), Passage::Style::Heading, toneOf(ending)},
                  {tr("%1 on %2, %3")
                       .arg(qt(log.head.contenders[m_sample.contender].id), qt(log.head.cases[m_sample.caseIndex].id),
                            roundPhrase(m_sample.repetition, m_sample.warmup))}};
    if (!log.head.paired()) {
        m_passages.push_back({tr("Imported from %1; its answer was never checked.").arg(qt(log.head.importedFrom)),
                              Passage::Style::Prose, Tone::Neutral});
        m_source.clear();
    }
}

std::vector<Passage> SampleStory::tell() && {
    if (m_source.empty()) {
        return std::move(m_passages);
    }
    const Result<SampleDetail> detail = detailIn(m_source, m_sample);
    if (!detail) {
        m_passages.push_back({describe(detail.error()), Passage::Style::Prose, Tone::Bad});
        return std::move(m_passages);
    }
    m_passages.push_back(
        {qt(detail->ended + (detail->host.empty() ? "" : " · " + detail->host)), Passage::Style::Prose, Tone::Neutral});
    section(tr("Why it broke"), detail->broken.value_or(""));
    section(detail->verified == false ? tr("Why it was not verified") : tr("Error"), detail->error.value_or(""));
    for (const FailedAssertion& failed : detail->failedAssertions) {
        tellAssertion(failed);
    }
    section(tr("Answer"), detail->output.is_null() ? "" : prettyJson(detail->output));
    tellKept(*detail);
    return std::move(m_passages);
}

void SampleStory::section(const QString& title, std::string_view text) {
    if (!text.empty()) {
        m_passages.push_back({title, Passage::Style::Heading});
        m_passages.push_back({excerpt(text), Passage::Style::Code});
    }
}

void SampleStory::tellAssertion(const FailedAssertion& failed) {
    QString pointer;
    Strings checks;
    for (const auto& [key, value] : failed.assertion.items()) {
        if (key == "pointer") {
            pointer = qt(plainText(value));
        } else if (!value.is_null() || failed.assertion.size() == 2) {
            checks.push_back(key + " " + compactJson(value));
        }
    }
    m_passages.push_back(
        {pointer.isEmpty() ? tr("The whole answer") : tr("At %1").arg(pointer), Passage::Style::Heading});
    m_passages.push_back({tr("expected: %1").arg(excerpt(join(checks))), Passage::Style::Code, Tone::Good});
    m_passages.push_back({tr("found: %1").arg(failed.present ? excerpt(compactJson(failed.found)) : tr("nothing")),
                          Passage::Style::Code, Tone::Bad});
    if (!failed.note.empty()) {
        m_passages.push_back({excerpt(failed.note), Passage::Style::Prose, Tone::Neutral});
    }
}

void SampleStory::tellKept(const SampleDetail& detail) {
    for (const char* stream : {"stdout", "stderr", "file", "output"}) {
        const auto kept = detail.kept.find(stream);
        // A run file may come from anyone, so it is not trusted to name files outside its own folder.
        if (kept != detail.kept.end() && isInside(resolvePath(m_folder, kept->second), m_folder)) {
            const Result<std::string> tail = tailOf(m_folder / kept->second);
            section(stream, tail ? *tail : tail.error().detail());
        }
    }
    if (detail.kept.empty() && !detail.keptWhole) {
        m_passages.push_back({tr("Streams"), Passage::Style::Heading});
        m_passages.push_back(
            {tr("Not kept. To keep them, set keepOutputs to all."), Passage::Style::Prose, Tone::Neutral});
    }
}

} // namespace contend::ui
