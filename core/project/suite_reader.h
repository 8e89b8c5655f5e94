#pragma once

#include "core/project/rules.h"
#include "core/project/suite.h"

namespace contend {

/// What the parts of a conforming suite are read with. Each part's rules are in a file of their own.
struct SuiteReader : Checker {
    const Manifest& manifest;
    Suite& suite;

    /// Refuses a name that is neither a contender nor a family of them.
    void contenderName(const std::string& name, Span span) const;
    Strings contenderNames(const Node& list) const;
    void metricName(const Node& name) const;
    /// `owner` starts the refusal: `case sum`.
    void pointer(const Node& node, const std::string& owner) const;
    [[noreturn]] void stopAtTooManyCases(const Node& declared) const;
};

std::optional<Repetitions> readRepetitions(const Node& node);

std::vector<Assertion> readAssertions(const Node& list, const std::string& owner, const SuiteReader& reader);
/// `span` is that of the expected value.
void checkCanFail(const Assertion& assertion, Span span, const std::string& owner, const SuiteReader& reader);

/// Needs the suite's variables, contenders and assertions.
void readCases(const Node& root, const SuiteReader& reader);

/// These need the suite's cases and metrics.
void readPresets(const Node& presets, const SuiteReader& reader);
void readGates(const Node& gates, const SuiteReader& reader);

/// Fills `${matrix.<key>}` and variables in every string of `value`, in one pass.
void fillStrings(Json& value, const std::map<std::string, Json>& parameters, const StringMap& variables);

} // namespace contend
