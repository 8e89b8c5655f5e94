#include "core/project/placeholder.h"
#include "core/project/suite.h"
#include "core/syntax/json_reader.h"
#include "tests/fuzz/readers.h"

namespace contend::fuzz {
namespace {

void requireSpansInside(const Diagnostics& diagnostics, std::string_view text) {
    const auto inside = [&](Span span) { return span.begin <= span.end && span.end <= text.size(); };
    for (const Diagnostic& diagnostic : diagnostics) {
        require(inside(diagnostic.span.value_or(Span())), "a span lies inside its text");
        require(!diagnostic.fix || inside(diagnostic.fix->edit.span), "a quick fix lies inside its text");
    }
}

Loaded<Manifest> manifestOf(std::string_view text) {
    return parseManifest(text, {scratchFolder(), "app", scratchFolder() / "contend.yaml"});
}

} // namespace

void manifest(std::string_view text) {
    const Loaded<Manifest> loaded = manifestOf(text);
    requireSpansInside(loaded.diagnostics, text);
    if (firstRefusal(loaded.diagnostics) == nullptr) {
        require(std::ranges::count(loaded.value.contenders, true, &Contender::ours) == 1, "one contender is ours");
        require(!loaded.value.suites.empty(), "an accepted manifest has a suite");
    }
}

void suite(std::string_view text) {
    static const Manifest rivals = manifestOf("benchmark: {contenders: {cpp: {ours: true, command: 'x ${input.size}'},"
                                              "python: {program: y, matrix: {n: [1, 2]}}}}")
                                       .value;
    // A glob could lead out of the scratch folder.
    const std::string compact = compactJson(parseJson(text).value_or(Json()));
    if (text.find("glob") != std::string_view::npos || compact.find("\"glob\"") != std::string::npos) {
        return;
    }
    const Loaded<Suite> loaded = parseSuite(text, "s", rivals);
    requireSpansInside(loaded.diagnostics, text);
    if (firstRefusal(loaded.diagnostics) != nullptr) {
        return;
    }
    require(!loaded.value.cases.empty(), "an accepted suite has a case");
    require(parseSuite(compact, "s", rivals).value.hash == loaded.value.hash, "layout is no part of the hash");
    for (const Case& item : loaded.value.cases) {
        require(item.whyUnsupported(rivals.contenders[0]) || item.commandFor(rivals.contenders[0]) != nullptr ||
                    inputText(item.filledInput(loaded.value.variables), "size"),
                "an accepted case fills each placeholder");
    }
}

void placeholders(std::string_view text) {
    const PlaceholderValues none = [](const std::string& /*name*/) { return std::nullopt; };
    for (const Dialect dialect : {Dialect::Input, Dialect::Arguments}) {
        require(fillPlaceholders(text, dialect, none) == text, "text without values stays as typed");
    }
    const std::string value(text.size() + 1, '\x01');
    const std::string script =
        shellArguments(text, [&](const std::string& /*name*/) { return std::optional(value); })[1];
    require(script.find(value) == std::string::npos, "no value enters a script");
    if (const Result<Strings> words = splitWords(text)) {
        require(splitWords(shellQuoted(*words)).value_or(Strings()) == *words, "quoted words split back");
    }
}

} // namespace contend::fuzz
