#include "core/session/regrade.h"

#include "core/base/digest.h"
#include "core/judge/agreement.h"
#include "core/prepare/dependencies.h"
#include "core/prepare/prerequisites.h"
#include "core/record/journal_writer.h"
#include "core/record/kept_answer.h"
#include "core/record/run_file.h"
#include "core/record/store.h"

namespace contend {
namespace {

Refusal cannotRegrade(const Run& origin, std::string_view why, std::string hint = {}) {
    return refuse(Subject::Run, Cause::Invalid, fmt::format("run {} cannot be regraded: {}", origin.id, why),
                  std::move(hint));
}

/// The plan of the suite as it is now, with the cases and contenders of the run in the run's order.
Result<Plan> planOfRegrade(const Project& project, const Run& origin) {
    RunRequest request{.project = project, .suite = origin.suite.id};
    for (const ContenderInfo& contender : origin.contenders) {
        if (contender.revision.empty()) {
            request.contenders.push_back(contender.id);
        }
    }
    request.preset = origin.preset;
    std::ranges::transform(origin.cases, std::back_inserter(request.cases), &CaseInfo::id);
    Plan plan = *TRY(loadPlan(request).accepted());
    if (plan.contenders.size() != request.contenders.size() || plan.cases.size() != origin.cases.size()) {
        return cannotRegrade(origin, "one of its cases or contenders has gained a matrix since");
    }
    std::map<std::string, PlannedCase> cases;
    for (PlannedCase& item : plan.cases) {
        const std::string id = item.id;
        cases.emplace(id, std::move(item));
    }
    std::ranges::transform(origin.cases, plan.cases.begin(),
                           [&](const CaseInfo& item) { return std::move(cases[item.id]); });
    if (const ContenderInfo& last = origin.contenders.back(); !last.revision.empty()) {
        const auto ours = origin.contenderNamed(origin.ours);
        Contender copy = plan.contenders.at(ours.value_or(ContenderIndex()));
        copy.id = last.id;
        copy.revision = last.revision;
        plan.contenders.push_back(std::move(copy));
    }
    return plan;
}

/// What the run's journal, if it is still there, says that the samples depended on.
JournalHeader originalHeader(const Run& origin) {
    Ledger ledger;
    const auto read =
        File::openToRead(journalFile(origin.folder)).and_then([&](const File& file) { return ledger.catchUp(file); });
    return read ? std::move(ledger.header) : JournalHeader{.salt = randomHex(32)};
}

class Regrader {
public:
    Regrader(const Run& origin, const Plan& plan, JournalHeader header, Path folder)
        : m_origin(origin), m_plan(plan), m_header(std::move(header)), m_folder(std::move(folder)),
          m_judge{Secrets::of(plan), m_header.salt}, m_outputs(m_folder, std::numeric_limits<std::size_t>::max(), 0) {
        for (const auto& [name, digest] : m_header.dependencies.variables) {
            if (plan.environment.contains(name) && saltedDigest(m_header.salt, plan.environment.at(name)) == digest) {
                m_restorable.push_back(name);
            }
        }
    }

    Result<Run> perform() {
        m_source = TRY(File::openToRead(m_origin.source));
        TRY(m_journal.create(journalFile(m_folder), m_header));
        std::map<std::tuple<std::uint32_t, bool, std::uint32_t>, std::vector<const Sample*>> rounds;
        for (const auto* samples : {&m_origin.warmups, &m_origin.samples}) {
            for (const Sample& sample : *samples) {
                rounds[{sample.caseIndex.value, !sample.warmup, sample.repetition}].push_back(&sample);
            }
        }
        for (const auto& [key, samples] : rounds) {
            TRY(regradeRound(samples));
        }
        if (!m_lost.empty()) {
            return cannotRegrade(
                m_origin, "these answers cannot be judged again: " + joinSome(m_lost, 10),
                "Run the suite again; with --keep-outputs all, any later assertion can be judged. A "
                "secret is restored only where it stood whole in a string, and its variable still has that value.");
        }
        Ledger ledger;
        TRY(ledger.catchUp(m_journal.file()));
        return ledger.takeRun(journalFile(m_folder));
    }

private:
    Result<> regradeRound(const std::vector<const Sample*>& samples) {
        const Sample& first = *samples.front();
        const Case& item = m_plan.cases[first.caseIndex];
        if (m_mark.caseId != item.id) {
            m_mark = {.caseId = item.id};
            m_rubrics.clear();
            for (const Contender& contender : m_plan.contenders) {
                m_rubrics.emplace_back(m_plan, item, contender);
            }
        }
        std::vector<Outcome> round;
        round.reserve(samples.size());
        for (const Sample* sample : samples) {
            round.push_back(TRY(regradeSample(*sample, item)));
        }
        judgeAgreement(m_plan, item, round, m_mark.settled);
        std::string lines;
        for (const Outcome& outcome : round) {
            lines += sampleJson(m_header.head, outcome.sample, outcome.detail) + '\n';
        }
        (first.warmup ? m_mark.warmups : m_mark.rounds) = first.repetition;
        return m_journal.append(lines + roundLine(m_mark));
    }

    Result<Outcome> regradeSample(const Sample& sample, const Case& item) {
        const Contender& contender = m_plan.contenders[sample.contender];
        const Rubric& rubric = m_rubrics[sample.contender];
        Outcome outcome{sample};
        outcome.detail = TRY(readDetail(m_source, sample));
        SampleDetail& detail = outcome.detail;
        outcome.sample.values.resize(builtInMetrics().size(), missingValue);
        outcome.sample.values.resize(m_header.head.metrics.size(), missingValue);
        if (sample.status == Status::Completed) {
            const bool isCommand = contender.command || item.commandFor(contender) != nullptr;
            Result<Json> answer = keptAnswer(m_origin.folder, detail, rubric, isCommand, m_judge.secrets, m_restorable);
            if (answer && contender.verify && !detail.verified) {
                answer = refuse(Subject::Run, Cause::Invalid, "verify did not run on it");
            }
            if (!answer) {
                m_lost.push_back(fmt::format("{} {} #{}{} ({})", item.id, contender.id, sample.warmup ? "w" : "",
                                             sample.repetition, answer.error().detail()));
                return outcome;
            }
            detail = {.ended = detail.ended,
                      .error = detail.error,
                      .verified = detail.verified,
                      .kept = detail.kept,
                      .keptWhole = detail.keptWhole,
                      .host = detail.host};
            detail.kept.erase("output");
            m_judge.grade(outcome, *answer, rubric);
        }
        TRY(copyKeptFiles(m_origin.folder, detail, m_folder));
        TRY(m_outputs.storeLargeOutput(detail, [&] { return fmt::format("g{}", ++m_largeOutputs); }));
        return outcome;
    }

    const Run& m_origin;
    const Plan& m_plan;
    JournalHeader m_header;
    Path m_folder;
    Judge m_judge;
    KeptOutputs m_outputs;
    File m_source;
    JournalWriter m_journal;
    Strings m_restorable;
    Strings m_lost;
    RoundMark m_mark;
    std::vector<Rubric> m_rubrics;
    std::size_t m_largeOutputs = 0;
};

} // namespace

Result<FinishedRun> regrade(const Project& project, const Run& origin) {
    if (origin.state != RunState::Finished || !origin.importedFrom.empty() || origin.contenders.empty()) {
        return cannotRegrade(origin, origin.state == RunState::Finished ? "it holds no answers" : "it is not finished");
    }
    const Plan plan = TRY(planOfRegrade(project, origin));
    TRY(requireNone(checkPlan(plan)));
    JournalHeader header = originalHeader(origin);
    for (const Case& item : plan.cases) {
        const auto before = header.dependencies.cases.find(item.id);
        if (before != header.dependencies.cases.end() && before->second["task"] != taskDigest(plan, item)) {
            return cannotRegrade(
                origin, fmt::format("case {} asks something else now, so its old answers say nothing", item.id));
        }
    }
    for (const std::string& name : header.rotated) {
        header.dependencies.variables.erase(name);
    }
    header = {.head = static_cast<const RunHead&>(origin),
              .salt = header.salt,
              .dependencies = std::move(header.dependencies)};
    RunHead& head = header.head;
    head.id = newRunId(utcNow());
    head.regradedFrom = origin.id;
    head.partial = origin.partial || plan.partial;
    head.suite.version = plan.suite.version;
    head.suite.hash = plan.suite.hash;
    head.metrics = plan.metrics();
    head.rankBy = plan.suite.rankBy;
    head.margin = plan.suite.margin;
    head.gates = plan.suite.gates;
    // It is the newest run, so that `latest` finds it; when its samples were taken stands in its origin.
    head.startedAt = head.finishedAt = utcNow();
    for (std::size_t index = 0; index < head.cases.size(); ++index) {
        head.cases[index].labels = plan.cases[index].labels;
    }
    const Path folder = project.resultsFolder() / head.id;
    Result<FinishedRun> finished = Regrader(origin, plan, std::move(header), folder).perform().and_then([&](Run run) {
        return publishRun(run, project.resultsFolder()).map([&](Path file) {
            return FinishedRun{std::move(file), std::move(run)};
        });
    });
    if (!finished) {
        removeTree(folder);
    }
    return finished;
}

} // namespace contend
