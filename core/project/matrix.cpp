#include "core/project/matrix.h"

#include "core/project/placeholder.h"

#include <set>

namespace contend {
namespace {

void countUses(const Node& node, std::map<std::string, double>& uses) {
    for (const Node& child : node.children) {
        countUses(child, uses);
    }
    if (node.scalar.is_string()) {
        for (const Piece& piece : splitPlaceholders(node.scalar.get_ref<const std::string&>(), Dialect::Input)) {
            if (piece.isPlaceholder) {
                ++uses[piece.text];
            }
        }
    }
}

} // namespace

double countCombinations(const Node& matrix, const Checker& checker) {
    double count = 1;
    bool sound = !matrix.isInvalid();
    for (const Node& axis : matrix.children) {
        if (axis.isSet() && axis.children.empty()) {
            checker.refuseAt(axis.span, fmt::format("matrix.{} has no value; give it one, or remove it", axis.key));
        }
        std::set<std::string> seen;
        for (const Node& value : axis.children) {
            if (value.isSet() && !seen.insert(value.text()).second) {
                checker.refuseAt(value.span, fmt::format("matrix.{} holds {} twice; keep one", axis.key, value.text()));
            }
        }
        sound = sound && !seen.empty() && seen.size() == axis.children.size();
        count *= static_cast<double>(axis.children.size());
    }
    return sound ? count : 0;
}

double bytesFromMatrix(const Node& owner) {
    constexpr double bytesPerParameter = 128;
    const std::vector<Node>& axes = owner["matrix"].children;
    std::map<std::string, double> uses;
    if (!axes.empty()) {
        countUses(owner, uses);
    }
    double bytes = 0;
    for (const Node& axis : axes) {
        const double share =
            (1 + uses["matrix." + axis.key]) / std::max(1.0, static_cast<double>(axis.children.size()));
        for (const Node& value : axis.children) {
            bytes += share * static_cast<double>(value.text().size());
        }
        bytes += bytesPerParameter + static_cast<double>(axis.key.size());
    }
    return bytes;
}

Combination combinationAt(const Node& matrix, std::size_t index) {
    Combination combination(matrix.children.size());
    for (std::size_t key = combination.size(); key-- > 0;) {
        const Node& axis = matrix.children[key];
        combination[key] = {axis.key, axis.children[index % axis.children.size()].scalar};
        index /= axis.children.size();
    }
    return combination;
}

std::string variantId(const std::string& family, const Combination& combination) {
    Strings parts;
    for (const auto& [key, value] : combination) {
        parts.push_back(key + "=" + plainText(value));
    }
    return parts.empty() ? family : fmt::format("{}[{}]", family, join(parts, ","));
}

} // namespace contend
