#include "core/syntax/node_path.h"

namespace contend {

NodePath operator/(NodePath path, PathStep step) {
    path.push_back(std::move(step));
    return path;
}

NodePath parentOf(NodePath path) {
    if (!path.empty()) {
        path.pop_back();
    }
    return path;
}

bool startsWith(const NodePath& path, const NodePath& prefix) {
    return std::ranges::mismatch(prefix, path).in1 == prefix.end();
}

const Node* childAt(const Node& parent, const PathStep& step) {
    if (!step.index) {
        return parent.find(step.key);
    }
    return parent.kind == Node::Kind::List && *step.index < parent.children.size() ? &parent.children[*step.index]
                                                                                   : nullptr;
}

const Node* nodeAt(const Node& root, const NodePath& path) {
    const Node* node = &root;
    for (auto step = path.begin(); node != nullptr && step != path.end(); ++step) {
        node = childAt(*node, *step);
    }
    return node;
}

} // namespace contend
