#include "core/project/case_expander.h"
#include "core/project/case_rules.h"

namespace contend {
namespace {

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
        declared.commands[command.key] = readCommand(command, reader).value_or(Command{.span = command.span});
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

} // namespace

void readCases(const Node& root, const SuiteReader& reader) {
    const CaseRules rules(reader, root["assertions"].isInvalid());
    CaseExpander expander(reader);
    reader.suite.cases.reserve(root["cases"].children.size());
    for (const Node& node : root["cases"].children) {
        if (node.isInvalid()) {
            continue;
        }
        expander.claim(node["id"].text(), node);
        Case declared = readDeclaredCase(node, reader);
        rules.check(node, declared);
        expander.expand(node, std::move(declared));
    }
}

} // namespace contend
