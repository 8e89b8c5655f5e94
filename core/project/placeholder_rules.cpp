#include "core/project/placeholder_rules.h"

#include "core/project/placeholder.h"

namespace contend {
namespace {

void collectUses(std::vector<PlaceholderUse>& uses, std::string_view text, Dialect dialect, const std::string& key) {
    for (Piece& piece : splitPlaceholders(text, dialect)) {
        if (piece.isPlaceholder) {
            uses.push_back({std::move(piece.text), key});
        }
    }
}

bool comesBeforeCases(const std::string& key) {
    return contains({"build", "setup", "version", "artifacts"}, key);
}

} // namespace

std::optional<std::string> keyIn(std::string_view group, std::string_view name) {
    if (name.size() > group.size() && name.starts_with(group) && name[group.size()] == '.') {
        return std::string(name.substr(group.size() + 1));
    }
    return std::nullopt;
}

std::vector<PlaceholderUse> placeholdersIn(const Command& command, const std::string& key) {
    std::vector<PlaceholderUse> uses;
    collectUses(uses, command.script, Dialect::Command, key);
    for (const std::string& word : command.words) {
        collectUses(uses, word, Dialect::Command, key);
    }
    return uses;
}

std::vector<PlaceholderUse> placeholdersOf(const Contender& contender, const Command* replacement) {
    std::vector<PlaceholderUse> uses;
    if (replacement != nullptr || contender.command) {
        uses = placeholdersIn(replacement != nullptr ? *replacement : *contender.command, "command");
    } else {
        for (const std::string& argument : contender.args) {
            collectUses(uses, argument, Dialect::Arguments, "args");
        }
    }
    for (const auto& [key, hook] : {std::pair{"build", &contender.build},
                                    {"setup", &contender.setup},
                                    {"prepare", &contender.prepare},
                                    {"verify", &contender.verify},
                                    {"cleanup", &contender.cleanup},
                                    {"version", &contender.version}}) {
        if (*hook) {
            std::ranges::move(placeholdersIn(**hook, key), std::back_inserter(uses));
        }
    }
    collectUses(uses, contender.cwd, Dialect::Command, "cwd");
    collectUses(uses, contender.stdinFile, Dialect::Command, "stdin");
    for (const auto& variable : contender.setEnv) {
        collectUses(uses, variable.second, Dialect::Command, "setEnv");
    }
    for (const std::string& artifact : contender.artifacts) {
        collectUses(uses, artifact, Dialect::Command, "artifacts");
    }
    return uses;
}

void checkPlaceholder(const PlaceholderUse& use, const Node& node, const StringMap& parameters,
                      const Manifest& manifest, const Checker& checker) {
    Strings known{"state"};
    for (const auto& corpus : manifest.corpora) {
        known.push_back("corpus." + corpus.first);
    }
    for (const auto& parameter : parameters) {
        known.push_back("matrix." + parameter.first);
    }
    const bool ofCase = contains({"case.id", "repetition", "output"}, use.name) || keyIn("input", use.name) ||
                        keyIn("matrix", use.name);
    if (contains(known, use.name) || (ofCase && !comesBeforeCases(use.key)) ||
        (use.name == "stdout" && use.key == "verify")) {
        return;
    }
    const Span span = checker.placeholderSpan(node, use.name);
    if (ofCase || use.name == "stdout") {
        checker.refuseAt(span, fmt::format("${{{}}} has no value in {}", use.name, use.key),
                         ofCase ? "That comes before any case. It knows: " + joinSome(known)
                                : "Only verify can read it.");
        return;
    }
    known.insert(known.end(), {"case.id", "repetition", "output", "stdout", "input.<key>"});
    const std::optional<std::string> meant = nearest(use.name, known);
    Diagnostic& diagnostic = checker.refuseAt(
        span, fmt::format("unknown placeholder ${{{}}} in {}", use.name, use.key),
        fmt::format("Known: {}. Write $${{{}}} to pass it on as typed, as for a variable of the shell.",
                    joinSome(known), use.name));
    if (span.size() == use.name.size() + 3 && checker.text[span.begin] == '$') {
        diagnostic.fix = meant ? QuickFix{"Change to ${" + *meant + "}", {span, "${" + *meant + "}"}}
                               : QuickFix{"Pass it on as typed", {{span.begin, span.begin}, "$"}};
    }
}

} // namespace contend
