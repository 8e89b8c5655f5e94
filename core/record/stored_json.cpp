#include "core/record/stored_json.h"

#include "core/base/text.h"
#include "core/syntax/json_reader.h"

#include <simdjson.h>

namespace contend {
namespace {

Json treeOf(simdjson::dom::element element) {
    using Type = simdjson::dom::element_type;
    switch (element.type()) {
    case Type::OBJECT: {
        Json object = Json::object();
        object.get_ref<Json::object_t&>().reserve(simdjson::dom::object(element).size());
        for (const auto member : simdjson::dom::object(element)) {
            appendMember(object, std::string(member.key), treeOf(member.value));
        }
        return object;
    }
    case Type::ARRAY: {
        Json array = Json::array();
        for (const auto item : simdjson::dom::array(element)) {
            array.push_back(treeOf(item));
        }
        return array;
    }
    case Type::STRING:
        return std::string_view(element);
    case Type::INT64:
        return std::int64_t(element);
    case Type::UINT64:
        return std::uint64_t(element);
    case Type::DOUBLE:
        return double(element);
    case Type::BOOL:
        return bool(element);
    default:
        return nullptr;
    }
}

Json treeWithout(simdjson::dom::object root, const StreamedList& list) {
    Json rest = Json::object();
    for (const auto member : root) {
        if (member.key != list.key || !member.value.is_array()) {
            appendMember(rest, std::string(member.key), treeOf(member.value));
            continue;
        }
        for (const auto item : simdjson::dom::array(member.value)) {
            list.take(treeOf(item));
        }
    }
    return rest;
}

Refusal unreadable(simdjson::error_code error, std::string_view text, std::size_t nesting) {
    switch (error) {
    case simdjson::DEPTH_ERROR:
        return nestedTooDeeply();
    case simdjson::UTF8_ERROR:
        return refuse(Subject::Store, Cause::Invalid, "it is not UTF-8 text");
    case simdjson::MEMALLOC:
        throw std::bad_alloc();
    default:
        // simdjson does not tell where it stopped.
        const Result<Json> located = parseJson(text, nesting);
        return Refusal(Diagnostic{.subject = Subject::Store,
                                  .message = "it is not valid JSON",
                                  .span = located ? std::nullopt : located.error().span});
    }
}

} // namespace

Result<Json> parseStored(std::string_view text, std::size_t nesting, const StreamedList& list) {
    const std::string_view body = text.substr(byteOrderMarkSize(text));
    simdjson::dom::parser parser;
    simdjson::dom::element root;
    simdjson::error_code error = parser.allocate(body.size(), nesting + 1);
    error = error != simdjson::SUCCESS ? error : parser.parse(body.begin(), body.size()).get(root);
    if (error != simdjson::SUCCESS) {
        return unreadable(error, text, nesting);
    }
    return list.take && root.is_object() ? treeWithout(root, list) : treeOf(root);
}

Refusal nestedTooDeeply() {
    return refuse(Subject::Store, Cause::Invalid,
                  fmt::format("it is nested deeper than the limit of {} levels", limits::nesting));
}

std::string pastLimit(std::size_t limit, std::string_view what) {
    return fmt::format("it has more than the limit of {} {}", limit, what);
}

void requireRoom(std::size_t used, std::size_t limit, std::string_view what) {
    if (used >= limit) {
        throw std::length_error(pastLimit(limit, what));
    }
}

std::string messageWithPlace(Diagnostic refusal, std::string_view text) {
    if (!refusal.span) {
        return std::move(refusal.message);
    }
    Diagnostics placed{std::move(refusal)};
    locate(placed, Subject::Store, {}, text);
    return fmt::format("{} at line {}, column {}", placed[0].message, placed[0].line, placed[0].column);
}

} // namespace contend
