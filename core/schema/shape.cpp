#include "core/schema/shape.h"

#include <fmt/format.h>

namespace contend {
namespace {

std::string describedRange(const Shape& shape) {
    const std::string lower =
        shape.minimum ? fmt::format(" {} {}", shape.aboveMinimum ? "above" : "from", *shape.minimum) : "";
    return shape.maximum ? fmt::format("{} up to {}", lower, *shape.maximum) : lower;
}

} // namespace

const Field* Shape::field(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

std::string Shape::described() const {
    Strings parts;
    switch (kind) {
    case Kind::Any:
        return "any JSON";
    case Kind::Text:
        return "text";
    case Kind::Scalar:
        return "text, a number, true or false";
    case Kind::Boolean:
        return "true or false";
    case Kind::Integer:
        return "a whole number" + describedRange(*this);
    case Kind::Number:
        return "a number" + describedRange(*this);
    case Kind::List:
        return "a list";
    case Kind::Map:
        return "a map of names to values";
    case Kind::Record:
        return fields.size() == 1
                   ? fmt::format("{{{}: …}}", fields[0].key)
                   : fmt::format("a map with the keys of {} {}", name.starts_with('a') ? "an" : "a", name);
    case Kind::Choice:
        std::ranges::transform(choices, std::back_inserter(parts),
                               [](const std::string& word) { return '"' + word + '"'; });
        break;
    case Kind::Either:
        std::ranges::transform(inner, std::back_inserter(parts), &Shape::described);
        break;
    }
    return join(parts, " or ");
}

Shape shapes::hook() {
    return either(
        {text(), listOf(text()),
         record("shell command", {required("shell", text(), QT_TRANSLATE_NOOP("Fields", "A script for /bin/sh."))})});
}

} // namespace contend
