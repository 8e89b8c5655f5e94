#pragma once

#include "core/base/files.h"
#include "core/evidence/sample.h"

namespace contend {

inline constexpr std::string_view runSchema = "ai.wisent.probierz.benchmark.run.v1";

struct SuiteInfo {
    std::string id;
    std::string version;
    std::string hash;
    std::string file;
    std::uint32_t repetitions = 1; ///< With `automatic`, the most rounds that any case had.
    bool automatic = false;

    void fields(auto& io) {
        io("id", id);
        io("version", version);
        io("hash", hash);
        io("file", file);
        io("repetitions", repetitions);
        io.whenSet("automaticRepetitions", automatic);
    }
};

struct Source {
    std::optional<std::string> repository;
    std::optional<std::string> commit;
    bool dirty = false;

    void fields(auto& io) {
        io("repository", repository);
        io("commit", commit);
        io("dirty", dirty);
    }
};

struct ContenderInfo {
    std::string id;
    bool ours = false;
    std::string program;
    Strings args;
    Strings env;
    std::optional<Source> source;
    std::string version;
    StringMap parameters; ///< Its values of the matrix.
    std::string revision; ///< Set for the `--against` copy of ours, which stays out of the standing.

    void fields(auto& io) {
        io("id", id);
        io("ours", ours);
        io("program", program);
        io("args", args);
        io("env", env);
        io("source", source);
        io.whenSet("version", version);
        io.whenSet("parameters", parameters);
        io.whenSet("revision", revision);
    }
};

struct CaseInfo {
    std::string id;
    std::string family; ///< For a case made by a matrix or a glob, the id as the suite has it.
    StringMap labels;   ///< Its values of the matrix are labels too.
    StringMap parameters;
    StringMap unsupported; ///< The reason, by contender.
    std::string inputs;    ///< A digest of the content of its input files; empty where it has none.

    void fields(auto& io) {
        io("id", id);
        io.whenSet("family", family);
        io.whenSet("labels", labels);
        io.whenSet("parameters", parameters);
        io.whenSet("unsupported", unsupported);
        io.whenSet("inputs", inputs);
    }
};

/// A `build` or a `setup` that was run. A contender with neither has the step `artifacts`, which has only a size.
struct SetupRecord {
    std::string contender;
    std::string step;
    std::string command;
    double wallNs = missingValue;
    double peakRssBytes = missingValue;
    std::optional<std::size_t> artifactBytes;

    void fields(auto& io) {
        io("contender", contender);
        io("step", step);
        io("command", command);
        io("wallNs", wallNs);
        io("peakRssBytes", peakRssBytes);
        io("artifactBytes", artifactBytes);
    }
};

struct CorpusInfo {
    std::string id;
    std::string url;
    std::string commit;
    std::string license;
    bool publishable = true;

    void fields(auto& io) {
        io("id", id);
        io("url", url);
        io("commit", commit);
        io("license", license);
        io("publishable", publishable);
    }
};

struct Machine {
    std::string os;
    std::string kernel;
    std::string architecture;
    std::string cpu;
    unsigned cores = 0;
    std::size_t memoryBytes = 0;
    double load = 0;

    void fields(auto& io) {
        io("os", os);
        io("kernel", kernel);
        io("architecture", architecture);
        io("cpu", cpu);
        io("cores", cores);
        io("memoryBytes", memoryBytes);
        io("load", load);
    }
};

/// Something about the machine that makes figures noisy.
struct NoiseSource {
    std::string finding;
    std::string advice;

    void fields(auto& io) {
        io("finding", finding);
        io("advice", advice);
    }
};

enum class RunState { Finished, Running, Interrupted };

constexpr std::array<std::string_view, 3> namesOf(RunState /*tag*/) {
    return {"finished", "running", "interrupted"};
}

/// All that is known of a run but its samples.
struct RunHead {
    std::string id;
    std::string appId;
    std::string probierzVersion;
    std::string contendVersion; ///< Empty in a run that probierz recorded.
    SuiteInfo suite;
    std::string ours;
    std::vector<ContenderInfo> contenders;
    std::string startedAt;
    std::string finishedAt;
    bool partial = false;
    std::string preset;
    std::string regradedFrom;
    std::string importedFrom; ///< The tool. Its samples are not paired, and their answers were never checked.
    std::uint32_t seed = 0;
    bool fixedOrder = false;
    std::uint32_t warmup = 0;
    unsigned jobs = 1;
    std::string executor = "local";
    std::optional<Machine> machine;
    std::vector<NoiseSource> noise;
    /// `os`, `architecture`, `cpu`, `cores`, `jobs`, `runnerClass`, `inputs`, `corpus.<id>`, `tool.<name>` and
    /// `version.<rival>`.
    StringMap fingerprint;
    std::vector<Metric> metrics = builtInMetrics();
    std::string rankBy = "wallNs";
    double margin = 0.02;
    std::vector<CorpusInfo> corpora;
    std::vector<SetupRecord> setup;
    Json gates;    ///< As the suite declares them.
    Json baseline; ///< A copy of the one that `--baseline` named, so that the run file alone decides its gates.
    std::vector<CaseInfo> cases; ///< In the order in which they ran.

    /// What a list of runs shows. A run file has these keys first.
    void listedFields(auto& io) {
        io("runId", id);
        io("appId", appId);
        io("probierzVersion", probierzVersion);
        io("contendVersion", contendVersion);
        io("suite", suite);
        io("ours", ours);
        io("contenders", contenders);
        io("startedAt", startedAt);
        io("finishedAt", finishedAt);
        io.whenSet("partial", partial);
        io.whenSet("preset", preset);
        io.whenSet("regradedFrom", regradedFrom);
        io.whenSet("importedFrom", importedFrom);
    }

    void otherFields(auto& io) {
        io("seed", seed);
        io.whenSet("fixedOrder", fixedOrder);
        io("warmup", warmup);
        io("jobs", jobs);
        io("executor", executor);
        io("machine", machine);
        io.whenSet("noise", noise);
        io("fingerprint", fingerprint);
        io("metrics", metrics);
        io("rankBy", rankBy);
        io("margin", margin);
        io.whenSet("corpora", corpora);
        io("setup", setup);
        io.whenSet("gates", gates);
        io.whenSet("baseline", baseline);
        io("cases", cases);
    }

    void fields(auto& io) {
        listedFields(io);
        otherFields(io);
    }

    [[nodiscard]] bool paired() const { return importedFrom.empty(); }

    [[nodiscard]] bool wholeMilliseconds() const { return contendVersion.empty(); }

    [[nodiscard]] bool publishable() const { return std::ranges::all_of(corpora, &CorpusInfo::publishable); }

    [[nodiscard]] std::optional<std::size_t> metricNamed(std::string_view name) const;
    [[nodiscard]] std::optional<ContenderIndex> contenderNamed(std::string_view name) const;
};

struct Run : RunHead {
    RunState state = RunState::Finished;
    Path source;                 ///< The run file, or the journal of a run that has none.
    Path folder;                 ///< Where its kept outputs are.
    std::vector<Sample> samples; ///< In the order of execution.
    std::vector<Sample> warmups;
};

} // namespace contend
