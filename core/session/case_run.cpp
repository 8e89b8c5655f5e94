#include "core/session/case_run.h"

#include "core/judge/agreement.h"
#include "core/measure/tool.h"
#include "core/prepare/machine.h"

#include <thread>

namespace contend {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double secondsPerContender = 3;

/// At most what the outputs inside the run file take so far. A task may use its share of the room.
std::size_t inlineBytesUsed(const Sitting& sitting) {
    const std::size_t othersShare =
        limits::inlineOutputTotalBytes - limits::inlineOutputTotalBytes / sitting.ledger.header.parts;
    return sitting.ledger.bytes + othersShare;
}

std::uint32_t mostAutomaticRounds(const Sitting& sitting) {
    const std::size_t perRound = std::max<std::size_t>(1, sitting.plan.samplesPerRound()) * sitting.ledger.header.parts;
    const std::size_t rounds = limits::samples / perRound;
    return static_cast<std::uint32_t>(std::max<std::size_t>(rounds, sitting.plan.warmup + 4) - sitting.plan.warmup);
}

class CaseRun {
public:
    CaseRun(Recording& recording, std::size_t index, Bench& bench, std::size_t benchNumber)
        : m_recording(recording), m_sitting(recording.sitting), m_plan(m_sitting.plan), m_case(m_plan.cases[index]),
          m_index(index), m_benchNumber(benchNumber), m_entrants(m_plan.entrants(m_case)),
          m_sampler(m_plan, m_case, recording.judge, bench,
                    {[this] { return isStopped(); }, &m_sitting.controls.skips}),
          m_mark(m_sitting.ledger.cases[index].mark), m_host(m_sitting.wholeRun ? hostName() : "") {
        m_mark.caseId = m_case.id;
    }

    Result<> toTheEnd() {
        TRY(takeOverOpenRound());
        while (!m_mark.last) {
            TRY(round());
        }
        m_sitting.tracker.caseEnded();
        return {};
    }

private:
    [[nodiscard]] bool isStopped() const { return m_sitting.controls.stopped || m_recording.failed; }

    Result<> takeOverOpenRound() {
        const Ledger& ledger = m_sitting.ledger;
        for (const std::size_t index : ledger.cases[m_index].open) {
            const Ledger::Entry& entry = ledger.entries[index];
            m_taken.push_back(entry.sample.contender);
            Outcome outcome{entry.sample};
            outcome.detail = TRY(readDetail(m_sitting.journal.file(), entry.sample));
            if (!entry.pending) {
                m_stated.push_back(entry.sample.contender);
            }
            if (!outcome.detail.votes.empty()) {
                m_voters.push_back(std::move(outcome));
            }
        }
        if (const auto found = m_recording.earlier.find(m_index); found != m_recording.earlier.end()) {
            m_counted = std::move(found->second);
        }
        // The caches have gone cold since the recorded warm-up.
        if (m_plan.warmup > 0 && m_mark.warmups >= m_plan.warmup) {
            for (const ContenderIndex contender : m_entrants) {
                TRY(take(contender, 1, true));
            }
        }
        return {};
    }

    Result<> round() {
        const bool warmup = m_mark.warmups < m_plan.warmup;
        const std::uint32_t repetition = (warmup ? m_mark.warmups : m_mark.rounds) + 1;
        std::vector<ContenderIndex> order = m_entrants;
        if (!m_plan.request.fixedOrder) {
            shuffleRound(order, m_sitting.head().seed, m_case.id, repetition, warmup);
        }
        const Clock::time_point start = Clock::now();
        for (const ContenderIndex contender : order) {
            if (!isAmong(contender, m_taken)) {
                TRY(record(TRY(take(contender, repetition, warmup))));
            }
        }
        TRY(settleVotes());
        (warmup ? m_mark.warmups : m_mark.rounds) = repetition;
        m_mark.seconds += warmup ? 0 : std::chrono::duration<double>(Clock::now() - start).count();
        m_mark.last = m_entrants.empty() || (!warmup && hasEnoughRounds());
        m_mark.rounds = m_entrants.empty() ? 0 : m_mark.rounds;
        m_taken.clear();
        m_stated.clear();
        return m_sitting.journal.append(roundLine(m_mark));
    }

    static bool isAmong(ContenderIndex contender, const std::vector<ContenderIndex>& list) {
        return std::ranges::find(list, contender.value, &ContenderIndex::value) != list.end();
    }

    bool hasEnoughRounds() {
        if (!m_plan.repetitions.automatic) {
            return m_mark.rounds >= m_plan.repetitions.count;
        }
        const double usual = secondsPerContender * static_cast<double>(m_entrants.size());
        return m_mark.rounds >= m_recording.mostRounds ||
               m_recording.rule.hasEnoughRounds(m_counted, m_mark.rounds, m_mark.seconds,
                                                m_plan.request.maxTimeSeconds.value_or(usual));
    }

    Result<Outcome> take(ContenderIndex contender, std::uint32_t repetition, bool warmup) {
        if (isStopped()) {
            return interrupted();
        }
        m_sitting.tracker.sampleStarted(m_benchNumber,
                                        {m_case.id, m_plan.contenders[contender].id, repetition, warmup, Clock::now()});
        Result<Outcome> outcome = m_sampler.take(
            {.caseIndex = CaseIndex(m_index), .contender = contender, .repetition = repetition, .warmup = warmup});
        m_sitting.tracker.sampleEnded(m_benchNumber);
        if (outcome && m_sitting.wholeRun &&
            (outcome->sample.status != Status::Completed || outcome->detail.verified == false)) {
            // Slurm signals a job's processes one by one, and a contender that it ended first has not failed.
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
        }
        return outcome && !outcome->sample.passed && m_sitting.controls.stopped ? interrupted() : std::move(outcome);
    }

    [[nodiscard]] std::string outputName(const Sample& sample) const {
        const std::uint32_t sitting = m_sitting.ledger.header.sitting;
        return fmt::format("{}-{}{}-{}{}", m_case.number, sample.warmup ? "w" : "", sample.repetition,
                           sample.contender.value, sitting > 0 ? fmt::format("-r{}", sitting) : "");
    }

    Result<> keepIfWanted(Outcome& outcome) {
        const KeepOutputs keep = m_plan.keepOutputs;
        if (keep == KeepOutputs::All || (keep == KeepOutputs::Failures && !outcome.sample.passed)) {
            return m_recording.outputs.keepStreams(outcome, outputName(outcome.sample), m_recording.judge.secrets);
        }
        return {};
    }

    Result<> record(Outcome outcome) {
        outcome.detail.host = m_host;
        TRY(keepIfWanted(outcome));
        TRY(m_recording.outputs.storeLargeOutput(outcome.detail, [&] { return outputName(outcome.sample); }));
        if (outcome.detail.votes.empty()) {
            return state(outcome);
        }
        TRY(m_sitting.journal.append(pendingLine(sampleJson(m_sitting.head(), outcome.sample, outcome.detail))));
        m_voters.push_back(std::move(outcome));
        return {};
    }

    Result<> state(Outcome& outcome) {
        std::string line = sampleJson(m_sitting.head(), outcome.sample, outcome.detail);
        TRY(m_sitting.journal.append(line += '\n'));
        line.pop_back();
        m_sitting.tracker.sampleRecorded(m_sitting.head(), outcome.sample, line);
        if (m_plan.repetitions.automatic && !outcome.sample.warmup) {
            m_counted.emplace_back(std::move(outcome.sample)).caseIndex = CaseIndex(m_case.number);
        }
        return {};
    }

    Result<> settleVotes() {
        std::vector<bool> passedBefore;
        std::ranges::transform(m_voters, std::back_inserter(passedBefore),
                               [](const Outcome& one) { return one.sample.passed; });
        judgeAgreement(m_plan, m_case, m_voters, m_mark.settled);
        for (std::size_t index = 0; index < m_voters.size(); ++index) {
            Outcome& outcome = m_voters[index];
            const bool hasStreams = !isAmong(outcome.sample.contender, m_taken);
            if (hasStreams && passedBefore[index] && m_plan.keepOutputs == KeepOutputs::Failures) {
                TRY(keepIfWanted(outcome));
            }
            if (!isAmong(outcome.sample.contender, m_stated)) {
                TRY(state(outcome));
            }
        }
        m_voters.clear();
        return {};
    }

    Recording& m_recording;
    Sitting& m_sitting;
    const Plan& m_plan;
    const PlannedCase& m_case;
    std::size_t m_index;
    std::size_t m_benchNumber;
    std::vector<ContenderIndex> m_entrants;
    Sampler m_sampler;
    RoundMark m_mark;
    std::string m_host;
    std::vector<Sample> m_counted;
    std::vector<Outcome> m_voters;
    // Of the round that an earlier sitting left open: who has run, and whose sample is final.
    std::vector<ContenderIndex> m_taken;
    std::vector<ContenderIndex> m_stated;
};

} // namespace

Recording::Recording(Sitting& sitting)
    : sitting(sitting), judge{Secrets::of(sitting.plan), sitting.ledger.header.salt},
      outputs(sitting.folder, sitting.diskBudget(), inlineBytesUsed(sitting)),
      rule(sitting.wholeRun ? *sitting.wholeRun : sitting.head()), mostRounds(mostAutomaticRounds(sitting)) {
    for (const Ledger::Entry& entry : sitting.ledger.entries) {
        if (!entry.pending && !entry.sample.warmup && !sitting.ledger.cases[entry.sample.caseIndex].mark.last) {
            const std::size_t index = entry.sample.caseIndex;
            earlier[index].emplace_back(entry.sample).caseIndex = CaseIndex(sitting.plan.cases[index].number);
        }
    }
}

Result<> runCase(Recording& recording, std::size_t caseIndex, Bench& bench, std::size_t benchNumber) {
    return CaseRun(recording, caseIndex, bench, benchNumber).toTheEnd();
}

} // namespace contend
