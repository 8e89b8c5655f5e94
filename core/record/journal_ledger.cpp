#include "core/record/journal_ledger.h"

#include <set>

namespace contend {
namespace {

Refusal badLine(std::string why) {
    return refuse(Subject::Store, Cause::Invalid, std::move(why));
}

} // namespace

Result<> Ledger::catchUp(const File& journal) {
    return forEachLine(journal, bytes, [&](std::string_view line) -> Result<bool> {
        if (const Result<> taken = takeLine(line); !taken) {
            return Refusal(
                Diagnostic{.subject = Subject::Store,
                           .message = fmt::format("line {} is damaged: {}", m_lines + 1, taken.error().message),
                           .hint = "Delete that line and all after it, then resume the run.",
                           .file = journal.path()});
        }
        ++m_lines;
        return true;
    });
}

Result<> Ledger::takeLine(std::string_view line) {
    const LineKind kind = kindOfLine(line);
    if (kind != LineKind::Header && !hasHeader()) {
        return badLine("a journal starts with its header");
    }
    switch (kind) {
    case LineKind::Header:
        return takeHeader(line);
    case LineKind::Sample:
        return takeSample(line, {0, line.size()}, false);
    case LineKind::Pending:
        return takeSample(line, pendingSample(line), true);
    case LineKind::Round:
        return takeRound(line);
    case LineKind::Setup:
        header.head.setup.push_back(TRY(readSetupLine(line)));
        headChanged = true;
        return {};
    default:
        return badLine("it is no line of a journal");
    }
}

Result<> Ledger::takeHeader(std::string_view line) {
    JournalHeader next = TRY(readHeaderLine(line));
    if (!entries.empty() && next.head.contenders.size() != header.head.contenders.size()) {
        return badLine("its contenders are not those of the run");
    }
    m_caseIndices.clear();
    for (std::size_t index = 0; index < next.head.cases.size(); ++index) {
        m_caseIndices[next.head.cases[index].id] = index;
    }
    const std::set<std::string_view> voided(next.voidCases.begin(), next.voidCases.end());
    std::vector<CaseRecord> kept(next.head.cases.size());
    std::vector<std::optional<std::size_t>> moved(cases.size());
    std::vector<bool> isOpen(entries.size());
    for (std::size_t old = 0; old < cases.size(); ++old) {
        const std::string& id = header.head.cases[old].id;
        if (const auto found = m_caseIndices.find(id); found != m_caseIndices.end() && !voided.contains(id)) {
            moved[old] = found->second;
            kept[found->second].mark = cases[old].mark;
        }
        for (const std::size_t entry : cases[old].open) {
            isOpen[entry] = true;
        }
    }
    std::vector<Entry> staying;
    for (std::size_t old = 0; old < entries.size(); ++old) {
        const std::optional<std::size_t> place = moved[entries[old].sample.caseIndex];
        const bool stays = place && !(isOpen[old] && next.voidOpenRounds);
        entriesVoided = entriesVoided || !stays || *place != entries[old].sample.caseIndex.value;
        if (stays) {
            if (isOpen[old]) {
                kept[*place].open.push_back(staying.size());
            }
            staying.emplace_back(std::move(entries[old])).sample.caseIndex = CaseIndex(*place);
        }
    }
    entries = std::move(staying);
    cases = std::move(kept);
    header = std::move(next);
    m_reader = std::make_unique<SampleLineReader>(header.head);
    headChanged = true;
    return {};
}

Result<> Ledger::takeSample(std::string_view line, Span place, bool pending) {
    Entry entry{TRY(m_reader->read(line.substr(place.begin, place.size()))), pending};
    entry.sample.stored = {bytes + place.begin, bytes + place.end};
    std::vector<std::size_t>& open = cases[entry.sample.caseIndex].open;
    const auto earlier = std::ranges::find_if(open, [&](std::size_t index) {
        const Sample& other = entries[index].sample;
        return other.contender.value == entry.sample.contender.value && other.repetition == entry.sample.repetition &&
               other.warmup == entry.sample.warmup;
    });
    if (earlier != open.end()) {
        entries[*earlier] = std::move(entry);
        restated.push_back(*earlier);
    } else {
        open.push_back(entries.size());
        entries.push_back(std::move(entry));
    }
    return {};
}

Result<> Ledger::takeRound(std::string_view line) {
    RoundMark mark = TRY(readRoundLine(line));
    const auto found = m_caseIndices.find(mark.caseId);
    if (found == m_caseIndices.end()) {
        return badLine(fmt::format("the run has no case {}", mark.caseId));
    }
    cases[found->second].mark = std::move(mark);
    cases[found->second].open.clear();
    return {};
}

std::size_t Ledger::finishedCases() const {
    return static_cast<std::size_t>(std::ranges::count_if(cases, [](const CaseRecord& one) { return one.mark.last; }));
}

Run Ledger::takeRun(const Path& journal) {
    Run run{header.head};
    run.source = journal;
    run.folder = journal.parent_path();
    run.samples.reserve(entries.size());
    for (Entry& entry : std::exchange(entries, {})) {
        run.partial = run.partial || (entry.sample.skipped && !entry.sample.warmup);
        if (!entry.pending) {
            (entry.sample.warmup ? run.warmups : run.samples).push_back(std::move(entry.sample));
        }
    }
    if (run.suite.automatic) {
        for (const CaseRecord& record : cases) {
            run.suite.repetitions = std::max(run.suite.repetitions, record.mark.rounds);
        }
    }
    return run;
}

} // namespace contend
