#pragma once

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/result.h"

#include <functional>

namespace contend {

/// For a sample: room for the deepest answer inside the objects that store it.
inline constexpr std::size_t sampleNesting = 128;

/// A list at the top of a document whose items are handed over one by one, so that they never form one tree.
struct StreamedList {
    std::string_view key;
    std::function<void(const Json&)> take;
};

/// Reads JSON that a program wrote, in linear time. A refusal has the span of a fault of syntax.
Result<Json> parseStored(std::string_view text, std::size_t nesting = limits::nesting, const StreamedList& list = {});

Refusal nestedTooDeeply();
/// `it has more than the limit of 1000 contenders`
std::string pastLimit(std::size_t limit, std::string_view what);
/// Throws that where there is no room for one more.
void requireRoom(std::size_t used, std::size_t limit, std::string_view what);

/// The refusal's message, with its line and column in `text` where it has a span.
std::string messageWithPlace(Diagnostic refusal, std::string_view text);

/// Runs `read`, which may throw on a value of the wrong type, and turns that into a refusal.
template <class Read>
auto refusingExceptions(const Read& read) -> decltype(read()) {
    try {
        return read();
    } catch (const std::bad_alloc&) {
        return refuse(Subject::Store, Cause::Prerequisite, "there is not enough memory for it");
    } catch (const std::exception& error) {
        const std::string_view what = error.what();
        const std::size_t code = what.starts_with('[') ? what.find("] ") + 2 : 0;
        return refuse(Subject::Store, Cause::Invalid, std::string(what.substr(code)));
    }
}

} // namespace contend
