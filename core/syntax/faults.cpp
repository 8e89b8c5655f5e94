#include "core/syntax/faults.h"

namespace contend {
namespace {

struct ReadingStopped : std::exception {};

/// A message quotes ids, which may be of any length.
std::string shortened(std::string text) {
    constexpr std::size_t kept = 4096;
    if (text.size() <= 2 * kept) {
        return text;
    }
    return validUtf8(text.substr(0, kept) + "…" + text.substr(text.size() - kept));
}

Diagnostic& addFault(Diagnostics& diagnostics, Span span, std::string message, std::string hint = {}) {
    return diagnostics.emplace_back(
        Diagnostic{.message = shortened(std::move(message)), .hint = shortened(std::move(hint)), .span = span});
}

} // namespace

Diagnostic& Faults::refuseAt(Span span, std::string message, std::string hint) const {
    if (diagnostics.size() >= mostFaults) {
        stopAt(span, fmt::format("has more than {} faults; mend these to see the others", mostFaults));
    }
    return addFault(diagnostics, span, std::move(message), std::move(hint));
}

Diagnostic& Faults::refuseExactly(Span span, std::string message, std::string hint) const {
    Diagnostic& diagnostic = refuseAt(span, std::move(message), std::move(hint));
    diagnostic.exactText = true;
    return diagnostic;
}

void Faults::warnAt(Span span, std::string message, std::string hint, std::optional<QuickFix> fix) const {
    if (diagnostics.size() < mostFaults / 2) {
        Diagnostic& diagnostic = addFault(diagnostics, span, std::move(message), std::move(hint));
        diagnostic.warning = true;
        diagnostic.fix = std::move(fix);
    }
}

void Faults::stopAt(Span span, std::string message) const {
    addFault(diagnostics, span, std::move(message));
    throw ReadingStopped();
}

Diagnostics checkDocument(std::string_view text, Syntax syntax,
                          const std::function<void(Node&, const Faults&)>& check) {
    Diagnostics diagnostics;
    try {
        Result<Node> root = parseDocument(text, syntax);
        if (!root) {
            return {root.error()};
        }
        check(*root, {text, diagnostics});
    } catch (const ReadingStopped&) {
        return diagnostics;
    } catch (const std::bad_alloc&) {
        return {{.message = "needs more memory than is free",
                 .hint = "Each value takes over 100 bytes. Move a large input into a file of its own."}};
    }
    return diagnostics;
}

} // namespace contend
