#include "core/schema/reference.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace contend {
namespace {

/// A record of one key is shown in place.
bool hasOwnTable(const Shape& shape) {
    return shape.kind == Shape::Kind::Record && shape.fields.size() > 1;
}

std::string typeMarkdown(const Shape& shape) {
    if (hasOwnTable(shape)) {
        return fmt::format("[{0}](#{0})", shape.name);
    }
    Strings parts;
    std::ranges::transform(shape.inner, std::back_inserter(parts), typeMarkdown);
    switch (shape.kind) {
    case Shape::Kind::List:
        return fmt::format("list of {}", parts[0]);
    case Shape::Kind::Map:
        return fmt::format("names, each with {}", parts[0]);
    case Shape::Kind::Either:
        return join(parts, ", or ");
    default:
        return shape.described();
    }
}

void collectRecords(const Shape& shape, std::vector<const Shape*>& records) {
    if (hasOwnTable(shape) && std::ranges::count(records, shape.name, &Shape::name) == 0) {
        records.push_back(&shape);
    }
    for (const Shape& inner : shape.inner) {
        collectRecords(inner, records);
    }
    for (const Field& field : shape.fields) {
        collectRecords(field.shape, records);
    }
}

} // namespace

std::string helpMarkdown(std::string_view help) {
    static const QRegularExpression code(R"((\$\{[^}]*\}|\*\*|<\w+>|--[a-z-]+))");
    return qt(help).replace(code, "`\\1`").replace("|", "\\|").toStdString();
}

std::string keyReference(const Shape& shape) {
    std::vector<const Shape*> records;
    collectRecords(shape, records);
    std::string page;
    for (const Shape* record : records) {
        page += fmt::format("\n### {}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n", record->name);
        for (const Field& field : record->fields) {
            const std::string fallback = field.fallback.empty() ? "" : "`" + compactJson(field.fallback) + "`";
            page += fmt::format("| `{}` | {} | {} | {} |\n", field.key, typeMarkdown(field.shape),
                                field.required ? "required" : fallback, helpMarkdown(field.help));
        }
    }
    return page;
}

} // namespace contend
