#include "core/schema/json_schema.h"

namespace contend {
namespace {

Json schemaOf(const Shape& shape, Syntax syntax);

Json numberSchema(const Shape& shape) {
    Json schema{{"type", shape.kind == Shape::Kind::Integer ? "integer" : "number"}};
    if (shape.minimum) {
        schema[shape.aboveMinimum ? "exclusiveMinimum" : "minimum"] = jsonNumber(*shape.minimum);
    }
    if (shape.maximum) {
        schema["maximum"] = jsonNumber(*shape.maximum);
    }
    return schema;
}

/// Null leaves an optional key unset.
void allowNull(Json& schema) {
    if (schema.contains("anyOf")) {
        schema["anyOf"].push_back({{"type", "null"}});
    } else if (schema.contains("enum")) {
        schema["enum"].push_back(nullptr);
    } else if (schema.contains("type")) {
        Json& type = schema["type"];
        type = type.is_array() ? type : Json::array({type});
        type.push_back("null");
    }
}

Json recordSchema(const Shape& shape, Syntax syntax) {
    Json schema{{"title", shape.name}, {"type", "object"}, {"additionalProperties", shape.open}};
    for (const Field& field : shape.fields) {
        Json property = schemaOf(field.shape, syntax);
        property["description"] = field.help;
        if (!field.fallback.is_null()) {
            property["default"] = field.fallback;
        }
        if (field.required) {
            schema["required"].push_back(field.key);
        } else {
            allowNull(property);
        }
        schema["properties"][field.key] = std::move(property);
    }
    return schema;
}

Json schemaOf(const Shape& shape, Syntax syntax) {
    switch (shape.kind) {
    case Shape::Kind::Any:
        break;
    case Shape::Kind::Text:
    case Shape::Kind::Scalar:
        // In YAML, an unquoted number is taken as typed wherever text is wanted.
        return {{"type", shape.kind == Shape::Kind::Text && syntax == Syntax::Json
                             ? Json("string")
                             : Json::array({"string", "number", "boolean"})}};
    case Shape::Kind::Boolean:
        return {{"type", "boolean"}};
    case Shape::Kind::Integer:
    case Shape::Kind::Number:
        return numberSchema(shape);
    case Shape::Kind::Choice:
        return {{"enum", shape.choices}};
    case Shape::Kind::List:
        return {{"type", "array"}, {"items", schemaOf(shape.item(), syntax)}};
    case Shape::Kind::Map:
        return {{"type", "object"}, {"additionalProperties", schemaOf(shape.item(), syntax)}};
    case Shape::Kind::Record:
        return recordSchema(shape, syntax);
    case Shape::Kind::Either: {
        Json alternatives = Json::array();
        for (const Shape& alternative : shape.inner) {
            alternatives.push_back(schemaOf(alternative, syntax));
        }
        return {{"anyOf", alternatives}};
    }
    }
    return Json::object();
}

} // namespace

Json jsonSchema(const Shape& shape, Syntax syntax) {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}};
    schema.update(schemaOf(shape, syntax));
    return schema;
}

} // namespace contend
