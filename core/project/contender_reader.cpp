#include "core/project/contender_reader.h"

#include "core/base/limits.h"
#include "core/project/matrix.h"
#include "core/project/placeholder.h"
#include "core/project/placeholder_rules.h"

#include <set>

namespace contend {
namespace {

Strings withHome(Strings texts) {
    std::ranges::transform(texts, texts.begin(), expandHome);
    return texts;
}

void checkKindOfContender(const Node& node, const Checker& checker) {
    const Node* first = nullptr;
    for (const Node& member : node.children) {
        if (!member.isSet() || !contains({"program", "command", "shell"}, member.key)) {
            continue;
        }
        if (first != nullptr) {
            checker.refuseAt(member.keySpan, fmt::format("contender {} has both {} and {}; keep one", node.key,
                                                         first->key, member.key));
        }
        first = &member;
    }
    const Node& program = node["program"];
    if (program.isSet() && trimmed(program.text()).empty()) {
        checker.refuseAt(program.span, fmt::format("contender {} has an empty program; give its path", node.key));
    }
    if (!node["args"].children.empty() && program.kind == Node::Kind::Null) {
        checker.refuseAt(node["args"].keySpan, fmt::format("contender {} has args but no program", node.key),
                         "A command holds its own arguments.");
    }
    for (const char* key : {"stdin", "parse", "extract"}) {
        if (program.isSet() && node[key].isSet()) {
            checker.refuseAt(node[key].keySpan,
                             fmt::format("contender {} speaks the task protocol, so {} does not apply", node.key, key),
                             "Use command in place of program for an ordinary program.");
        }
    }
}

void checkVariableName(const std::string& name, Span span, const Checker& checker) {
    if (name.empty() || name.find_first_of(std::string_view("=\0", 2)) != std::string::npos) {
        checker.refuseAt(span, "this is not the name of a variable",
                         "env lists names to pass on; setEnv maps names to values.");
    }
}

void readEnvironment(const Node& node, Contender& contender, const Checker& checker) {
    contender.env = node["env"].texts();
    for (const Node& name : node["env"].children) {
        if (name.isSet()) {
            checkVariableName(name.text(), name.span, checker);
        }
    }
    const std::set<std::string_view> passed(contender.env.begin(), contender.env.end());
    for (const Node& variable : node["setEnv"].children) {
        checkVariableName(variable.key, variable.keySpan, checker);
        if (passed.contains(variable.key)) {
            checker.refuseAt(variable.keySpan, fmt::format("{} is in both env and setEnv; keep one", variable.key));
        }
        contender.setEnv[variable.key] = expandHome(variable.text());
    }
}

void readAnswerKeys(const Node& node, Contender& contender, const Checker& checker) {
    if (const Node& codes = node["exitCodes"]; codes.isSet()) {
        contender.exitCodes.clear();
        for (const Node& code : codes.children) {
            contender.exitCodes.push_back(static_cast<int>(code.number().value_or(0)));
        }
        if (codes.children.empty()) {
            checker.refuseAt(codes.span, "exitCodes is empty, so no sample could give an answer");
        }
    }
    contender.parse = enumNamed<Parse>(node["parse"].text()).value_or(Parse::None);
    contender.extract = node["extract"].textMap();
    for (const Node& expression : node["extract"].children) {
        checker.regularExpression(expression.text(), expression.span);
    }
}

std::optional<Command> readMainCommand(const Node& node, const Checker& checker) {
    if (const Node& shell = node["shell"]; shell.isSet()) {
        return readCommand({.kind = Node::Kind::Map, .span = shell.span, .keySpan = shell.keySpan, .children = {shell}},
                           checker);
    }
    const Node& command = node["command"];
    const std::size_t before = checker.diagnostics.size();
    std::optional<Command> read = readCommand(command, checker);
    if (checker.diagnostics.size() > before && checker.diagnostics.back().fix) {
        checker.diagnostics.back().hint = "Use the key shell in place of command, or put the character in quotes.";
        checker.diagnostics.back().fix->edit = {command.keySpan, "shell"};
    }
    // A refused command still counts as one, so that no suite reports it as missing.
    const bool meant = command.kind != Node::Kind::Null || node["shell"].isInvalid() || node["program"].isInvalid();
    return read || !meant ? read : Command{};
}

Contender readFamily(const Node& node, const Manifest& manifest, const Checker& checker) {
    checkKindOfContender(node, checker);
    const auto hook = [&](const char* key) { return readCommand(node[key], checker); };
    Contender contender{.id = node.key,
                        .family = node.key,
                        .ours = node["ours"].flag(),
                        .folder = manifest.folder(),
                        .program = expandHome(node["program"].text()),
                        .args = withHome(node["args"].texts()),
                        .command = node.isInvalid() ? Command{} : readMainCommand(node, checker),
                        .cwd = expandHome(node["cwd"].text()),
                        .stdinFile = expandHome(node["stdin"].text()),
                        .build = hook("build"),
                        .setup = hook("setup"),
                        .prepare = hook("prepare"),
                        .verify = hook("verify"),
                        .cleanup = hook("cleanup"),
                        .version = hook("version"),
                        .artifacts = withHome(node["artifacts"].texts()),
                        .span = node.keySpan};
    readEnvironment(node, contender, checker);
    readAnswerKeys(node, contender, checker);
    const StringMap parameters = node["matrix"].textMap();
    std::set<std::pair<std::string, std::string>> seen;
    for (const PlaceholderUse& use : placeholdersOf(contender)) {
        if (seen.emplace(use.key, use.name).second) {
            const bool inShell = use.key == "command" && node["shell"].isSet();
            checkPlaceholder(use, node[inShell ? "shell" : use.key], parameters, manifest, checker);
        }
    }
    return contender;
}

Contender variantOf(Contender contender, const Combination& combination) {
    contender.id = variantId(contender.family, combination);
    for (const auto& [key, value] : combination) {
        contender.parameters[key] = expandHome(plainText(value));
    }
    contender.program = fillPlaceholders(contender.program, Dialect::Arguments, [&](const std::string& name) {
        const auto found = contender.parameters.find(keyIn("matrix", name).value_or(""));
        return found == contender.parameters.end() ? std::nullopt : std::optional(found->second);
    });
    return contender;
}

} // namespace

void readContenders(const Node& declared, Manifest& manifest, const Checker& checker) {
    std::set<std::string> ids;
    double bytes = 0;
    for (const Node& node : declared.children) {
        if (trimmed(node.key).empty()) {
            checker.refuseAt(node.keySpan, "a contender has an empty id");
        }
        Contender family = readFamily(node, manifest, checker);
        const Node& matrix = node["matrix"];
        const double count = countCombinations(matrix, checker);
        bytes += count * (static_cast<double>(compactJson(node.toJson()).size()) + bytesFromMatrix(node));
        if (static_cast<double>(ids.size()) + count > limits::contenders || bytes > limits::suiteBytes) {
            checker.stopAt(node.keySpan,
                           fmt::format("contender {} takes the manifest past the limit of {} contenders "
                                       "or {} MiB once its matrix is expanded",
                                       node.key, limits::contenders, limits::suiteBytes / limits::mebibyte));
        }
        for (std::size_t index = 0; index < std::max<std::size_t>(static_cast<std::size_t>(count), 1); ++index) {
            Contender variant = variantOf(family, count > 0 ? combinationAt(matrix, index) : Combination());
            family.ours = false;
            if (ids.insert(variant.id).second) {
                manifest.contenders.push_back(std::move(variant));
            } else if (!node.isInvalid()) {
                checker.refuseAt(node.keySpan, fmt::format("contender {} is declared twice", variant.id));
            }
        }
    }
    std::ranges::stable_sort(manifest.contenders, {}, &Contender::family);
}

} // namespace contend
