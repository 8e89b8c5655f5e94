#include "tests/support/run_builder.h"

#include "core/record/run_file.h"

#include <QDate>

namespace contend::test {
namespace {

Sample sampleTaking(double milliseconds, std::size_t metrics) {
    Sample sample{.status = milliseconds == crashed ? Status::Broken : Status::Completed,
                  .passed = milliseconds >= 0,
                  .values = std::vector<double>(metrics, missingValue)};
    const double nanoseconds = std::round((sample.passed ? milliseconds : 0.1) * 1e6);
    sample.values[metric::wallNs] = nanoseconds;
    sample.values[metric::userNs] = std::round(0.9 * nanoseconds);
    sample.values[metric::systemNs] = 0;
    sample.values[metric::peakRssBytes] = 8 * 1024 * 1024;
    sample.values[metric::outputBytes] = 64;
    return sample;
}

SampleDetail madeUpDetail(const Sample& sample) {
    if (sample.status == Status::Broken) {
        return {.ended = "exited 3", .broken = "the contender exited 3"};
    }
    SampleDetail detail{.ended = "exited 0", .output = {{"sum", sample.passed ? 5 : 6}}};
    if (!sample.passed) {
        detail.failedAssertions.push_back({{{"pointer", "/sum"}, {"equals", 5}}, 6, true});
    }
    return detail;
}

} // namespace

RunBuilder::RunBuilder(const Strings& contenders, unsigned day) : m_random(day + 1) {
    const QDate date = QDate(2026, 1, 1).addDays(day);
    run.id = fmt::format("bench-{}120000-{:08x}", date.toString("yyyyMMdd").toStdString(), day);
    run.appId = "demo";
    run.probierzVersion = "0.1.5";
    run.contendVersion = CONTEND_VERSION;
    run.suite = {.id = "basic", .version = "1", .hash = std::string(64, 'a'), .file = "basic.json"};
    run.ours = contenders.front();
    run.startedAt = date.toString(Qt::ISODate).toStdString() + "T12:00:00.000Z";
    run.finishedAt = date.toString(Qt::ISODate).toStdString() + "T12:01:00.000Z";
    run.machine = Machine{"Debian 12", "6.1", "x86_64", "Test CPU", 2, 4UL << 30U, 0.1};
    run.fingerprint = {{"os", "Debian 12"}, {"architecture", "x86_64"}, {"cpu", "Test CPU"}, {"cores", "2"}};
    for (const std::string& id : contenders) {
        run.contenders.push_back({.id = id, .ours = id == run.ours, .program = "/opt/" + id});
    }
}

RunBuilder& RunBuilder::addCase(const std::string& id, const std::vector<std::vector<double>>& milliseconds,
                                const StringMap& labels) {
    const CaseIndex caseIndex(run.cases.size());
    run.cases.push_back({.id = id, .labels = labels});
    std::uint32_t rounds = 0;
    for (const std::vector<double>& times : milliseconds) {
        rounds = std::max(rounds, static_cast<std::uint32_t>(times.size()));
    }
    run.suite.repetitions = std::max(run.suite.repetitions, rounds);
    for (std::uint32_t round = 0; round < rounds; ++round) {
        for (ContenderIndex contender; contender < milliseconds.size(); ++contender.value) {
            if (round < milliseconds[contender].size()) {
                Sample& sample =
                    run.samples.emplace_back(sampleTaking(milliseconds[contender][round], run.metrics.size()));
                sample.caseIndex = caseIndex;
                sample.contender = contender;
                sample.repetition = round + 1;
            }
        }
    }
    return *this;
}

std::vector<double> RunBuilder::noisy(double milliseconds, std::size_t rounds, double spread) {
    std::vector<double> times(rounds);
    for (double& time : times) {
        time = milliseconds * (1 + spread * (static_cast<double>(m_random() % 2001) / 1000 - 1));
    }
    return times;
}

Path RunBuilder::publish(const Path& folder) const {
    const Result<Path> file = publishRun(run, folder, madeUpDetail);
    if (!file) {
        throw std::runtime_error(file.error().detail());
    }
    return *file;
}

RunBuilder largeRun(std::size_t cases, std::size_t contenders, std::size_t rounds, unsigned day) {
    Strings ids{"ours"};
    while (ids.size() < contenders) {
        ids.push_back(fmt::format("rival-{}", ids.size()));
    }
    RunBuilder builder(ids, day);
    for (std::size_t index = 0; index < cases; ++index) {
        std::vector<std::vector<double>> times;
        while (times.size() < contenders) {
            const double base = 10 + static_cast<double>(index % 50);
            times.push_back(builder.noisy(base * (1 + 0.3 * static_cast<double>(times.size())), rounds));
        }
        builder.addCase(fmt::format("case[n={}]", index + 1), times, {{"size", index % 50 < 25 ? "small" : "large"}});
        builder.run.cases.back().family = "case";
        builder.run.cases.back().parameters = {{"n", std::to_string(index + 1)}};
    }
    return builder;
}

} // namespace contend::test
