#include "core/project/case_rules.h"

#include "core/project/placeholder.h"
#include "core/project/placeholder_rules.h"

#include <set>

namespace contend {

CaseRules::CaseRules(const SuiteReader& reader, bool quiet) : m_reader(reader), m_quiet(quiet) {
    for (const Contender& contender : reader.manifest.contenders) {
        if (reader.suite.isFor(contender)) {
            m_entrants.push_back({&contender, placeholdersOf(contender)});
        }
    }
}

void CaseRules::check(const Node& node, const Case& declared) const {
    checkJudged(node, declared);
    for (const Node& member : node.children) {
        if (member.key != "commands" && member.key != "matrix") {
            checkStrings(member, node["matrix"], member.key == "input");
        }
    }
    checkCommands(node, declared);
    checkValues(node, declared);
}

void CaseRules::checkStrings(const Node& value, const Node& matrix, bool isInput) const {
    for (const Node& child : value.children) {
        checkStrings(child, matrix, isInput);
    }
    if (!value.scalar.is_string() || value.scalar.get_ref<const std::string&>().find("${") == std::string::npos) {
        return;
    }
    // An input may be a whole source file, full of its own ${…}.
    constexpr std::size_t mostWarnings = 10;
    std::size_t warnings = 0;
    std::set<std::string> seen;
    for (const Piece& piece : splitPlaceholders(value.text(), Dialect::Input)) {
        if (!piece.isPlaceholder || !seen.insert(piece.text).second) {
            continue;
        }
        const std::optional<std::string> key = keyIn("matrix", piece.text);
        if (key && matrix.kind != Node::Kind::Null) {
            if (matrix.isSet() && matrix.find(*key) == nullptr) {
                m_reader.refuseAt(m_reader.placeholderSpan(value, piece.text),
                                  fmt::format("the case's matrix has no key {}; its keys: {}", *key,
                                              joinSome(keysOf(matrix.textMap()))));
            }
        } else if (isInput && !m_reader.suite.variables.contains(piece.text) && warnings++ < mostWarnings) {
            m_reader.warnAt(m_reader.placeholderSpan(value, piece.text),
                            fmt::format("${{{}}} is not declared in variables, so it stays as typed", piece.text),
                            "An input is filled from the suite's variables and the case's matrix.");
        }
    }
}

void CaseRules::checkCommands(const Node& node, const Case& declared) const {
    for (const auto& [name, command] : declared.commands) {
        for (const PlaceholderUse& use : placeholdersIn(command, "command")) {
            checkPlaceholder(use, node["commands"][name], {}, m_reader.manifest, m_reader);
        }
    }
    Strings idle;
    for (const Entrant& entrant : m_entrants) {
        const Contender& contender = *entrant.contender;
        const Command* own = declared.commandFor(contender);
        if (own != nullptr && !contender.program.empty()) {
            m_reader.refuseAt(
                own->span, fmt::format("contender {} speaks the task protocol, so it takes no command", contender.id));
        } else if (own == nullptr && !contender.command && contender.program.empty() &&
                   !declared.whyUnsupported(contender) && !node["commands"].isInvalid()) {
            idle.push_back(contender.id);
        }
    }
    if (!idle.empty()) {
        m_reader.refuseAt(node["id"].span, fmt::format("case {} has no command for {}", declared.id, joinSome(idle)),
                          "Give the contender a program, command or shell in the manifest, add it to the case's "
                          "commands, or mark the case unsupported for it.");
    }
}

void CaseRules::checkValues(const Node& node, const Case& declared) const {
    const Node& matrix = node["matrix"];
    if (matrix.isInvalid() || node["glob"].isInvalid() || node["input"].isInvalid()) {
        return;
    }
    std::set<std::string> reported;
    for (const Entrant& entrant : m_entrants) {
        const Contender& contender = *entrant.contender;
        if (declared.whyUnsupported(contender)) {
            continue;
        }
        const Command* own = declared.commandFor(contender);
        const auto replaced = own != nullptr ? placeholdersOf(contender, own) : std::vector<PlaceholderUse>();
        for (const PlaceholderUse& use : own != nullptr ? replaced : entrant.uses) {
            std::string fault;
            if (const auto key = keyIn("input", use.name)) {
                const bool given = (*key == "file" && node["glob"].isSet()) || inputText(declared.input, *key);
                fault = given ? "" : "the case's input lacks";
            } else if (const auto axis = keyIn("matrix", use.name)) {
                const bool ofCase = matrix.find(*axis) != nullptr;
                if (ofCase == contender.parameters.contains(*axis)) {
                    fault = ofCase ? "both its matrix and the case's have" : "neither its matrix nor the case's has";
                }
            }
            if (!fault.empty() && reported.insert(use.name).second) {
                m_reader.refuseAt(own != nullptr && use.key == "command" ? own->span : node["id"].span,
                                  fmt::format("case {}: the {} of contender {} reads ${{{}}}, which {}", declared.id,
                                              use.key, contender.id, use.name, fault),
                                  "Give it one value, or leave the contender out with the suite's contenders or the "
                                  "case's unsupported.");
            }
        }
    }
}

void CaseRules::checkJudged(const Node& node, const Case& declared) const {
    if (m_quiet || node["assertions"].isInvalid() || !declared.unsupported.empty()) {
        return;
    }
    Strings unjudged;
    for (const Entrant& entrant : m_entrants) {
        const Contender& contender = *entrant.contender;
        const auto applies = [&](const Assertion& assertion) { return assertion.appliesTo(contender); };
        if (!contender.verify && std::ranges::none_of(declared.assertions, applies) &&
            std::ranges::none_of(m_reader.suite.assertions, applies) && !declared.whyUnsupported(contender)) {
            unjudged.push_back(contender.id);
        }
    }
    const bool hasNone = declared.assertions.empty() && m_reader.suite.assertions.empty();
    if (hasNone && (!unjudged.empty() || m_entrants.empty())) {
        const Node& assertions = node["assertions"];
        m_reader.refuseExactly(assertions.isSet() ? assertions.span : node["id"].span,
                               fmt::format("case {} has no assertion, so no answer could fail it", declared.id),
                               "Add one, or give every contender a verify hook.");
    } else if (!unjudged.empty()) {
        m_reader.refuseAt(node["id"].span,
                          fmt::format("case {} has no assertion for {}, so no answer of theirs could fail it",
                                      declared.id, joinSome(unjudged)),
                          "Add one that applies to them, or give them a verify hook.");
    }
}

} // namespace contend
