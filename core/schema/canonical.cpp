#include "core/schema/canonical.h"

#include "core/schema/conform.h"

namespace contend {
namespace {

bool changesNothing(const Node& node, const Field& field) {
    if (!node.isSet()) {
        return true;
    }
    if (field.shape.kind == Shape::Kind::Any) {
        return false;
    }
    if (node.kind == Node::Kind::Scalar) {
        return node.scalar == field.fallback;
    }
    return node.children.empty();
}

Json canonicalRecord(const Node& node, const Shape& shape) {
    Json object = Json::object();
    for (const Field& field : shape.fields) {
        const Node& member = node[field.key];
        if (field.hashed == Field::Hashed::Always) {
            appendMember(object, field.key, member.isSet() ? canonicalForm(member, field.shape) : field.fallback);
        } else if (field.hashed == Field::Hashed::WhenSet && !changesNothing(member, field)) {
            appendMember(object, field.key, canonicalForm(member, field.shape));
        }
    }
    // `"equals": null` is a check where it stands alone.
    if (shape.name == "assertion" && node.find("equals") != nullptr &&
        object.size() == (object.contains("contenders") ? 2 : 1)) {
        appendMember(object, "equals", nullptr);
    }
    return object;
}

} // namespace

Json canonicalForm(const Node& node, const Shape& shape) {
    const Shape* fitting = fittingShape(node, shape);
    if (fitting == nullptr || fitting->kind == Shape::Kind::Any || node.kind == Node::Kind::Scalar) {
        return node.toJson();
    }
    if (fitting->kind == Shape::Kind::Record) {
        return canonicalRecord(node, *fitting);
    }
    if (fitting->kind == Shape::Kind::List) {
        Json array = Json::array();
        for (const Node& child : node.children) {
            array.push_back(canonicalForm(child, fitting->item()));
        }
        return array;
    }
    std::vector<const Node*> members;
    members.reserve(node.children.size());
    for (const Node& child : node.children) {
        members.push_back(&child);
    }
    if (!fitting->ordered) {
        std::ranges::sort(members, {}, &Node::key);
    }
    Json object = Json::object();
    for (const Node* member : members) {
        appendMember(object, member->key, canonicalForm(*member, fitting->item()));
    }
    return object;
}

} // namespace contend
