#include "core/base/limits.h"
#include "core/report/formats.h"

#include <fmt/compile.h>
#include <set>

namespace contend {
namespace {

std::string csvField(std::string_view text) {
    const std::string safe = spreadsheetText(printableLines(text));
    return safe.find_first_of(",;\"\n\t") == std::string::npos ? safe : '"' + replaceAll(safe, "\"", "\"\"") + '"';
}

Result<> writeCsvRows(const Sink& sink, const Run& run, const Focus& focus, const Strings& metrics,
                      const std::set<std::string>& labels) {
    std::vector<std::size_t> places;
    for (const std::string& name : metrics) {
        places.push_back(run.metricNamed(name).value_or(SIZE_MAX));
    }
    // Each id is made safe once, not once for each sample.
    Strings contenders;
    for (const ContenderInfo& contender : run.contenders) {
        contenders.push_back(csvField(contender.id));
    }
    Strings starts;
    Strings ends;
    for (const CaseInfo& info : run.cases) {
        starts.push_back(focus.covers(info) ? csvField(run.id) + "," + csvField(info.id) : "");
        std::string& end = ends.emplace_back();
        for (const std::string& label : labels) {
            end.append(",").append(info.labels.contains(label) ? csvField(info.labels.at(label)) : "");
        }
    }
    std::string out;
    for (const auto* samples : {&run.warmups, &run.samples}) {
        for (const Sample& sample : *samples) {
            if (starts[sample.caseIndex].empty()) {
                continue;
            }
            fmt::format_to(std::back_inserter(out), FMT_COMPILE("{},{},{},{},{},{},{},{}"), starts[sample.caseIndex],
                           contenders[sample.contender], sample.repetition, sample.warmup, nameOf(sample.status),
                           sample.passed, sample.timedOut, sample.skipped);
            for (const std::size_t place : places) {
                out += ',';
                if (!std::isnan(sample.value(place))) {
                    appendJsonNumber(out, sample.value(place));
                }
            }
            out.append(ends[sample.caseIndex]) += "\r\n";
            if (out.size() >= 64 * limits::kibibyte) {
                TRY(sink(out));
                out.clear();
            }
        }
    }
    return sink(out);
}

} // namespace

Result<> writeCsv(const std::vector<const Run*>& runs, const Focus& focus, const Sink& sink) {
    Strings metrics;
    std::set<std::string> labels;
    for (const Run* run : runs) {
        for (const std::size_t index : measuredMetrics(*run)) {
            if (!contains(metrics, run->metrics[index].name)) {
                metrics.push_back(run->metrics[index].name);
            }
        }
        const Strings named = keysOf(labelValues(*run));
        labels.insert(named.begin(), named.end());
    }
    if (contains(metrics, "tokens")) {
        std::erase(metrics, "tokensProxy");
    }
    std::string out = "run,case,contender,repetition,warmup,status,passed,timedOut,skipped";
    for (const std::string& name : metrics) {
        out += "," + csvField(name);
    }
    for (const std::string& label : labels) {
        out += "," + csvField("label." + label);
    }
    TRY(sink(out + "\r\n"));
    for (const Run* run : runs) {
        TRY(writeCsvRows(sink, *run, focus, metrics, labels));
    }
    return {};
}

} // namespace contend
