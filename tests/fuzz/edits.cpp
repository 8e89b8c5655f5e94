#include "core/schema/completion.h"
#include "tests/fuzz/readers.h"

namespace contend::fuzz {
namespace {

/// An edit may write again what it replaces, as it does with the rest of a line.
bool loses(const TextEdit& edit, std::string_view text, Span kept) {
    const Span shared{std::max(edit.span.begin, kept.begin), std::min(edit.span.end, kept.end)};
    return shared.begin < shared.end &&
           edit.replacement.find(text.substr(shared.begin, shared.size())) == std::string::npos;
}

/// Whether an edit of `edited` would lose a byte of another scalar or key.
bool harmsOthers(const TextEdit& edit, std::string_view text, const Node& node, const Node* edited) {
    if (&node == edited || node.alias) {
        return false;
    }
    const Span written{node.span.begin, text.substr(0, node.span.end).find_last_not_of(" \t\r\n") + 1};
    return loses(edit, text, node.keySpan) || (node.kind == Node::Kind::Scalar && loses(edit, text, written)) ||
           std::ranges::any_of(node.children, [&](const Node& one) { return harmsOthers(edit, text, one, edited); });
}

void complete(SourceText source, std::size_t offset) {
    const Shape& shape = source.syntax == Syntax::Json ? suiteShape() : manifestShape();
    require(placeAt(source, shape, offset).word.end <= source.text.size(), "a word lies inside its text");
    for (const Completion& completion : completionsAt(source, shape, offset)) {
        const TextEdit& edit = completion.edit;
        require(edit.span.begin <= edit.span.end && edit.span.end <= source.text.size(), "it replaces a part");
        require(completion.caret + completion.selected <= edit.replacement.size(), "the caret stays in a completion");
    }
}

} // namespace

/// The first byte picks the syntax, and the next three the way down to the value that is edited, and the caret.
void edits(std::string_view bytes) {
    if (bytes.size() < 4) {
        return;
    }
    const SourceText source{bytes.substr(4), bytes[0] % 2 == 0 ? Syntax::Json : Syntax::Yaml};
    const Node root = parseDocument(source.text, source.syntax).value_or(Node());
    NodePath path;
    const Node* node = &root;
    std::size_t caret = 0;
    for (const char byte : bytes.substr(1, 3)) {
        caret = caret * 256 + static_cast<unsigned char>(byte);
        if (byte != '.' && !node->children.empty()) {
            const std::size_t index = static_cast<unsigned char>(byte) % node->children.size();
            path.push_back(node->kind == Node::Kind::Map ? PathStep(node->children[index].key) : PathStep(index));
            node = childAt(*node, path.back());
        }
    }
    complete(source, std::max(caret % (source.text.size() + 1), byteOrderMarkSize(source.text)));

    const Json value{{"k", Json::array({"a: b", "c"})}};
    const auto check = [&](const Result<TextEdit>& edit, const NodePath& place = {}, const Json& expected = {}) {
        if (!edit) {
            return;
        }
        const Result<Node> after = parseDocument(withEdit(source.text, *edit), source.syntax);
        require(after.has_value(), "an edited text still parses");
        require(!harmsOthers(*edit, source.text, root, node), "the bytes of other values stay");
        const Node* found = nodeAt(*after, place);
        require(expected.is_null() || (found != nullptr && sameJson(found->toJson(), expected)), "the value is there");
    };
    check(setValue(source, path, value), path, value);
    check(setValue(source, path / "new", "text"), path / "new", "text");
    check(appendValue(source, path, value), path / node->children.size(), value);
    check(renameKey(source, path, "other"), parentOf(path) / "other", node->toJson());
    check(removeValue(source, path));
    check(duplicateValue(source, path, "copy"));
}

} // namespace contend::fuzz
