#include "core/judge/rubric.h"

namespace contend {
namespace {

/// A long double holds every 64-bit integer.
long double exactNumber(const Json& value) {
    if (value.is_number_unsigned()) {
        return static_cast<long double>(value.get<std::uint64_t>());
    }
    return value.is_number_integer() ? static_cast<long double>(value.get<std::int64_t>()) : value.get<double>();
}

bool includesValue(const Json& found, const Json& part) {
    if (found.is_string() && part.is_string()) {
        return found.get_ref<const std::string&>().find(part.get_ref<const std::string&>()) != std::string::npos;
    }
    return found.is_array() && std::ranges::any_of(found, [&](const Json& item) { return sameJson(item, part); });
}

bool numberHolds(Check check, const Json& found, const Json& expected) {
    const long double number = exactNumber(found);
    if (check != Check::Near) {
        return check == Check::AtLeast ? number >= exactNumber(expected) : number <= exactNumber(expected);
    }
    const long double wanted = exactNumber(expected.at("value"));
    const long double tolerance = exactNumber(expected.at("tolerance"));
    // In binary 1.1 − 1.0 is a little over 0.1, yet whoever wrote those numbers means it to pass.
    const bool decimal = tolerance > 0 && (found.is_number_float() || expected.at("value").is_number_float());
    const long double rounding = std::numeric_limits<double>::epsilon() * std::max(std::abs(number), std::abs(wanted));
    return std::abs(number - wanted) <= tolerance + (decimal ? rounding : 0);
}

bool isWithin(std::string_view inner, std::string_view outer) {
    return inner.starts_with(outer) && (inner.size() == outer.size() || inner[outer.size()] == '/');
}

} // namespace

bool Criterion::holds(const Json* found, std::string& note) const {
    const Json& expected = assertion->expected;
    if (assertion->check == Check::Exists) {
        return expected == (found != nullptr);
    }
    if (assertion->check == Check::Agrees || found == nullptr) {
        return assertion->check == Check::Agrees;
    }
    switch (assertion->check) {
    case Check::Equals:
        return sameJson(*found, expected);
    case Check::Includes:
        return includesValue(*found, expected);
    case Check::Matches: {
        if (!found->is_string()) {
            note = "the value is not a string";
            return false;
        }
        const QRegularExpressionMatch match = pattern.match(qt(found->get_ref<const std::string&>()));
        note = match.isValid() ? "" : "the regular expression gave up on this text";
        return match.hasMatch();
    }
    default:
        note = found->is_number() ? "" : "the value is not a number";
        return found->is_number() && numberHolds(assertion->check, *found, expected);
    }
}

Rubric::Rubric(const Plan& plan, const Case& item, const Contender& contender)
    : metrics(&plan.suite.metrics), parse(contender.parse) {
    const std::vector<const Assertion*> assertions = plan.assertionsOf(item);
    for (std::size_t index = 0; index < assertions.size(); ++index) {
        if (assertions[index]->appliesTo(contender)) {
            Criterion& criterion = criteria.emplace_back(Criterion{assertions[index], index});
            if (criterion.assertion->check == Check::Matches) {
                criterion.pattern.setPattern(qt(plainText(criterion.assertion->expected)));
            }
        }
    }
    for (const auto& [name, pattern] : contender.extract) {
        extractors.emplace_back(name, QRegularExpression(qt(pattern), QRegularExpression::MultilineOption));
    }
}

bool Rubric::reads(std::string_view part) const {
    const auto touches = [&](std::string_view pointer) { return isWithin(pointer, part) || isWithin(part, pointer); };
    return std::ranges::any_of(criteria, [&](const Criterion& one) { return touches(one.assertion->pointer); }) ||
           std::ranges::any_of(*metrics, touches, &SuiteMetric::pointer);
}

} // namespace contend
