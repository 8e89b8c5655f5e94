#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace contend {

struct DiffLine {
    enum class Kind { Same, Removed, Added, Gap }; ///< A gap stands for unchanged lines that are left out.

    Kind kind = Kind::Same;
    std::string text;
};

/// The changed lines with three around them. Empty where the texts are equal.
std::vector<DiffLine> diffLines(std::string_view before, std::string_view after);

} // namespace contend
