#pragma once

#include "core/base/text.h"

#include <algorithm>

namespace contend {

/// The first line starts after a byte order mark.
inline std::size_t startOfLine(std::string_view text, std::size_t offset) {
    const std::size_t previous = text.substr(0, offset).rfind('\n');
    return previous == std::string_view::npos ? byteOrderMarkSize(text) : previous + 1;
}

inline std::size_t endOfLine(std::string_view text, std::size_t offset) {
    return std::min(text.find_first_of("\r\n", offset), text.size());
}

} // namespace contend
