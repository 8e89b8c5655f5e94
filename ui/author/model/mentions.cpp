#include "ui/author/model/mentions.h"

namespace contend::ui {
namespace {

struct Mention {
    Span span;
    std::string name;
};

/// `*` stands for each item or member, and `?` for each key of a map.
Strings placesThatName(Named kind) {
    if (kind == Named::Case) {
        return {"presets/*/cases/*"};
    }
    return {"contenders/*",
            "assertions/*/contenders/*",
            "cases/*/assertions/*/contenders/*",
            "cases/*/commands/?",
            "cases/*/unsupported/?",
            "presets/*/contenders/*",
            "gates/*/contenders/*",
            "gates/*/against"};
}

void collectMentions(const Node& node, std::span<const std::string_view> steps, std::vector<Mention>& found) {
    if (steps.empty()) {
        if (node.scalar.is_string()) {
            found.push_back({node.span, node.text()});
        }
        return;
    }
    for (const Node& child : node.children) {
        if (steps.front() == "?" && node.kind == Node::Kind::Map) {
            found.push_back({child.keySpan, child.key});
        } else if (steps.front() == "*" || steps.front() == child.key) {
            collectMentions(child, steps.subspan(1), found);
        }
    }
}

} // namespace

Change renamingMentions(Named kind, std::vector<Member> members, std::string from, std::string to) {
    return [kind, members = std::move(members), from = std::move(from),
            to = std::move(to)](SourceText suite) -> Result<TextEdit> {
        const Node root = TRY(parseDocument(suite.text, suite.syntax));
        std::vector<Mention> mentions;
        for (const std::string& place : placesThatName(kind)) {
            collectMentions(root, split(place, '/'), mentions);
        }
        std::ranges::sort(mentions, {}, [](const Mention& mention) { return mention.span.begin; });
        TextEdit edit;
        for (const auto& [span, name] : mentions) {
            if (name == from || (name.starts_with(from + '[') && std::ranges::count(members, name, &Member::id) == 0)) {
                edit.replacement += suite.text.substr(edit.span.end, span.begin - edit.span.end);
                edit.replacement += compactJson(to + name.substr(from.size()));
                edit.span.end = span.end;
            }
        }
        return edit;
    };
}

} // namespace contend::ui
