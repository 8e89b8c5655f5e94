#include "core/syntax/node.h"

#include "core/syntax/json_reader.h"
#include "core/syntax/yaml_reader.h"

namespace contend {

const Node* Node::find(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &Node::key);
    return kind != Kind::Map || found == children.end() ? nullptr : &*found;
}

const Node& Node::operator[](std::string_view name) const {
    static const Node missing;
    const Node* found = find(name);
    return found != nullptr ? *found : missing;
}

std::string Node::text(std::string_view otherwise) const {
    return kind == Kind::Scalar ? plainText(scalar) : std::string(otherwise);
}

std::optional<double> Node::number() const {
    return kind == Kind::Scalar && scalar.is_number() ? std::optional(scalar.get<double>()) : std::nullopt;
}

bool Node::flag(bool otherwise) const {
    return kind == Kind::Scalar && scalar.is_boolean() ? scalar.get<bool>() : otherwise;
}

Strings Node::texts() const {
    Strings result;
    for (const Node& child : children) {
        if (child.isSet()) {
            result.push_back(child.text());
        }
    }
    return result;
}

StringMap Node::textMap() const {
    StringMap result;
    for (const Node& child : children) {
        if (child.isSet()) {
            result[child.key] = child.text();
        }
    }
    return result;
}

Span Node::mark() const {
    if (children.empty() && span.size() > 0) {
        return span;
    }
    if (keySpan.size() > 0) {
        return keySpan;
    }
    return block && !children.empty() ? children.front().mark() : Span{span.begin, std::min(span.begin + 1, span.end)};
}

Json Node::toJson() const {
    if (kind == Kind::List) {
        Json array = Json::array();
        for (const Node& child : children) {
            array.push_back(child.toJson());
        }
        return array;
    }
    if (kind == Kind::Map) {
        Json object = Json::object();
        for (const Node& child : children) {
            appendMember(object, child.key, child.toJson());
        }
        mergeRepeatedKeys(object);
        return object;
    }
    return kind == Kind::Scalar ? scalar : Json();
}

Result<Node> parseDocument(std::string_view text, Syntax syntax) {
    if (!isUtf8(text)) {
        const std::string repaired = validUtf8(text.substr(byteOrderMarkSize(text)));
        const std::string_view body = text.substr(byteOrderMarkSize(text));
        const auto offset = static_cast<std::size_t>(std::ranges::mismatch(body, repaired).in1 - text.begin());
        return Refusal(Diagnostic{.message = "is not UTF-8 text; save it with the encoding UTF-8",
                                  .span = Span{offset, std::min(offset + 1, text.size())}});
    }
    return syntax == Syntax::Json ? readJsonNodes(text) : readYamlNodes(text);
}

} // namespace contend
