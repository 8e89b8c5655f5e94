#pragma once

#include "core/base/diagnostic.h"

#include <fmt/format.h>
#include <tl/expected.hpp>

namespace contend {

template <class T = void>
using Result = tl::expected<T, Diagnostic>;
using Refusal = tl::unexpected<Diagnostic>;

inline Refusal refuse(Subject subject, Cause cause, std::string message, std::string hint = {}) {
    return Refusal(
        Diagnostic{.subject = subject, .cause = cause, .message = std::move(message), .hint = std::move(hint)});
}

/// What could be read of a user's file, with everything that is wrong with it.
template <class T>
struct Loaded {
    T value;
    Diagnostics diagnostics;

    /// The value, or the first refusal.
    Result<T> accepted() && {
        if (const Diagnostic* refusal = firstRefusal(diagnostics)) {
            return Refusal(*refusal);
        }
        return std::move(value);
    }
};

template <class T>
T unwrap(Result<T>&& result) {
    return std::move(*result);
}

inline void unwrap(Result<>&& /*result*/) {}

} // namespace contend

/// The value of a Result; on a refusal, returns that from the calling function.
#define TRY(...)                                                                                                       \
    ({                                                                                                                 \
        auto tried = (__VA_ARGS__);                                                                                    \
        if (!tried) {                                                                                                  \
            return ::contend::Refusal(std::move(tried.error()));                                                       \
        }                                                                                                              \
        ::contend::unwrap(std::move(tried));                                                                           \
    })
