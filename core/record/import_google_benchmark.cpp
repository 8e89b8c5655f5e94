#include "core/record/import.h"

namespace contend {
namespace {

double nanosecondsIn(const std::string& unit) {
    const std::map<std::string, double> sizes{{"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}};
    if (!sizes.contains(unit)) {
        throw std::invalid_argument("it has the unknown time unit " + unit);
    }
    return sizes.at(unit);
}

double figureIn(const Json& row, const char* key) {
    const auto found = row.find(key);
    return found != row.end() && found->is_number() ? found->get<double>() : missingValue;
}

/// `Sort/256/threads:4` is of the family `Sort`, with the parameters arg1=256 and threads=4.
CaseInfo benchmarkNamed(const std::string& name) {
    CaseInfo info{.id = name};
    Strings family;
    for (const std::string_view part : split(name, '/')) {
        const std::size_t colon = part.find(':');
        const std::string_view value = colon == std::string_view::npos ? part : part.substr(colon + 1);
        if (!parseNumber(value)) {
            family.emplace_back(part);
            continue;
        }
        info.parameters.emplace(colon == std::string_view::npos ? fmt::format("arg{}", info.parameters.size() + 1)
                                                                : std::string(part.substr(0, colon)),
                                value);
    }
    info.family = join(family, "/");
    return info;
}

} // namespace

void readGoogleBenchmark(const Json& document, ImportedRun& imported) {
    Run& run = imported.run;
    const Json context = document.value("context", Json::object());
    run.importedFrom = "google-benchmark";
    run.startedAt = context.value("date", "");
    run.fingerprint = {{"host", context.value("host_name", "")},
                       {"cores", plainText(context.value("num_cpus", Json(0)))}};
    const std::size_t cpuTime = run.metrics.size();
    run.metrics.push_back({"cpu_time", "ns"});
    run.metrics.push_back({"items_per_second", "/s", Better::Higher});
    run.metrics.push_back({"bytes_per_second", "B/s", Better::Higher});
    // One name whatever the program is called, so that the exports of two builds can be compared.
    const ContenderIndex contender = imported.contenderFor("benchmark", context.value("executable", ""));
    for (const Json& row : document.at("benchmarks")) {
        if (row.value("run_type", "iteration") != "iteration" || row.value("skipped", false)) {
            continue;
        }
        const CaseIndex index =
            imported.caseFor(benchmarkNamed(row.value("run_name", row.at("name").get<std::string>())));
        if (row.value("error_occurred", false)) {
            imported.addSample(index, contender, "the benchmark reported an error: " + row.value("error_message", ""));
            continue;
        }
        const double unit = nanosecondsIn(row.value("time_unit", "ns"));
        Sample& sample = imported.addSample(index, contender);
        sample.values[metric::wallNs] = figureIn(row, "real_time") * unit;
        for (std::size_t metric = cpuTime; metric < run.metrics.size(); ++metric) {
            sample.values[metric] = figureIn(row, run.metrics[metric].name.c_str()) * (metric == cpuTime ? unit : 1);
        }
    }
}

} // namespace contend
