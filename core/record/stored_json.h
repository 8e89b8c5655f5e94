#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

namespace contend {

/// Room for the deepest answer inside the objects that store it.
inline constexpr std::size_t storedNesting = 128;

/// Reads JSON that a program wrote, in linear time. The refusal says only what is wrong, not where.
Result<Json> parseStored(std::string_view text);

/// Runs `read`, which may throw on a value of the wrong type, and turns that into a refusal.
template <class Read>
auto refusingExceptions(const Read& read) -> decltype(read()) {
    try {
        return read();
    } catch (const std::exception& error) {
        const std::string_view what = error.what();
        const std::size_t code = what.starts_with('[') ? what.find("] ") + 2 : 0;
        return refuse(Subject::Store, Cause::Invalid, std::string(what.substr(code)));
    }
}

} // namespace contend
