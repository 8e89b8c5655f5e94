#include "core/base/json.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/format.h>

namespace contend {
namespace {

constexpr double largestExactInteger = 9007199254740992.0;

// probierz writes the shortest digits, and plain decimals from 1e-5 up to 1e16.
void appendFloat(std::string& out, double number) {
    std::array<char, 40> buffer{};
    const double size = std::abs(number);
    const bool plain = size == 0 || (size >= 1e-5 && size < 1e16);
    const char* end = std::to_chars(buffer.begin(), buffer.end(), number,
                                    plain ? std::chars_format::fixed : std::chars_format::scientific)
                          .ptr;
    const std::string_view text(buffer.begin(), end);
    if (!std::isfinite(number)) {
        out += "null";
    } else if (plain) {
        out.append(text).append(text.find('.') == std::string_view::npos ? ".0" : "");
    } else {
        out += replaceAll(text, "e-0", "e-");
    }
}

void appendValue(std::string& out, const Json& value, bool comparable);

void appendObject(std::string& out, const Json::object_t& object, bool comparable) {
    std::vector<const Json::object_t::value_type*> members;
    members.reserve(object.size());
    for (const auto& member : object) {
        members.push_back(&member);
    }
    if (comparable) {
        std::ranges::sort(members, [](const auto* a, const auto* b) { return a->first < b->first; });
    }
    out += '{';
    for (const auto* member : members) {
        out += member == members.front() ? "" : ",";
        appendJsonString(out, member->first);
        out += ':';
        appendValue(out, member->second, comparable);
    }
    out += '}';
}

void appendValue(std::string& out, const Json& value, bool comparable) {
    if (value.is_object()) {
        appendObject(out, value.get_ref<const Json::object_t&>(), comparable);
    } else if (value.is_array()) {
        out += '[';
        for (const Json& item : value) {
            out += &item == &value.front() ? "" : ",";
            appendValue(out, item, comparable);
        }
        out += ']';
    } else if (value.is_string()) {
        appendJsonString(out, value.get_ref<const std::string&>());
    } else if (value.is_number_float()) {
        const auto number = value.get<double>();
        if (comparable && number == std::trunc(number)) {
            out += fmt::format("{:.0f}", number + 0.0);
        } else {
            appendFloat(out, number);
        }
    } else if (value.is_number_unsigned()) {
        out += std::to_string(value.get<std::uint64_t>());
    } else if (value.is_number()) {
        out += std::to_string(value.get<std::int64_t>());
    } else if (value.is_boolean()) {
        out += value.get<bool>() ? "true" : "false";
    } else {
        out += "null";
    }
}

const Json* childAt(const Json& parent, std::string_view token) {
    if (parent.is_object()) {
        const auto found = parent.find(replaceAll(replaceAll(token, "~1", "/"), "~0", "~"));
        return found == parent.end() ? nullptr : &*found;
    }
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(token.begin(), token.end(), index);
    const bool isIndex = error == std::errc() && end == token.end() && (token.size() == 1 || token[0] != '0');
    return parent.is_array() && isIndex && index < parent.size() ? &parent[index] : nullptr;
}

} // namespace

void appendJson(std::string& out, const Json& value) {
    appendValue(out, value, false);
}

void appendJsonString(std::string& out, std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
        out.append(1, '"').append(text).append(1, '"');
    } else {
        out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
    }
}

void appendJsonNumber(std::string& out, double number) {
    appendJson(out, jsonNumber(number));
}

std::string compactJson(const Json& value) {
    std::string out;
    appendJson(out, value);
    return out;
}

std::string prettyJson(const Json& value) {
    return value.dump(2, ' ', false, Json::error_handler_t::replace);
}

std::string comparableJson(const Json& value) {
    std::string out;
    appendValue(out, value, true);
    return out;
}

bool sameJson(const Json& a, const Json& b) {
    return a.size() == b.size() && comparableJson(a) == comparableJson(b);
}

std::string plainText(const Json& value) {
    return value.is_string() ? value.get<std::string>() : compactJson(value);
}

Json jsonNumber(double number) {
    if (!std::isfinite(number)) {
        return nullptr;
    }
    return number == std::trunc(number) && std::abs(number) <= largestExactInteger
               ? Json(static_cast<std::int64_t>(number))
               : Json(number);
}

Json& appendMember(Json& object, std::string key, Json value) {
    if (object.is_null()) {
        object = Json::object();
    }
    auto& members = object.get_ref<Json::object_t&>();
    if (members.size() == members.capacity()) {
        // The keys are const, so the vector's own growth would copy every value deeply.
        Json::object_t grown;
        grown.reserve(std::max<std::size_t>(4, 2 * members.size()));
        for (auto& member : members) {
            grown.emplace_back(member.first, std::move(member.second));
        }
        members.swap(grown);
    }
    return members.emplace_back(std::move(key), std::move(value)).second;
}

const Json* findAt(const Json& root, std::string_view pointer) {
    if (pointer.empty()) {
        return &root;
    }
    const Json* value = pointer[0] == '/' ? &root : nullptr;
    for (const std::string_view token : split(pointer.substr(1), '/')) {
        value = value == nullptr ? nullptr : childAt(*value, token);
    }
    return value;
}

} // namespace contend
