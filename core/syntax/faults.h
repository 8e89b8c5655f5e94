#pragma once

#include "core/syntax/node.h"

#include <functional>

namespace contend {

/// Reading a file ends at this many. Warnings take at most half of them, so that they hide no refusal.
inline constexpr std::size_t mostFaults = 1000;

/// Collects the faults of one file. Only `checkDocument` makes one.
struct Faults {
    std::string_view text;
    Diagnostics& diagnostics;

    Diagnostic& refuseAt(Span span, std::string message, std::string hint = {}) const;
    /// For the refusals whose wording is an interface.
    Diagnostic& refuseExactly(Span span, std::string message, std::string hint = {}) const;
    void warnAt(Span span, std::string message, std::string hint = {}, std::optional<QuickFix> fix = {}) const;
    /// Refuses and leaves `checkDocument`: past a limit, going on would cost what the limit is there to spare.
    [[noreturn]] void stopAt(Span span, std::string message) const;
};

/// Parses the text and, if that succeeds, lets `check` read the tree. The faults have spans, but no file yet.
Diagnostics checkDocument(std::string_view text, Syntax syntax, const std::function<void(Node&, const Faults&)>& check);

} // namespace contend
