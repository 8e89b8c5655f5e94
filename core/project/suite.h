#pragma once

#include "core/evidence/metric.h"
#include "core/project/manifest.h"

namespace contend {

inline constexpr std::string_view suiteSchema = "ai.wisent.probierz.benchmark.suite.v1";

enum class Check { Equals, Exists, Includes, Matches, AtLeast, AtMost, Near, Agrees };

constexpr std::array<std::string_view, 8> namesOf(Check /*tag*/) {
    return {"equals", "exists", "includes", "matches", "atLeast", "atMost", "near", "agrees"};
}

struct Assertion {
    std::string pointer;
    Check check = Check::Equals;
    Json expected; ///< The value of the check's key.
    Strings contenders;
    Span span;

    [[nodiscard]] bool appliesTo(const Contender& contender) const;

    /// As a run file shows it: `{"pointer": "/sum", "equals": 5}`.
    [[nodiscard]] Json toJson() const { return {{"pointer", pointer}, {std::string(nameOf(check)), expected}}; }
};

/// One case; a matrix or a glob has been expanded.
struct Case {
    std::string id;     ///< `sort[n=10]`, `pack[file=data/a.txt]`
    std::string family; ///< The id as the suite has it.
    std::string instruction;
    Json input;                             ///< As typed; see filledInput.
    std::map<std::string, Json> parameters; ///< Its values of the matrix.
    Path globbed;                           ///< The absolute path of the file that the glob matched.
    std::vector<Assertion> assertions;      ///< Its own; those of the suite apply too.
    std::optional<double> timeoutSeconds;
    StringMap labels;        ///< With its values of the matrix.
    std::vector<Path> files; ///< Absolute.
    std::map<std::string, Command> commands;
    std::string unsupported; ///< The reason, where it holds for everyone.
    StringMap unsupportedBy;
    Span span;

    [[nodiscard]] const Command* commandFor(const Contender& contender) const;
    [[nodiscard]] std::optional<std::string> whyUnsupported(const Contender& contender) const;
    /// The input with `variables` (by placeholder) and `${matrix.<key>}` filled in one pass, and the glob's `file`. A
    /// string that is one matrix placeholder and nothing else takes the type of the value.
    [[nodiscard]] Json filledInput(const StringMap& variables) const;
};

/// The text of `${input.<key>}`: a key of the input, else a dotted path into it.
std::optional<std::string> inputText(const Json& input, std::string_view key);

struct Repetitions {
    std::uint32_t count = 1;
    bool automatic = false;

    void fields(auto& io) {
        io("count", count);
        io("automatic", automatic);
    }
};

enum class KeepOutputs { Failures, All, None };

constexpr std::array<std::string_view, 3> namesOf(KeepOutputs /*tag*/) {
    return {"failures", "all", "none"};
}

struct Preset {
    Strings cases;
    StringMap labels;
    Strings contenders;
    std::optional<Repetitions> repetitions;
    std::optional<std::uint32_t> warmup;
};

struct SuiteMetric {
    Metric metric;
    std::string pointer;
};

struct Suite {
    Path file;
    std::string id;
    std::string version;
    std::string hash;                       ///< Also of a refused suite, if it is JSON within the limits.
    std::optional<Repetitions> repetitions; ///< Unset means 1, except under --against and --baseline.
    StringMap variables;
    std::vector<Case> cases;
    std::uint32_t warmup = 0;
    std::optional<double> timeoutSeconds;
    Strings contenders;
    std::vector<Assertion> assertions;
    std::vector<SuiteMetric> metrics;
    std::string rankBy = "wallNs";
    double margin = 0.02;
    KeepOutputs keepOutputs = KeepOutputs::Failures;
    std::map<std::string, Preset> presets;
    Json gates; ///< An array, or null.

    [[nodiscard]] bool isFor(const Contender& contender) const;
};

/// Reads the suite that `manifest` declares as `id`, and checks it against the manifest's contenders.
Loaded<Suite> parseSuite(std::string_view text, const std::string& id, const Manifest& manifest);
Loaded<Suite> loadSuite(const std::string& id, const Manifest& manifest);

} // namespace contend
