#include "core/record/stored_json.h"

#include "core/base/text.h"

#include <simdjson.h>

namespace contend {
namespace {

Json treeOf(simdjson::dom::element element) {
    using Type = simdjson::dom::element_type;
    switch (element.type()) {
    case Type::OBJECT: {
        Json object = Json::object();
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

} // namespace

Result<Json> parseStored(std::string_view text) {
    text.remove_prefix(byteOrderMarkSize(text));
    simdjson::dom::parser parser;
    simdjson::dom::element root;
    simdjson::error_code error = parser.allocate(text.size(), storedNesting);
    error = error != simdjson::SUCCESS ? error : parser.parse(text.begin(), text.size()).get(root);
    if (error != simdjson::SUCCESS) {
        return refuse(Subject::Store, Cause::Invalid,
                      error == simdjson::DEPTH_ERROR ? "it is nested too deeply" : "it is not valid JSON");
    }
    return treeOf(root);
}

} // namespace contend
