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

} // namespace

void checkCanFail(const Assertion& assertion, Span span, const std::string& owner, const SuiteReader& reader) {
    const Json& expected = assertion.expected;
    const auto cannotFail = [&](std::string_view why) {
        return fmt::format("{} assertion at {} cannot fail: {}", owner,
                           assertion.pointer.empty() ? "the whole answer" : assertion.pointer, why);
    };
    if (assertion.check == Check::Includes && expected.is_string() && plainText(expected).empty()) {
        reader.refuseAt(span, cannotFail("every text includes the empty text"),
                        "Give the text to look for, or use \"exists\": true.");
    } else if (assertion.check == Check::Matches && reader.regularExpression(plainText(expected), span) &&
               matchesEveryText(plainText(expected))) {
        reader.refuseAt(span, cannotFail("its expression matches every text"),
                        "Anchor it with ^ and $, or use + in place of *.");
    } else if (assertion.check == Check::Agrees && expected == false) {
        reader.refuseAt(span, cannotFail("\"agrees\": false checks nothing")).fix =
            QuickFix{"Change to true", {span, "true"}};
    } else if (assertion.check == Check::Exists && expected == true && assertion.pointer.empty()) {
        reader.warnAt(span, cannotFail("there is always an answer"), "Point at a part of it.");
    }
}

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
        checkCanFail(assertion, checks[0]->span, owner, reader);
    }
    return assertions;
}

} // namespace contend
