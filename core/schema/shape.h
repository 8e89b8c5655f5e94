#pragma once

#include "core/base/json.h"
#include "core/base/text.h"

namespace contend {

struct Field;

/// What a value in a suite or a manifest may be. The two tables of shapes drive refusals, the suite hash, completion,
/// forms, the JSON Schema and the reference page.
struct Shape {
    enum class Kind { Any, Text, Scalar, Boolean, Integer, Number, Choice, List, Map, Record, Either };

    Kind kind = Kind::Any;
    std::string name;          ///< Of a record: `case`, `assertion`.
    std::vector<Field> fields; ///< Of a record, in the order in which they are hashed.
    std::vector<Shape> inner;  ///< The item of a list or a map, or the alternatives.
    Strings choices;
    std::optional<double> minimum;
    std::optional<double> maximum;
    bool aboveMinimum = false; ///< The minimum itself is not allowed.
    bool open = false;         ///< A record whose other keys belong to someone else.
    bool ordered = false;      ///< A map whose order has a meaning, and so is part of the hash.

    [[nodiscard]] const Field* field(std::string_view key) const;

    [[nodiscard]] const Shape& item() const { return inner.front(); }

    /// `a whole number or "auto"`
    [[nodiscard]] std::string described() const;
};

struct Field {
    /// `WhenSet` also leaves out an empty list or map, and a value that equals the default.
    enum class Hashed { WhenSet, Always, Never };

    std::string key;
    Shape shape;
    const char* help = ""; ///< Translatable in the context `Fields`.
    bool required = false;
    Json fallback; ///< The default; null where there is none.
    Hashed hashed = Hashed::WhenSet;
};

const Shape& suiteShape();
const Shape& manifestShape();

/// The vocabulary of the two tables.
namespace shapes {

inline Shape any() {
    return {};
}

inline Shape text() {
    return {.kind = Shape::Kind::Text};
}

inline Shape scalar() {
    return {.kind = Shape::Kind::Scalar};
}

inline Shape boolean() {
    return {.kind = Shape::Kind::Boolean};
}

inline Shape integer(double minimum, double maximum) {
    return {.kind = Shape::Kind::Integer, .minimum = minimum, .maximum = maximum};
}

inline Shape number(std::optional<double> minimum = {}, std::optional<double> maximum = {}) {
    return {.kind = Shape::Kind::Number, .minimum = minimum, .maximum = maximum};
}

inline Shape positive(std::optional<double> maximum = {}) {
    return {.kind = Shape::Kind::Number, .minimum = 0, .maximum = maximum, .aboveMinimum = true};
}

inline Shape choice(Strings choices) {
    return {.kind = Shape::Kind::Choice, .choices = std::move(choices)};
}

inline Shape listOf(Shape item) {
    return {.kind = Shape::Kind::List, .inner = {std::move(item)}};
}

inline Shape mapOf(Shape item) {
    return {.kind = Shape::Kind::Map, .inner = {std::move(item)}};
}

inline Shape either(std::vector<Shape> alternatives) {
    return {.kind = Shape::Kind::Either, .inner = std::move(alternatives)};
}

inline Shape record(std::string name, std::vector<Field> fields) {
    return {.kind = Shape::Kind::Record, .name = std::move(name), .fields = std::move(fields)};
}

inline Shape matrix() {
    return {.kind = Shape::Kind::Map, .inner = {listOf(scalar())}, .ordered = true};
}

/// A string or a list of words, or `{shell: …}`.
Shape hook();

inline Field required(std::string key, Shape shape, const char* help) {
    return {.key = std::move(key),
            .shape = std::move(shape),
            .help = help,
            .required = true,
            .hashed = Field::Hashed::Always};
}

inline Field optional(std::string key, Shape shape, const char* help, Json fallback = {},
                      Field::Hashed hashed = Field::Hashed::WhenSet) {
    return {.key = std::move(key),
            .shape = std::move(shape),
            .help = help,
            .fallback = std::move(fallback),
            .hashed = hashed};
}

} // namespace shapes
} // namespace contend
