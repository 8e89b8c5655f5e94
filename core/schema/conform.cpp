#include "core/schema/conform.h"

#include <cmath>
#include <set>

namespace contend {
namespace {

/// The scalar as the type that `shape` wants, or null.
Json typedScalar(const Node& node, const Shape& shape) {
    const Json& value = node.scalar;
    switch (shape.kind) {
    case Shape::Kind::Text:
        return value.is_string() ? value : Json();
    case Shape::Kind::Scalar:
        return value;
    case Shape::Kind::Choice:
        return value.is_string() && contains(shape.choices, node.text()) ? value : Json();
    case Shape::Kind::Boolean:
        if (node.plain && contains({"true", "True", "TRUE", "false", "False", "FALSE"}, node.text())) {
            return node.text().size() == 4;
        }
        return value.is_boolean() ? value : Json();
    case Shape::Kind::Integer:
    case Shape::Kind::Number: {
        const std::optional<double> number = node.plain ? parseNumber(node.text()) : node.number();
        const bool fits = number && (shape.kind == Shape::Kind::Number || *number == std::trunc(*number)) &&
                          *number >= shape.minimum.value_or(*number) && *number <= shape.maximum.value_or(*number) &&
                          !(shape.aboveMinimum && number == shape.minimum);
        if (!fits) {
            return nullptr;
        }
        // A checksum of 64 bits has no exact double.
        return value.is_number_integer() ? value : jsonNumber(*number);
    }
    default:
        return nullptr;
    }
}

void invalidate(Node& node) {
    node.span = node.mark();
    node.kind = Node::Kind::Invalid;
    node.children.clear();
}

class Conformer {
public:
    explicit Conformer(const Faults& faults) : m_faults(faults) {}

    void value(Node& node, const Shape& declared, const std::string& name) {
        const Shape* shape = fittingShape(node, declared);
        if (shape == nullptr) {
            wrongType(node, declared, name);
        } else if (shape->kind == Shape::Kind::Any) {
            return;
        } else if (node.kind == Node::Kind::Scalar) {
            node.scalar = typedScalar(node, *shape);
            node.plain = false;
        } else if (shape->kind == Shape::Kind::List) {
            const std::string itemName = "each item of " + name;
            for (Node& child : node.children) {
                // Among arguments, `~` and `null` are words like any other.
                child.kind = child.plain && child.span.size() > 0 ? Node::Kind::Scalar : child.kind;
                value(child, shape->item(), itemName);
            }
        } else {
            members(node, *shape, name);
        }
    }

private:
    void wrongType(Node& node, const Shape& shape, const std::string& name) {
        Diagnostic& diagnostic = m_faults.refuseAt(node.mark(), fmt::format("{} must be {}", name, shape.described()));
        if (node.kind == Node::Kind::Scalar && shape.kind == Shape::Kind::Text) {
            diagnostic.fix = QuickFix{"Put it in quotes", {node.span, compactJson(node.text())}};
        } else if (const auto meant =
                       node.kind == Node::Kind::Scalar ? nearest(node.text(), shape.choices) : std::nullopt) {
            diagnostic.fix = QuickFix{"Change to " + *meant, {node.span, compactJson(*meant)}};
        }
        invalidate(node);
    }

    /// Gives the key that was probably meant, if any.
    std::string unknownKey(Node& member, const Shape& shape) {
        const bool quoted = member.keySpan.size() > member.key.size();
        Strings keys;
        std::ranges::transform(shape.fields, std::back_inserter(keys), &Field::key);
        const auto meant = nearest(member.key, keys);
        Diagnostic& diagnostic = m_faults.refuseAt(member.keySpan,
                                                   fmt::format("unknown {} key {}{}", shape.name, member.key,
                                                               meant ? fmt::format("; did you mean {}?", *meant) : ""),
                                                   "Known keys: " + join(keys));
        if (meant) {
            diagnostic.fix = QuickFix{"Change to " + *meant, {member.keySpan, quoted ? compactJson(*meant) : *meant}};
        }
        invalidate(member);
        return meant.value_or("");
    }

    void members(Node& node, const Shape& shape, const std::string& name) {
        std::set<std::string_view> seen;
        Strings misspelt;
        for (Node& member : node.children) {
            const Field* field = shape.field(member.key);
            if (shape.open && field == nullptr) {
                continue;
            }
            if (!seen.insert(member.key).second) {
                m_faults.refuseAt(member.keySpan, fmt::format("key {} is given twice; keep one", member.key));
                invalidate(member);
            } else if (shape.kind == Shape::Kind::Map) {
                value(member, shape.item(), name + "." + member.key);
            } else if (field == nullptr) {
                misspelt.push_back(unknownKey(member, shape));
            } else if (member.kind != Node::Kind::Null || field->required) {
                value(member, field->shape, member.key);
            }
        }
        for (const Field& field : shape.fields) {
            const bool wasMisspelt = contains(misspelt, field.key);
            if ((field.required || wasMisspelt) && node.find(field.key) == nullptr) {
                if (!wasMisspelt) {
                    m_faults.refuseAt(node.mark(), fmt::format("the {} lacks the key {}", shape.name, field.key),
                                      field.help);
                }
                node.children.push_back({.kind = Node::Kind::Invalid, .span = node.mark(), .key = field.key});
            }
        }
    }

    const Faults& m_faults;
};

} // namespace

const Shape* fittingShape(const Node& node, const Shape& shape) {
    bool fits = false;
    switch (shape.kind) {
    case Shape::Kind::Either:
        for (const Shape& alternative : shape.inner) {
            if (const Shape* fitting = fittingShape(node, alternative)) {
                return fitting;
            }
        }
        break;
    case Shape::Kind::Any:
        fits = true;
        break;
    case Shape::Kind::List:
        fits = node.kind == Node::Kind::List;
        break;
    case Shape::Kind::Map:
    case Shape::Kind::Record:
        fits = node.kind == Node::Kind::Map;
        break;
    default:
        fits = node.kind == Node::Kind::Scalar && !typedScalar(node, shape).is_null();
    }
    return fits ? &shape : nullptr;
}

void conform(Node& root, const Shape& shape, const Faults& faults) {
    Conformer(faults).value(root, shape, "the " + shape.name);
}

} // namespace contend
