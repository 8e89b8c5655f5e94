#include "core/syntax/edit.h"

#include "core/syntax/splice.h"

namespace contend {
namespace {

Refusal cannotEdit(const NodePath& path, std::string_view why) {
    Strings steps;
    for (const PathStep& step : path) {
        steps.push_back(step.index ? std::to_string(*step.index) : step.key);
    }
    return Refusal(Diagnostic{.cause = Cause::Config,
                              .message = fmt::format("{} {}", path.empty() ? "the document" : join(steps, "."), why)});
}

/// The values along a path, from the root, as far as they exist.
using Trail = std::vector<const Node*>;

constexpr std::string_view sharedByAlias = "is shared through a YAML alias; change it in the text";

Result<Trail> follow(const Node& root, const NodePath& path) {
    Trail trail{&root};
    for (const PathStep& step : path) {
        const Node& container = *trail.back();
        const Node* child = childAt(container, step);
        if (container.alias || (child != nullptr && !Splicer::isWrittenIn(container, *child))) {
            return cannotEdit(path, sharedByAlias);
        }
        if (child == nullptr) {
            break;
        }
        trail.push_back(child);
    }
    return trail;
}

Result<Trail> followToEntry(const Node& root, const NodePath& path) {
    Trail trail = TRY(follow(root, path));
    if (path.empty() || trail.size() <= path.size()) {
        return cannotEdit(path, "is no entry of a list or a map");
    }
    return trail;
}

const Node* above(const Trail& trail, std::size_t levels) {
    return levels < trail.size() ? trail[trail.size() - 1 - levels] : nullptr;
}

/// A value as the YAML reader gives it back, where every scalar is text.
Node asRead(const Json& value, std::string key = {}) {
    Node node{.key = std::move(key)};
    if (value.is_structured()) {
        node.kind = value.is_object() ? Node::Kind::Map : Node::Kind::List;
        for (const auto& [name, item] : value.items()) {
            node.children.push_back(asRead(item, value.is_object() ? name : ""));
        }
    } else if (!value.is_null()) {
        node.kind = Node::Kind::Scalar;
        node.scalar = plainText(value);
    }
    return node;
}

/// The order of a map's keys does not count, as merged members come last. Each of a repeated key's values does.
bool sameTree(const Node& a, const Node& b) {
    const auto byKey = [](const Node& node) {
        std::multimap<std::string_view, const Node*> children;
        for (const Node& child : node.children) {
            children.emplace(node.kind == Node::Kind::Map ? std::string_view(child.key) : "", &child);
        }
        return children;
    };
    return a.kind == b.kind && a.text() == b.text() &&
           std::ranges::equal(byKey(a), byKey(b), [](const auto& left, const auto& right) {
               return left.first == right.first && sameTree(*left.second, *right.second);
           });
}

/// YAML has too many ways to write a thing to trust a splice, so the result is read back and held against the tree with
/// the same change made to it. That also finds an anchor whose aliases would change.
template <class Change>
Result<TextEdit> proven(SourceText source, Node& root, const NodePath& path, TextEdit edit, Change change) {
    if (source.syntax == Syntax::Json) {
        return edit;
    }
    change();
    const auto readsBack = [&] {
        const Result<Node> after = parseDocument(withEdit(source.text, edit), source.syntax);
        return after && sameTree(*after, root);
    };
    if (edit.span.begin > edit.span.end || edit.span.end > source.text.size() || !readsBack()) {
        return cannotEdit(path, "cannot be changed without changing another value, as with a YAML anchor; change it in "
                                "the text");
    }
    return edit;
}

/// The trails point into a tree that the edit owns.
Node& owned(const Node* node) {
    return *const_cast<Node*>(node);
}

auto placeIn(const Trail& trail) {
    std::vector<Node>& siblings = owned(above(trail, 1)).children;
    return siblings.begin() + (trail.back() - siblings.data());
}

Result<TextEdit> setInTree(SourceText source, Node& root, const NodePath& path, Json value) {
    const Trail trail = TRY(follow(root, path));
    Node& reached = owned(trail.back());
    for (std::size_t depth = path.size(); depth >= trail.size(); --depth) {
        const PathStep& step = path[depth - 1];
        if (step.index && *step.index != (depth == trail.size() ? reached.children.size() : 0)) {
            return cannotEdit(path, "is past the end of its list");
        }
        Json wrapped;
        (step.index ? wrapped[0] : wrapped[step.key]) = std::move(value);
        value = std::move(wrapped);
    }
    const Splicer splicer(source);
    if (trail.size() > path.size() || reached.kind == Node::Kind::Null) {
        return proven(source, root, path, splicer.replace(above(trail, 1), reached, value),
                      [&] { reached = asRead(value, reached.key); });
    }
    if (reached.kind != (value.is_object() ? Node::Kind::Map : Node::Kind::List)) {
        return cannotEdit(path, value.is_object() ? "has no map to stand in" : "has no list to stand in");
    }
    return proven(source, root, path, splicer.add(above(trail, 1), reached, value),
                  [&] { reached.children.push_back(asRead(value).children.front()); });
}

Result<> requireFreeKey(const Trail& trail, const NodePath& path, const std::string& key) {
    if (above(trail, 1)->find(key) != nullptr) {
        return cannotEdit(parentOf(path), fmt::format("already has the key {}", key));
    }
    return {};
}

void appendSpread(std::string& out, std::string_view text, const Node& node, const std::string& lineStart) {
    if (node.children.empty()) {
        out += text.substr(node.span.begin, node.span.size());
        return;
    }
    const std::string inner = lineStart + "  ";
    for (const Node& child : node.children) {
        out += &child == node.children.data() ? text[node.span.begin] : ',';
        out += inner;
        if (node.kind == Node::Kind::Map) {
            out.append(text.substr(child.keySpan.begin, child.keySpan.size())).append(": ");
        }
        appendSpread(out, text, child, inner);
    }
    out += lineStart + text[node.span.end - 1];
}

} // namespace

Result<TextEdit> setValue(SourceText source, const NodePath& path, const Json& value) {
    Node root = TRY(parseDocument(source.text, source.syntax));
    return setInTree(source, root, path, value);
}

Result<TextEdit> appendValue(SourceText source, const NodePath& list, const Json& value) {
    Node root = TRY(parseDocument(source.text, source.syntax));
    const Node* existing = nodeAt(root, list);
    return setInTree(source, root, list / (existing != nullptr ? existing->children.size() : 0), value);
}

Result<TextEdit> removeValue(SourceText source, const NodePath& path) {
    Node root = TRY(parseDocument(source.text, source.syntax));
    const Trail trail = TRY(followToEntry(root, path));
    return proven(source, root, path, Splicer(source).remove(above(trail, 2), *above(trail, 1), *trail.back()),
                  [&] { owned(above(trail, 1)).children.erase(placeIn(trail)); });
}

Result<TextEdit> renameKey(SourceText source, const NodePath& path, const std::string& key) {
    Node root = TRY(parseDocument(source.text, source.syntax));
    const Trail trail = TRY(followToEntry(root, path));
    if (path.back().index) {
        return cannotEdit(path, "is an item of a list, which has no key");
    }
    if (key != path.back().key) {
        TRY(requireFreeKey(trail, path, key));
    }
    return proven(source, root, path, Splicer(source).rename(*trail.back(), key),
                  [&] { owned(trail.back()).key = key; });
}

Result<TextEdit> duplicateValue(SourceText source, const NodePath& path, const std::string& key) {
    Node root = TRY(parseDocument(source.text, source.syntax));
    const Trail trail = TRY(followToEntry(root, path));
    TRY(requireFreeKey(trail, path, key));
    return proven(source, root, path, Splicer(source).duplicate(*above(trail, 1), *trail.back(), key), [&] {
        Node copy = *trail.back();
        copy.key = key;
        owned(above(trail, 1)).children.insert(placeIn(trail) + 1, std::move(copy));
    });
}

Result<TextEdit> spreadOverLines(SourceText json) {
    const Node root = TRY(parseDocument(json.text, Syntax::Json));
    TextEdit edit{root.span};
    appendSpread(edit.replacement, json.text, root, ValueWriter(json).newline());
    return edit;
}

std::string withEdit(std::string_view text, const TextEdit& edit) {
    return std::string(text).replace(edit.span.begin, edit.span.size(), edit.replacement);
}

TextEdit editBetween(std::string_view before, std::string_view after) {
    const auto isBoundary = [](std::string_view text, std::size_t at) {
        return at == 0 || at == text.size() || (startsCodePoint(text[at]) && text.substr(at - 1, 2) != "\r\n");
    };
    auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (!isBoundary(before, head) || !isBoundary(after, head)) {
        --head;
    }
    auto tail = static_cast<std::size_t>(
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
    tail = std::min({tail, before.size() - head, after.size() - head});
    while (!isBoundary(before, before.size() - tail) || !isBoundary(after, after.size() - tail)) {
        --tail;
    }
    return {{head, before.size() - tail}, std::string(after.substr(head, after.size() - tail - head))};
}

} // namespace contend
