#include "core/project/matrix.h"

#include <set>

namespace contend {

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
