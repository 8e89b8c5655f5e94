#include "core/project/suite_reader.h"

#include <QRegularExpression>

namespace contend {
namespace {

/// An expression that matches the empty text matches the start of every text, unless it looks at what follows.
bool matchesEveryText(const std::string& pattern) {
    const auto holds = [&](const char* part) { return pattern.find(part) != std::string::npos; };
    return std::ranges::none_of(std::array{"$", "\\z", "\\Z", "\\B", "(?", "(*"}, holds) &&
           QRegularExpression(qt(pattern)).match(QString("")).hasMatch();
}

void checkCanFail(const Assertion& assertion, const Node& value, const std::string& owner, const SuiteReader& reader) {
    const auto cannotFail = [&](std::string_view why) {
        return fmt::format("{} assertion at {} cannot fail: {}", owner,
                           assertion.pointer.empty() ? "the whole answer" : assertion.pointer, why);
    };
    if (assertion.check == Check::Includes && assertion.expected.is_string() && value.text().empty()) {
        reader.refuseAt(value.span, cannotFail("every text includes the empty text"),
                        "Give the text to look for, or use \"exists\": true.");
    } else if (assertion.check == Check::Matches && reader.regularExpression(value) && matchesEveryText(value.text())) {
        reader.refuseAt(value.span, cannotFail("its expression matches every text"),
                        "Anchor it with ^ and $, or use + in place of *.");
    } else if (assertion.check == Check::Agrees && !value.flag()) {
        reader.refuseAt(value.span, cannotFail("\"agrees\": false checks nothing")).fix =
            QuickFix{"Change to true", {value.span, "true"}};
    } else if (assertion.check == Check::Exists && value.flag() && assertion.pointer.empty()) {
        reader.warnAt(value.span, cannotFail("there is always an answer"), "Point at a part of it.");
    }
}

} // namespace

std::vector<Assertion> readAssertions(const Node& list, const std::string& owner, const SuiteReader& reader) {
    std::vector<Assertion> assertions;
    for (const Node& node : list.children) {
        // A refused assertion stays in the list, so that its case is not also said to have none.
        Assertion& assertion =
            assertions.emplace_back(Assertion{.pointer = node["pointer"].text(),
                                              .contenders = reader.contenderNames(node["contenders"]),
                                              .span = node.span});
        reader.pointer(node["pointer"], owner);
        if (node.isInvalid() || std::ranges::any_of(node.children, &Node::isInvalid)) {
            continue;
        }
        std::vector<const Node*> checks;
        for (const Node& member : node.children) {
            if (member.isSet() && enumNamed<Check>(member.key)) {
                checks.push_back(&member);
            }
        }
        if (const Node* null = node.find("equals"); checks.empty() && null != nullptr) {
            checks.push_back(null);
        }
        if (checks.size() != 1) {
            reader.refuseExactly(checks.empty() ? node.span : checks[1]->keySpan,
                                 fmt::format("{} assertion at {} must set exactly one of equals, exists, includes",
                                             owner, assertion.pointer),
                                 "The other checks are matches, atLeast, atMost, near and agrees.");
            continue;
        }
        assertion.check = *enumNamed<Check>(checks[0]->key);
        assertion.expected = checks[0]->toJson();
        checkCanFail(assertion, *checks[0], owner, reader);
    }
    return assertions;
}

} // namespace contend
