#pragma once

#include "core/syntax/node.h"

namespace contend {

/// A key of a map or a place in a list.
struct PathStep {
    std::string key;
    std::optional<std::size_t> index;

    PathStep(std::string name) : key(std::move(name)) {}

    PathStep(const char* name) : key(name) {}

    PathStep(std::size_t place) : index(place) {}

    PathStep(int place) : index(static_cast<std::size_t>(place)) {}

    bool operator==(const PathStep&) const = default;
};

/// `{"cases", 0, "id"}`
using NodePath = std::vector<PathStep>;

NodePath operator/(NodePath path, PathStep step);
NodePath parentOf(NodePath path);
bool startsWith(const NodePath& path, const NodePath& prefix);

/// Null where there is no such value.
const Node* childAt(const Node& parent, const PathStep& step);
const Node* nodeAt(const Node& root, const NodePath& path);

} // namespace contend
