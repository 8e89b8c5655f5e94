#include "ui/author/model/review.h"

namespace contend::ui {
namespace {

NodePath pathOfOffset(const Node& root, std::size_t offset) {
    NodePath path;
    for (const Node* node = &root; !node->alias;) {
        // Merged members come last, with the spans of their anchor.
        const auto child = std::ranges::partition_point(node->children, [&](const Node& candidate) {
            return candidate.span.end <= offset && node->span.touches(candidate.span.begin);
        });
        const bool inMap = node->kind == Node::Kind::Map;
        if (child == node->children.end() || offset < (inMap ? child->keySpan : child->span).begin) {
            break;
        }
        path.push_back(inMap ? PathStep(child->key)
                             : PathStep(static_cast<std::size_t>(child - node->children.begin())));
        node = &*child;
    }
    return path;
}

std::vector<Member> listMembers(const Node& root, Syntax syntax, const std::vector<Problem>& problems) {
    const Node* holder = nodeAt(root, membersPath(syntax));
    if (holder == nullptr) {
        return {};
    }
    std::map<std::pair<std::optional<std::size_t>, std::string>, ProblemCount> counts;
    for (const Problem& problem : problems) {
        if (const NodePath member = memberPathOf(syntax, problem.path); !member.empty()) {
            counts[{member.back().index, member.back().key}].add(problem);
        }
    }
    std::vector<Member> members;
    for (const Node& child : holder->children) {
        const bool inMap = holder->kind == Node::Kind::Map;
        const PathStep step = inMap ? PathStep(child.key) : PathStep(members.size());
        members.push_back({inMap ? child.key : child["id"].text(), step, qt(child["ours"].text()).toLower() == "true",
                           counts[{step.index, step.key}]});
    }
    return members;
}

} // namespace

const NodePath& membersPath(Syntax syntax) {
    static const NodePath cases{"cases"};
    static const NodePath contenders{"benchmark", "contenders"};
    return syntax == Syntax::Json ? cases : contenders;
}

NodePath memberPathOf(Syntax syntax, const NodePath& path) {
    const NodePath& holder = membersPath(syntax);
    return path.size() > holder.size() && startsWith(path, holder) ? holder / path[holder.size()] : NodePath();
}

Review makeReview(std::string_view text, Syntax syntax, Diagnostics diagnostics, const Review& previous) {
    Review review;
    if (Result<Node> root = parseDocument(text, syntax)) {
        review.root = std::move(*root);
    }
    std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& one) { return one.span ? one.span->begin : 0; });
    const TextIndex index(text);
    for (Diagnostic& diagnostic : diagnostics) {
        Problem& problem = review.problems.emplace_back(Problem{std::move(diagnostic)});
        if (const std::optional<Span> span = problem.diagnostic.span) {
            problem.range = index.rangeOf(*span);
            problem.path = review.root ? pathOfOffset(*review.root, span->begin) : NodePath();
        }
        review.count.add(problem);
    }
    review.members = review.root ? listMembers(*review.root, syntax, review.problems) : previous.members;
    return review;
}

} // namespace contend::ui
