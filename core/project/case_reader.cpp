#include "core/base/limits.h"
#include "core/project/case_rules.h"
#include "core/project/glob.h"
#include "core/project/matrix.h"
#include "core/project/placeholder.h"
#include "core/project/placeholder_rules.h"

#include <QRegularExpression>
#include <unordered_set>

namespace contend {
namespace {

/// A large case times a large matrix must not take all memory.
constexpr std::size_t expandedSuiteBytes = 4 * limits::suiteBytes;
constexpr std::size_t bytesPerParameter = 128;

void readUnsupported(const Node& node, Case& declared, const SuiteReader& reader) {
    const auto reasonOf = [&](const Node& reason) {
        if (reason.isSet() && trimmed(reason.text()).empty()) {
            reader.refuseAt(reason.span, fmt::format("case {} is unsupported without a reason; say why", declared.id));
        }
        return reason.text();
    };
    if (node.kind == Node::Kind::Scalar) {
        declared.unsupported = reasonOf(node);
    }
    for (const Node& reason : node.children) {
        reader.contenderName(reason.key, reason.keySpan);
        declared.unsupportedBy[reason.key] = reasonOf(reason);
    }
}

Case readDeclaredCase(const Node& node, const SuiteReader& reader) {
    Case declared{.id = node["id"].text(),
                  .family = node["id"].text(),
                  .instruction = node["instruction"].text(),
                  .input = node["input"].toJson(),
                  .timeoutSeconds = node["timeoutSeconds"].number(),
                  .labels = node["labels"].textMap(),
                  .span = node.span};
    if (node["id"].isSet() && trimmed(declared.id).empty()) {
        reader.refuseAt(node["id"].span, "a case has an empty id");
    }
    if (node["instruction"].isSet() && trimmed(declared.instruction).empty()) {
        reader.refuseExactly(node["instruction"].span, fmt::format("case {} has an empty instruction", declared.id));
    }
    declared.assertions = readAssertions(node["assertions"], "case " + declared.id, reader);
    for (const Node& command : node["commands"].children) {
        reader.contenderName(command.key, command.keySpan);
        declared.commands[command.key] =
            readCommand(command, reader.diagnostics).value_or(Command{.span = command.span});
    }
    readUnsupported(node["unsupported"], declared, reader);
    for (const Node& axis : node["matrix"].children) {
        if (declared.labels.contains(axis.key)) {
            reader.refuseAt(axis.keySpan,
                            fmt::format("{} is both a label and a key of the matrix; rename one", axis.key));
        }
    }
    const Node& input = node["input"];
    if (node["glob"].isSet() && input.isSet() && (input.kind != Node::Kind::Map || input.find("file") != nullptr)) {
        reader.refuseAt(input.mark(), fmt::format("case {} has a glob, which sets input.file, so its input must be an "
                                                  "object without that key",
                                                  declared.id));
    }
    return declared;
}

std::string withMatrix(const std::string& text, const Case& variant) {
    Json filled = text;
    fillStrings(filled, variant.parameters, {});
    return plainText(filled);
}

/// Each value as a regular expression that matches just that text.
std::map<std::string, Json> asExpressions(const Combination& combination) {
    std::map<std::string, Json> expressions;
    for (const auto& [key, value] : combination) {
        expressions[key] = QRegularExpression::escape(qt(plainText(value))).toStdString();
    }
    return expressions;
}

void applyCombination(Case& variant, const Combination& combination) {
    if (combination.empty()) {
        return;
    }
    variant.parameters = {combination.begin(), combination.end()};
    variant.instruction = withMatrix(variant.instruction, variant);
    for (Assertion& assertion : variant.assertions) {
        assertion.pointer = withMatrix(assertion.pointer, variant);
        fillStrings(assertion.expected,
                    assertion.check == Check::Matches ? asExpressions(combination) : variant.parameters, {});
    }
    for (auto& label : variant.labels) {
        label.second = withMatrix(label.second, variant);
    }
    for (const auto& [key, value] : combination) {
        variant.labels[key] = plainText(value);
    }
}

class CaseExpander {
public:
    explicit CaseExpander(const SuiteReader& reader) : m_reader(reader), m_folder(reader.manifest.folder()) {}

    void claim(const std::string& id, const Node& node) {
        if (!m_ids.insert(id).second && node["id"].isSet()) {
            m_reader.refuseExactly(node["id"].span, fmt::format("case {} is declared twice", id));
        }
    }

    /// False once a limit is passed.
    bool expand(const Node& node, Case declared) {
        const Node& matrix = node["matrix"];
        const double count = countCombinations(matrix, m_reader);
        if (!admits(node, count)) {
            return false;
        }
        if (matrix.children.empty() || count == 0) {
            return addVariant(node, std::move(declared), {});
        }
        for (std::size_t index = 0; index < static_cast<std::size_t>(count); ++index) {
            if (!addVariant(node, declared, combinationAt(matrix, index))) {
                return false;
            }
        }
        return true;
    }

private:
    [[nodiscard]] bool admits(const Node& node, double count) const {
        if (static_cast<double>(m_reader.suite.cases.size()) + count > limits::cases) {
            m_reader.refuseAt(node["id"].span, fmt::format("case {} takes the suite past the limit of {} cases",
                                                           node["id"].text(), limits::cases));
            return false;
        }
        if (static_cast<double>(m_bytes) + count * static_cast<double>(bytesOf(node)) > expandedSuiteBytes) {
            m_reader.refuseAt(node["id"].span,
                              fmt::format("case {} takes the suite past the limit of {} MiB once it is expanded",
                                          node["id"].text(), expandedSuiteBytes / limits::mebibyte));
            return false;
        }
        return true;
    }

    /// What each variant holds a copy of.
    static std::size_t bytesOf(const Node& node) { return node.span.size() - node["matrix"].span.size(); }

    bool addVariant(const Node& node, Case variant, Combination combination) {
        applyCombination(variant, combination);
        const Node& glob = node["glob"];
        if (!glob.isSet()) {
            return add(node, std::move(variant), combination);
        }
        const std::string pattern = expandHome(withMatrix(glob.text(), variant));
        if (std::exchange(m_pattern, pattern) != pattern) {
            m_matches = matchingFiles(m_folder, pattern, limits::cases);
        }
        const Strings& files = m_matches;
        if (files.empty() && std::exchange(m_emptyGlob, &glob) != &glob) {
            m_reader.refuseAt(glob.span, fmt::format("case {} glob {} matches no file", variant.family, pattern),
                              fmt::format("It starts at {}.", m_folder.string()));
        }
        if (!admits(node, static_cast<double>(files.size()))) {
            return false;
        }
        combination.emplace_back("file", nullptr);
        return std::ranges::all_of(files, [&](const std::string& file) {
            combination.back().second = validUtf8(file);
            variant.globbed = resolvePath(m_folder, file);
            variant.files = {variant.globbed};
            return add(node, variant, combination);
        });
    }

    bool add(const Node& node, Case variant, const Combination& combination) {
        if (!combination.empty()) {
            variant.id = variantId(variant.family, combination);
            claim(variant.id, node);
        }
        for (const std::string& file : node["files"].texts()) {
            const std::string path =
                fillPlaceholders(expandHome(file), Dialect::Arguments, [&](const std::string& name) {
                    const auto key = keyIn("input", name);
                    return key ? inputText(variant.filledInput({}), *key) : withMatrix("${" + name + "}", variant);
                });
            variant.files.push_back(resolvePath(m_folder, path));
        }
        const bool admitted = admits(node, 1);
        m_bytes += bytesOf(node) + variant.id.size() + combination.size() * bytesPerParameter;
        m_reader.suite.cases.push_back(std::move(variant));
        return admitted;
    }

    const SuiteReader& m_reader;
    Path m_folder;
    std::unordered_set<std::string> m_ids;
    std::size_t m_bytes = 0;
    std::string m_pattern; ///< The last glob, which the next combination of a matrix mostly repeats.
    Strings m_matches;
    const Node* m_emptyGlob = nullptr;
};

} // namespace

void readCases(const Node& root, const SuiteReader& reader) {
    const CaseRules rules(reader, root["assertions"].isInvalid());
    CaseExpander expander(reader);
    reader.suite.cases.reserve(std::min(root["cases"].children.size(), limits::cases));
    for (const Node& node : root["cases"].children) {
        if (node.isInvalid()) {
            continue;
        }
        expander.claim(node["id"].text(), node);
        Case declared = readDeclaredCase(node, reader);
        rules.check(node, declared);
        if (!expander.expand(node, std::move(declared))) {
            return;
        }
    }
}

} // namespace contend
