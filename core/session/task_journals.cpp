#include "core/session/task_journals.h"

namespace contend {

TaskJournals::TaskJournals(Sitting& sitting) : m_sitting(sitting) {
    for (const CaseInfo& item : sitting.head().cases) {
        m_caseIndices.emplace(item.id, m_caseIndices.size());
    }
}

Result<Path> TaskJournals::deal(const std::vector<std::size_t>& cases, std::size_t tasks) {
    const Ledger& ledger = m_sitting.ledger;
    Path folder = folderOf(m_sitting) / std::to_string(entriesOf(folderOf(m_sitting)).size());
    TRY(makePrivateFolder(folder));
    std::map<std::size_t, std::string> earlier;
    for (const Ledger::Entry& entry : ledger.entries) {
        if (const Sample& sample = entry.sample; !ledger.cases[sample.caseIndex].mark.last) {
            earlier[sample.caseIndex] +=
                TRY(m_sitting.journal.file().read(sample.stored.begin, sample.stored.size())) + '\n';
        }
    }
    TRY(TRY(File::openToAppend(headerCopy(folder / "0.jsonl"))).append(headerLine({.head = ledger.header.head})));
    JournalHeader common = ledger.header;
    common.head.cases.clear();
    common.head.setup.clear();
    common.head.machine.reset();
    common.dependencies.cases.clear();
    common.voidCases.clear();
    common.parts = tasks;
    for (std::size_t task = 0; task < tasks; ++task) {
        JournalHeader header = common;
        std::string rounds;
        for (std::size_t place = task; place < cases.size(); place += tasks) {
            const CaseInfo& item = ledger.header.head.cases[cases[place]];
            header.head.cases.push_back(item);
            header.caseNumbers.push_back(cases[place]);
            header.dependencies.cases[item.id] = ledger.header.dependencies.cases.at(item.id);
            if (const auto found = earlier.find(cases[place]); found != earlier.end()) {
                rounds += found->second + roundLine(ledger.cases[cases[place]].mark);
            }
        }
        TRY(TRY(File::openToAppend(folder / fmt::format("{}.jsonl", task))).append(headerLine(header) + rounds));
    }
    return folder;
}

Result<bool> TaskJournals::mergeRound(std::string_view line, const std::string& samples) {
    const RoundMark mark = TRY(readRoundLine(line));
    const auto found = m_caseIndices.find(mark.caseId);
    if (found == m_caseIndices.end()) {
        return false;
    }
    const Ledger& ledger = m_sitting.ledger;
    const RoundMark& known = ledger.cases[found->second].mark;
    const bool isNext =
        mark.rounds + mark.warmups == known.rounds + known.warmups + 1 || (mark.last && samples.empty());
    if (known.last || !isNext) {
        return false;
    }
    std::size_t entry = ledger.entries.size();
    TRY(m_sitting.state(fmt::format("{}{}\n", samples, line)));
    for (const std::string_view sample : split(samples, '\n')) {
        if (!sample.empty() && entry < ledger.entries.size()) {
            m_sitting.tracker.sampleRecorded(m_sitting.head(), ledger.entries[entry++].sample, sample);
        }
    }
    if (mark.last) {
        m_sitting.tracker.caseEnded();
    }
    return true;
}

Result<std::size_t> TaskJournals::mergeOne(const Path& file, Tail& tail) {
    std::size_t merged = 0;
    // Opened afresh, since that is when a network file system looks for what other hosts wrote.
    TRY(forEachLine(TRY(File::openToRead(file)), tail.offset, [&](std::string_view line) -> Result<bool> {
        const LineKind kind = kindOfLine(line);
        if (kind == LineKind::Sample) {
            tail.round.append(line).push_back('\n');
        } else if (kind == LineKind::Round) {
            merged += TRY(mergeRound(line, std::exchange(tail.round, {}))) ? 1U : 0U;
        } else if (kind == LineKind::Header) {
            tail.round.clear();
            if (const RunHead head = TRY(readHeaderLine(line)).head; head.machine) {
                machines.push_back(*head.machine);
                noise = noise.empty() ? head.noise : noise;
            }
        } else if (kind == LineKind::Setup) {
            const SetupRecord record = TRY(readSetupLine(line));
            // One for each contender is enough; a large run has a thousand state folders.
            if (std::ranges::none_of(m_sitting.head().setup, [&](const SetupRecord& known) {
                    return known.contender == record.contender && known.step == record.step;
                })) {
                TRY(m_sitting.state(setupLine(record)));
            }
        }
        return true;
    }));
    return merged;
}

Result<std::size_t> TaskJournals::merge() {
    std::size_t merged = 0;
    // A later array starts where the merged rounds of the earlier ones ended, so their order does not matter.
    for (const Path& array : entriesOf(folderOf(m_sitting))) {
        for (const Path& file : entriesOf(array)) {
            merged += file.extension() == ".jsonl" ? TRY(mergeOne(file, m_tails[file])) : 0;
        }
    }
    return merged;
}

std::string TaskJournals::lastLog(const Path& folder) {
    for (const Path& file : entriesOf(folder)) {
        if (const std::string log = file.extension() == ".log" ? readSystemFile(file) : ""; !log.empty()) {
            return fmt::format("{} says: {}", file.string(), log);
        }
    }
    return "no task wrote a log; check that the nodes share the project's file system and have Contend at the same "
           "path";
}

} // namespace contend
