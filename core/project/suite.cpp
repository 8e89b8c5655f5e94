#include "core/project/suite.h"

#include "core/base/digest.h"
#include "core/base/limits.h"
#include "core/project/suite_reader.h"
#include "core/schema/canonical.h"
#include "core/schema/conform.h"

namespace contend {
namespace {

/// probierz takes the last of two variables with one name, so that cannot be refused.
void dropOverriddenVariables(Node& root, const Checker& checker) {
    const auto variables = std::ranges::find(root.children, "variables", &Node::key);
    if (variables == root.children.end() || variables->kind != Node::Kind::Map) {
        return;
    }
    std::map<std::string, Node> last;
    for (Node& variable : variables->children) {
        if (const auto earlier = last.find(variable.key); earlier != last.end()) {
            checker.warnAt(earlier->second.keySpan,
                           fmt::format("variables.{} is given twice; the last one counts", variable.key));
        }
        Node& place = last[variable.key];
        place = std::move(variable);
    }
    variables->children.clear();
    for (auto& entry : last) {
        variables->children.push_back(std::move(entry.second));
    }
}

bool isUpperSnake(std::string_view name) {
    return !name.empty() && name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == std::string_view::npos;
}

void checkHeading(const Node& root, const SuiteReader& reader) {
    const auto changeTo = [](const Node& node, const Json& value) {
        return QuickFix{"Change to " + plainText(value), {node.span, compactJson(value)}};
    };
    if (const Node& schema = root["schema"]; schema.isSet() && schema.text() != suiteSchema) {
        reader.refuseExactly(schema.span, fmt::format("schema is {}, expected {}", schema.text(), suiteSchema)).fix =
            changeTo(schema, suiteSchema);
    }
    if (const Node& id = root["id"]; id.isSet() && id.text() != reader.suite.id) {
        reader
            .refuseExactly(
                id.span, fmt::format("declares id {}, but the manifest names it suite {}", id.text(), reader.suite.id))
            .fix = changeTo(id, reader.suite.id);
    }
    if (const Node& version = root["version"]; version.isSet() && trimmed(version.text()).empty()) {
        reader.refuseExactly(version.span, "version is empty; a suite is compared only within one version").fix =
            changeTo(version, "1");
    }
    if (const Node& repetitions = root["repetitions"]; repetitions.number() == 0) {
        reader.refuseExactly(repetitions.span, "repetitions is 0; a case must run at least once").fix =
            changeTo(repetitions, 1);
    }
    if (const Node& cases = root["cases"]; cases.isSet() && cases.children.empty()) {
        reader.refuseExactly(cases.span, "declares no case");
    }
    for (const Node& variable : root["variables"].children) {
        if (variable.isSet() && !(isUpperSnake(variable.key) && isUpperSnake(variable.text()))) {
            reader.refuseExactly(isUpperSnake(variable.key) ? variable.span : variable.keySpan,
                                 fmt::format("variables.{} = {}: placeholders and variable names are UPPER_SNAKE_CASE",
                                             variable.key, variable.text()));
        }
    }
}

void readSuiteMetrics(const Node& metrics, const SuiteReader& reader) {
    for (const Node& node : metrics.children) {
        if (node.key.empty() || std::ranges::count(builtInMetrics(), node.key, &Metric::name) > 0) {
            reader.refuseAt(node.keySpan, node.key.empty()
                                              ? "a metric has an empty name"
                                              : fmt::format("metric {} is built in; choose another name", node.key));
        }
        reader.pointer(node["pointer"], "metric " + node.key);
        reader.suite.metrics.push_back({{.name = node.key,
                                         .unit = node["unit"].text(),
                                         .better = enumNamed<Better>(node["better"].text()).value_or(Better::Lower),
                                         .exact = node["exact"].flag()},
                                        node["pointer"].text()});
    }
}

void warnOfMatrixValues(const Node& node, const SuiteReader& reader) {
    for (const Node& child : node.children) {
        warnOfMatrixValues(child, reader);
    }
    if (node.text().find("${matrix.") != std::string::npos) {
        reader.warnAt(node.span, "a matrix does not fill the suite's own assertions, so this stays as typed",
                      "Move the assertion into each case that has the matrix.");
    }
}

void readSuite(const Node& root, const SuiteReader& reader) {
    checkHeading(root, reader);
    Suite& suite = reader.suite;
    suite.version = root["version"].text();
    suite.repetitions = readRepetitions(root["repetitions"]);
    suite.variables = root["variables"].textMap();
    suite.warmup = static_cast<std::uint32_t>(root["warmup"].number().value_or(suite.warmup));
    suite.timeoutSeconds = root["timeoutSeconds"].number();
    suite.rankBy = root["rankBy"].text(suite.rankBy);
    suite.margin = root["margin"].number().value_or(suite.margin);
    suite.keepOutputs = enumNamed<KeepOutputs>(root["keepOutputs"].text()).value_or(suite.keepOutputs);
    suite.contenders = reader.contenderNames(root["contenders"]);
    suite.assertions = readAssertions(root["assertions"], "the suite's", reader);
    warnOfMatrixValues(root["assertions"], reader);
    readCases(root, reader);
    readSuiteMetrics(root["metrics"], reader);
    reader.metricName(root["rankBy"]);
    readPresets(root["presets"], reader);
    readGates(root["gates"], reader);
}

} // namespace

Loaded<Suite> parseSuite(std::string_view text, const std::string& id, const Manifest& manifest) {
    const auto declared = manifest.suites.find(id);
    Loaded<Suite> loaded{{.file = declared != manifest.suites.end() ? declared->second : Path(), .id = id}};
    loaded.diagnostics = checkDocument(text, Syntax::Json, [&](Node& root, const Faults& faults) {
        const SuiteReader reader{{faults}, manifest, loaded.value};
        if (const std::vector<Node>& cases = root["cases"].children; cases.size() > limits::cases) {
            reader.stopAtTooManyCases(cases[limits::cases]);
        }
        dropOverriddenVariables(root, reader);
        conform(root, suiteShape(), faults);
        loaded.value.hash = sha256(compactJson(canonicalForm(root, suiteShape())));
        readSuite(root, reader);
    });
    locate(loaded.diagnostics, Subject::Suite, loaded.value.file, text);
    return loaded;
}

Loaded<Suite> loadSuite(const std::string& id, const Manifest& manifest) {
    const Result<std::string> chosen = chooseSuite(manifest, id);
    if (!chosen) {
        return {{.id = id}, {chosen.error()}};
    }
    const Path& file = manifest.suites.at(*chosen);
    const Result<std::string> text = readFile(file, limits::suiteBytes);
    if (text) {
        return parseSuite(*text, *chosen, manifest);
    }
    Loaded<Suite> loaded{{.file = file, .id = *chosen}, {text.error()}};
    loaded.diagnostics[0].message += "; the manifest names this file for suite " + *chosen;
    locate(loaded.diagnostics, Subject::Suite, file, {});
    return loaded;
}

} // namespace contend
