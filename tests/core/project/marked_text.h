#pragma once

#include "core/project/suite.h"
#include "core/syntax/edit.h"

namespace contend::test {

inline Loaded<Manifest> manifestFrom(std::string_view text, const Path& folder = "/project") {
    return parseManifest(text, {folder, "demo", folder / "contend.yaml"});
}

/// A manifest with the suite `s` and these contenders, in flow style.
inline std::string manifestWith(const std::string& contenders) {
    return "appId: demo\nbenchmark:\n  suites: {s: s.json}\n  corpora: {logs: {url: logs}}\n  contenders: {" +
           contenders + "}\n";
}

/// A suite with these members after its heading.
inline std::string suiteWith(const std::string& members) {
    return fmt::format(R"({{"schema": "{}", "id": "s", "version": "1", {}}})", suiteSchema, members);
}

/// A faulty text in which « and » mark the span of its only diagnostic.
struct Fault {
    std::string marked;
    std::string message; ///< A part of it.
    bool fixable = false;
};

/// Empty where `check` finds that fault alone, on its span, and the quick fix mends it; else what went wrong.
inline std::string mismatchOf(const Fault& fault, const std::function<Diagnostics(const std::string&)>& check) {
    const std::string text = replaceAll(replaceAll(fault.marked, "«", ""), "»", "");
    const Diagnostics found = check(text);
    if (found.size() != 1 || found[0].message.find(fault.message) == std::string::npos || !found[0].span) {
        Strings messages;
        std::ranges::transform(found, std::back_inserter(messages), &Diagnostic::message);
        return fmt::format("{} gave [{}]", fault.marked, join(messages, "; "));
    }
    std::string marked = text;
    marked.insert(found[0].span->end, "»").insert(found[0].span->begin, "«");
    if (marked != fault.marked) {
        return fmt::format("{} is marked as {}", fault.marked, marked);
    }
    if (fault.fixable && (!found[0].fix || !check(withEdit(text, found[0].fix->edit)).empty())) {
        return fault.marked + " is not mended by a quick fix";
    }
    return {};
}

inline std::string mismatchesOf(const std::vector<Fault>& faults,
                                const std::function<Diagnostics(const std::string&)>& check) {
    Strings mismatches;
    for (const Fault& fault : faults) {
        mismatches.push_back(mismatchOf(fault, check));
    }
    std::erase(mismatches, "");
    return join(mismatches, "\n");
}

} // namespace contend::test
