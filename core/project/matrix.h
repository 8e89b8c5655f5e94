#pragma once

#include "core/project/rules.h"

namespace contend {

/// One value for each key of a matrix, in the order of the keys.
using Combination = std::vector<std::pair<std::string, Json>>;

/// How many combinations there are; one where there is no matrix. A double, since it may be vast. Refuses a key without
/// values and a value that is given twice, and then counts none.
double countCombinations(const Node& matrix, const Checker& checker);
/// The mean number of bytes that the matrix of a case or a contender adds to each variant: its values are part of the
/// id, and fill placeholders.
double bytesFromMatrix(const Node& owner);
/// The last key changes fastest.
Combination combinationAt(const Node& matrix, std::size_t index);

/// `zstd[level=1,threads=2]`; the family itself for an empty combination.
std::string variantId(const std::string& family, const Combination& combination);

} // namespace contend
