#pragma once

#include "core/syntax/faults.h"

namespace contend {

/// `[A-Za-z0-9][A-Za-z0-9._-]*`, which is safe as the name of a file.
bool isPlainId(std::string_view id);
/// The nearest such id to a folder's name.
std::string plainIdFrom(std::string_view name);
std::string notPlainId(std::string_view what, std::string_view id);

/// A file under check, with the rules that suites and manifests share.
struct Checker : Faults {
    /// Where `${name}` is written within `node`; the node's mark where escapes or an alias hide it.
    [[nodiscard]] Span placeholderSpan(const Node& node, const std::string& name) const;
    /// Refuses `name`, which stands at `span`, and offers the nearest of `known`.
    void unknownName(Span span, std::string_view what, const std::string& name, const Strings& known) const;
    /// False after a refusal.
    bool regularExpression(const std::string& pattern, Span span) const;
};

} // namespace contend
