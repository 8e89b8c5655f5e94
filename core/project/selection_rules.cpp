#include "core/project/suite_reader.h"

#include <set>

namespace contend {
namespace {

void checkLabelKey(const std::string& key, Span span, const SuiteReader& reader) {
    const std::vector<Case>& cases = reader.suite.cases;
    if (cases.empty() || std::ranges::any_of(cases, [&](const Case& one) { return one.labels.contains(key); })) {
        return;
    }
    std::set<std::string> known;
    for (const Case& one : cases) {
        for (const auto& label : one.labels) {
            known.insert(label.first);
        }
    }
    reader.unknownName(span, "label", key, {known.begin(), known.end()});
}

/// Refuses labels that no case has together.
StringMap readLabelFilter(const Node& node, const std::string& owner, const SuiteReader& reader) {
    const std::size_t before = reader.diagnostics.size();
    for (const Node& label : node.children) {
        checkLabelKey(label.key, label.keySpan, reader);
    }
    StringMap labels = node.textMap();
    const auto selects = [&](const Case& one) { return std::ranges::includes(one.labels, labels); };
    if (reader.diagnostics.size() == before && !reader.suite.cases.empty() &&
        std::ranges::none_of(reader.suite.cases, selects)) {
        reader.refuseAt(node.span, fmt::format("the labels of {} select no case", owner));
    }
    return labels;
}

Strings readEntrants(const Node& list, const SuiteReader& reader) {
    for (const Node& name : list.children) {
        const auto named = [&](const Contender& contender) { return contender.isNamed(name.text()); };
        const auto entered = [&](const Contender& contender) {
            return named(contender) && reader.suite.isFor(contender);
        };
        if (std::ranges::any_of(reader.manifest.contenders, named) &&
            std::ranges::none_of(reader.manifest.contenders, entered)) {
            reader.refuseAt(name.span, fmt::format("contender {} is not among the suite's contenders", name.text()));
        }
    }
    return reader.contenderNames(list);
}

struct GateKind {
    Strings marks; ///< The keys that make a gate one of this kind.
    std::string needed;
    Strings allowed;
};

const std::vector<GateKind>& gateKinds() {
    static const std::vector<GateKind> kinds{{{"passRate"}, "", {}},
                                             {{"speedup"}, "against", {"metric"}},
                                             {{"geomeanSpeedup"}, "against", {"metric", "by"}},
                                             {{"atMost", "atLeast"}, "metric", {}},
                                             {{"regression"}, "", {"metrics"}}};
    return kinds;
}

void checkGateKind(const Node& gate, const SuiteReader& reader) {
    const GateKind* kind = nullptr;
    std::string mark;
    for (const Node& member : gate.children) {
        const auto found =
            std::ranges::find_if(gateKinds(), [&](const GateKind& one) { return contains(one.marks, member.key); });
        if (!member.isSet() || found == gateKinds().end()) {
            continue;
        }
        if (kind != nullptr) {
            reader.refuseAt(member.keySpan,
                            fmt::format("a gate sets both {} and {}; make two gates", mark, member.key));
            return;
        }
        kind = &*found;
        mark = member.key;
    }
    if (kind == nullptr) {
        reader.refuseAt(gate.span,
                        "a gate must set one of passRate, speedup, geomeanSpeedup, atMost, atLeast, regression");
        return;
    }
    if (!kind->needed.empty() && !gate[kind->needed].isSet()) {
        reader.refuseAt(gate[mark].keySpan, fmt::format("a gate with {} needs the key {}", mark, kind->needed));
    }
    for (const Node& member : gate.children) {
        if (member.isSet() && !contains({mark, kind->needed, "labels", "contenders"}, member.key) &&
            !contains(kind->allowed, member.key)) {
            reader.refuseAt(member.keySpan, fmt::format("{} does not apply to a gate with {}", member.key, mark));
        }
    }
}

void checkRival(const Node& against, const Strings& judged, const SuiteReader& reader) {
    if (!against.isSet() || reader.manifest.contenders.empty()) {
        return;
    }
    Strings rivals;
    for (const Contender& contender : reader.manifest.contenders) {
        const bool isJudged =
            judged.empty() ? contender.ours : contains(judged, contender.id) || contains(judged, contender.family);
        if (isJudged && contender.id == against.text()) {
            reader.refuseAt(against.span, fmt::format("the gate compares {} with itself; name a rival", contender.id));
            return;
        }
        if (!isJudged && reader.suite.isFor(contender)) {
            rivals.push_back(contender.id);
        }
    }
    if (!contains(rivals, against.text())) {
        reader.unknownName(against.span, "rival", against.text(), rivals);
    }
}

} // namespace

void readPresets(const Node& presets, const SuiteReader& reader) {
    if (presets.children.empty()) {
        return;
    }
    std::set<std::string_view> ids;
    for (const Case& one : reader.suite.cases) {
        ids.insert({one.id, one.family});
    }
    const Strings known(ids.begin(), ids.end());
    for (const Node& node : presets.children) {
        for (const Node& name : node["cases"].children) {
            if (name.isSet() && !ids.empty() && !ids.contains(name.text())) {
                reader.unknownName(name.span, "case", name.text(), known);
            }
        }
        Preset& preset = reader.suite.presets[node.key];
        preset = {.cases = node["cases"].texts(),
                  .labels = readLabelFilter(node["labels"], "preset " + node.key, reader),
                  .contenders = readEntrants(node["contenders"], reader),
                  .repetitions = readRepetitions(node["repetitions"])};
        if (const std::optional<double> warmup = node["warmup"].number()) {
            preset.warmup = static_cast<std::uint32_t>(*warmup);
        }
    }
}

void readGates(const Node& gates, const SuiteReader& reader) {
    for (const Node& gate : gates.children) {
        if (gate.isSet() && std::ranges::none_of(gate.children, &Node::isInvalid)) {
            checkGateKind(gate, reader);
        }
        checkRival(gate["against"], readEntrants(gate["contenders"], reader), reader);
        readLabelFilter(gate["labels"], "the gate", reader);
        if (gate["by"].isSet()) {
            checkLabelKey(gate["by"].text(), gate["by"].span, reader);
        }
        reader.metricName(gate["metric"]);
        for (const Node& name : gate["metrics"].children) {
            reader.metricName(name);
        }
    }
    reader.suite.gates = gates.toJson();
    // A null is an unset key.
    for (Json& gate : reader.suite.gates) {
        for (auto member = gate.begin(); gate.is_object() && member != gate.end();) {
            member = member->is_null() ? gate.erase(member) : std::next(member);
        }
    }
}

} // namespace contend
