#include "core/record/sample_json.h"
#include "core/report/cells.h"
#include "core/report/tables.h"

namespace contend {
namespace {

constexpr qsizetype longestReason = 300;

std::string reasonOf(const Run& run, const Sample& sample) {
    const Result<SampleDetail> detail = readDetail(run, sample);
    if (!detail) {
        return detail.error().message;
    }
    if (detail->broken || detail->error) {
        return detail->broken.value_or(detail->error.value_or(""));
    }
    if (detail->failedAssertions.empty()) {
        return std::string(nameOf(sample.status));
    }
    const FailedAssertion& first = detail->failedAssertions.front();
    Strings words;
    for (const auto& item : first.assertion.items()) {
        if (item.key() == "pointer") {
            words.insert(words.begin(), plainText(item.value()));
        } else {
            words.push_back(item.key() + " " + compactJson(item.value()));
        }
    }
    const std::string found = first.present ? compactJson(first.found) : phrase(translate("Report", "nothing"));
    return phrase(translate("Report", "expected %1, found %2"), join(words, " "), found) +
           (first.note.empty() ? "" : "; " + first.note);
}

std::string roundsText(const RunHead& head) {
    std::string text = head.suite.automatic ? phrase(translate("Report", "automatic, up to %1"), head.suite.repetitions)
                                            : std::to_string(head.suite.repetitions);
    if (head.warmup > 0) {
        text += phrase(translate("Report", "; warm-up: %1"), head.warmup);
    }
    if (!head.fixedOrder && !head.wholeMilliseconds()) {
        text += phrase(translate("Report", "; shuffled with seed %1"), head.seed);
    }
    return text;
}

} // namespace

Table failuresTable(const Grid& grid, const Focus& focus) {
    const Run& run = grid.run();
    Table table{.title = phrase(translate("Report", "Failures")),
                .columns = {textColumn(translate("Report", "Contender")), numberColumn(translate("Report", "Samples")),
                            textColumn(translate("Report", "First in case")), textColumn(translate("Report", "Why"))}};
    std::map<std::size_t, std::pair<const Sample*, std::size_t>> failures;
    for (const Sample& sample : run.samples) {
        if (!sample.passed && !sample.skipped && focus.covers(run.cases[sample.caseIndex])) {
            ++failures.try_emplace(sample.contender, &sample, 0).first->second.second;
        }
    }
    for (const auto& [contender, found] : failures) {
        const QString reason = qt(reasonOf(run, *found.first)).simplified();
        table.rows.push_back(
            {{run.contenders[contender].id},
             countCell(found.second),
             {run.cases[found.first->caseIndex].id},
             {(reason.size() > longestReason ? reason.left(longestReason) + "…" : reason).toStdString()}});
    }
    return table;
}

Table setupTable(const RunHead& head) {
    Figures time("ns");
    Figures memory("bytes");
    Figures artifacts("bytes");
    const auto sizeOf = [](const SetupRecord& record) {
        return record.artifactBytes ? static_cast<double>(*record.artifactBytes) : missingValue;
    };
    for (const SetupRecord& record : head.setup) {
        time.fit(record.wallNs);
        memory.fit(record.peakRssBytes);
        artifacts.fit(sizeOf(record));
    }
    Table table{.title = phrase(translate("Report", "Set-up costs")),
                .columns = {textColumn(translate("Report", "Contender")), textColumn(translate("Report", "Step")),
                            time.column(metricTitle(head.metrics[metric::wallNs])),
                            memory.column(metricTitle(head.metrics[metric::peakRssBytes])),
                            artifacts.column(phrase(translate("Report", "Artifacts")))}};
    for (const SetupRecord& record : head.setup) {
        // A record that only measures artifacts has no time, which a file gives back as 0.
        const auto measured = [&](double value) { return record.wallNs > 0 ? value : missingValue; };
        table.rows.push_back({{record.contender},
                              {record.step},
                              time.cell(measured(record.wallNs)),
                              memory.cell(measured(record.peakRssBytes)),
                              artifacts.cell(sizeOf(record))});
    }
    return table;
}

Table unsupportedTable(const RunHead& head, const Focus& focus) {
    Table table{.title = phrase(translate("Report", "Unsupported")),
                .columns = {textColumn(translate("Report", "Case")), textColumn(translate("Report", "Contender")),
                            textColumn(translate("Report", "Why"))}};
    for (const CaseInfo& info : head.cases) {
        if (!focus.covers(info)) {
            continue;
        }
        std::map<std::string, Strings> byReason;
        for (const auto& [contender, reason] : info.unsupported) {
            byReason[reason].push_back(contender);
        }
        for (const auto& [reason, contenders] : byReason) {
            table.rows.push_back({{info.id}, {join(contenders)}, {reason}});
        }
    }
    return table;
}

Table provenanceTable(const RunHead& head) {
    Table table{.title = phrase(translate("Report", "Provenance")), .columns = {{}, {}}};
    const auto add = [&](const QString& what, const std::string& value) {
        if (!value.empty()) {
            table.rows.push_back({{.text = what.toStdString(), .tone = Tone::Muted}, {value}});
        }
    };
    add(translate("Report", "Run"), head.id);
    add(translate("Report", "Started"), minuteOf(head.startedAt) + " UTC");
    add(translate("Report", "Recorded by"), !head.paired()             ? head.importedFrom
                                            : head.wholeMilliseconds() ? "probierz " + head.probierzVersion
                                                                       : "Contend " + head.contendVersion);
    add(translate("Report", "Regraded from"), head.regradedFrom);
    add(translate("Report", "Suite"), head.suite.id + " " + head.suite.version);
    add(translate("Report", "Suite hash"), head.paired() ? head.suite.hash : "");
    add(translate("Report", "Preset"), head.preset);
    add(translate("Report", "Rounds"), roundsText(head));
    add(translate("Report", "Executor"), head.jobs > 1 ? fmt::format("{} --jobs {}", head.executor, head.jobs)
                                         : head.executor == "local" ? ""
                                                                    : head.executor);
    if (const auto& machine = head.machine) {
        add(translate("Report", "Machine"),
            phrase(translate("Report", "%1, %2 cores, %3 of memory, load %4"), machine->cpu, machine->cores,
                   formatValue(static_cast<double>(machine->memoryBytes), "bytes"),
                   fmt::format("{:.2f}", machine->load)));
        add(translate("Report", "System"), join({machine->os, machine->kernel, machine->architecture}));
    }
    for (const auto& [part, value] : head.fingerprint) {
        add(qt(part), part.starts_with("tool.") || part == "runnerClass" || part == "inputs" ? value : "");
    }
    for (const CorpusInfo& corpus : head.corpora) {
        add(qt("corpus." + corpus.id), fmt::format("{} {} {}", corpus.url, corpus.commit, corpus.license));
    }
    for (const ContenderInfo& contender : head.contenders) {
        const std::string revision = revisionOf(contender);
        add(qt(contender.id), contender.program + (contender.args.empty() ? "" : " " + shellQuoted(contender.args)) +
                                  (revision.empty() ? "" : " · " + revision));
    }
    return table;
}

} // namespace contend
