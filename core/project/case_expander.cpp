#include "core/project/case_expander.h"

#include "core/base/limits.h"
#include "core/project/glob.h"
#include "core/project/placeholder.h"
#include "core/project/placeholder_rules.h"

#include <QRegularExpression>

namespace contend {
namespace {

constexpr std::size_t expandedSuiteBytes = 4 * limits::suiteBytes;
/// A path holds each of its parts once more.
constexpr std::size_t bytesPerPath = 128;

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

} // namespace

void CaseExpander::claim(const std::string& id, const Node& node) {
    if (!m_ids.insert(id).second && node["id"].isSet()) {
        m_reader.refuseExactly(node["id"].span, fmt::format("case {} is declared twice", id));
    }
}

void CaseExpander::expand(const Node& node, Case declared) {
    const Node& matrix = node["matrix"];
    const double count = countCombinations(matrix, m_reader);
    const std::size_t copied = node.span.size() - matrix.span.size() + node["files"].children.size() * bytesPerPath;
    m_variantBytes = static_cast<double>(copied) + bytesFromMatrix(node);
    m_checked.clear();
    requireRoom(node, count);
    spend(node, std::max(count, 1.0) * m_variantBytes);
    if (matrix.children.empty() || count == 0) {
        addVariant(node, std::move(declared), {});
        return;
    }
    for (std::size_t index = 0; index < static_cast<std::size_t>(count); ++index) {
        Case variant = declared;
        Combination combination = combinationAt(matrix, index);
        applyCombination(node, variant, combination);
        addVariant(node, std::move(variant), std::move(combination));
    }
}

void CaseExpander::requireRoom(const Node& node, double cases) const {
    if (static_cast<double>(m_reader.suite.cases.size()) + cases > limits::cases) {
        m_reader.stopAtTooManyCases(node);
    }
}

void CaseExpander::spend(const Node& node, double bytes) {
    m_bytes += bytes;
    if (m_bytes > expandedSuiteBytes) {
        m_reader.stopAt(node["id"].span,
                        fmt::format("case {} takes the suite past the limit of {} MiB once it is expanded",
                                    node["id"].text(), expandedSuiteBytes / limits::mebibyte));
    }
}

void CaseExpander::applyCombination(const Node& node, Case& variant, const Combination& combination) {
    variant.parameters = {combination.begin(), combination.end()};
    variant.instruction = withMatrix(variant.instruction, variant);
    const bool hasExpression = std::ranges::count(variant.assertions, Check::Matches, &Assertion::check) > 0;
    const auto expressions = asExpressions(hasExpression ? combination : Combination());
    for (std::size_t index = 0; index < variant.assertions.size(); ++index) {
        Assertion& assertion = variant.assertions[index];
        const Node& typed = node["assertions"].children[index][nameOf(assertion.check)];
        assertion.pointer = withMatrix(assertion.pointer, variant);
        fillStrings(assertion.expected, assertion.check == Check::Matches ? expressions : variant.parameters, {});
        // An empty value can leave a check that every answer passes.
        if (assertion.expected.is_string() && assertion.expected != typed.scalar &&
            m_checked.emplace(index, plainText(assertion.expected)).second) {
            checkCanFail(assertion, typed.span, "case " + variantId(variant.family, combination), m_reader);
        }
    }
    for (auto& label : variant.labels) {
        label.second = withMatrix(label.second, variant);
    }
    for (const auto& [key, value] : combination) {
        variant.labels[key] = plainText(value);
    }
}

void CaseExpander::addVariant(const Node& node, Case variant, Combination combination) {
    const Node& glob = node["glob"];
    if (!glob.isSet()) {
        add(node, std::move(variant), combination);
        return;
    }
    const std::string pattern = expandHome(withMatrix(glob.text(), variant));
    if (std::exchange(m_pattern, pattern) != pattern) {
        m_matches = matchingFiles(m_folder, pattern, limits::cases);
    }
    if (m_matches.empty() && std::exchange(m_emptyGlob, &glob) != &glob) {
        m_reader.refuseAt(glob.span, fmt::format("case {} glob {} matches no file", variant.family, pattern),
                          fmt::format("It starts at {}.", m_folder.string()));
    }
    const auto files = static_cast<double>(m_matches.size());
    requireRoom(node, files);
    spend(node, std::max(files - 1, 0.0) * m_variantBytes + files * bytesPerPath);
    combination.emplace_back("file", nullptr);
    for (const std::string& file : m_matches) {
        combination.back().second = validUtf8(file);
        variant.globbed = resolvePath(m_folder, file);
        variant.files = {variant.globbed};
        add(node, variant, combination);
    }
}

void CaseExpander::add(const Node& node, Case variant, const Combination& combination) {
    requireRoom(node, 1);
    if (!combination.empty()) {
        variant.id = variantId(variant.family, combination);
        claim(variant.id, node);
    }
    const Strings files = node["files"].texts();
    const Json input = files.empty() ? Json() : variant.filledInput({});
    const PlaceholderValues values = [&](const std::string& name) {
        const auto key = keyIn("input", name);
        std::optional<std::string> value = key ? inputText(input, *key) : withMatrix("${" + name + "}", variant);
        spend(node, key && value ? static_cast<double>(value->size()) : 0);
        return value;
    };
    for (const std::string& file : files) {
        variant.files.push_back(resolvePath(m_folder, expandHome(fillPlaceholders(file, Dialect::Arguments, values))));
    }
    m_reader.suite.cases.push_back(std::move(variant));
}

} // namespace contend
