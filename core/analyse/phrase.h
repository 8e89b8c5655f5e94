#pragma once

#include "core/base/text.h"
#include "core/base/translate.h"

#include <fmt/format.h>

namespace contend {

/// Fills %1, %2, … of a translated pattern in one pass, so that a % in users' text stays as it is.
template <class... Parts>
std::string phrase(const QString& pattern, const Parts&... parts) {
    if constexpr (sizeof...(parts) == 0) {
        return pattern.toStdString();
    } else {
        return pattern.arg(qt(fmt::to_string(parts))...).toStdString();
    }
}

} // namespace contend
