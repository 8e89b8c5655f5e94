#pragma once

#include "core/plan/plan.h"

#include <QRegularExpression>

namespace contend {

/// One assertion, ready to be checked many times.
struct Criterion {
    const Assertion* assertion = nullptr;
    std::size_t index = 0; ///< Its place among the assertions of the case.
    QRegularExpression pattern;

    /// `found` is null where the answer has no such value. `agrees` is decided elsewhere, and holds here.
    [[nodiscard]] bool holds(const Json* found, std::string& note) const;
};

/// What one contender's answers to one case are held to.
struct Rubric {
    Rubric(const Plan& plan, const Case& item, const Contender& contender);

    /// Whether an assertion or a metric points at this part of the answer, into it, or at something that holds it.
    [[nodiscard]] bool reads(std::string_view part) const;

    [[nodiscard]] bool hasFields() const { return parse == Parse::Fields || !extractors.empty(); }

    std::vector<Criterion> criteria;
    const std::vector<SuiteMetric>* metrics = nullptr;
    std::vector<std::pair<std::string, QRegularExpression>> extractors;
    Parse parse = Parse::None;
};

} // namespace contend
