#pragma once

// A stored struct lists its keys once, for reading and for writing:
//     void fields(auto& io) { io("id", id); io.whenSet("note", note); }
// A stored enum has a function `namesOf(Enum)` that gives its words in order.

#include "core/base/json.h"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <stdexcept>

namespace contend {

template <class Enum>
std::string_view nameOf(Enum value) {
    return namesOf(value).at(static_cast<std::size_t>(value));
}

template <class Enum>
std::optional<Enum> enumNamed(std::string_view name) {
    const auto names = namesOf(Enum{});
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

template <class T>
Json encode(const T& value);
/// Throws std::exception on a value of the wrong type. A key that is missing or null keeps its default.
template <class T>
void decode(const Json& json, T& value);

struct FieldWriter {
    Json object = Json::object();

    template <class T>
    void operator()(const char* key, const T& value) {
        appendMember(object, key, encode(value));
    }

    template <class T>
    void whenSet(const char* key, const T& value) {
        Json json = encode(value);
        if (!json.empty() && json != false && !(json.is_string() && json.get_ref<const std::string&>().empty())) {
            appendMember(object, key, std::move(json));
        }
    }

    template <class T>
    void unlessNull(const char* key, const std::optional<T>& value) {
        if (value) {
            (*this)(key, value);
        }
    }
};

struct FieldReader {
    const Json& object;

    template <class T>
    void operator()(const char* key, T& value) {
        if (const auto found = object.find(key); found != object.end() && !found->is_null()) {
            decode(*found, value);
        }
    }

    template <class T>
    void whenSet(const char* key, T& value) {
        (*this)(key, value);
    }

    template <class T>
    void unlessNull(const char* key, T& value) {
        (*this)(key, value);
    }
};

template <class T>
concept HasFields = requires(T value, FieldWriter writer) { value.fields(writer); };
template <class T>
concept IsOptional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept IsVector = std::same_as<T, std::vector<typename T::value_type>>;
template <class T>
concept IsMap = requires { typename T::mapped_type; };

template <class T>
Json encode(const T& value) {
    if constexpr (HasFields<T>) {
        FieldWriter writer;
        const_cast<T&>(value).fields(writer);
        return std::move(writer.object);
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (IsOptional<T>) {
        return value ? encode(*value) : Json();
    } else if constexpr (IsVector<T>) {
        Json array = Json::array();
        for (const auto& item : value) {
            array.push_back(encode(item));
        }
        return array;
    } else if constexpr (IsMap<T>) {
        Json object = Json::object();
        for (const auto& [key, item] : value) {
            appendMember(object, key, encode(item));
        }
        return object;
    } else if constexpr (std::same_as<T, std::filesystem::path>) {
        return value.string();
    } else {
        return Json(value);
    }
}

template <class T>
void decode(const Json& json, T& value) {
    if constexpr (HasFields<T>) {
        if (!json.is_object()) {
            throw std::invalid_argument("an object is expected");
        }
        FieldReader reader{json};
        value.fields(reader);
    } else if constexpr (std::is_enum_v<T>) {
        const auto named = enumNamed<T>(json.get<std::string>());
        if (!named) {
            throw std::invalid_argument("unknown value " + compactJson(json));
        }
        value = *named;
    } else if constexpr (IsOptional<T>) {
        typename T::value_type inner{};
        decode(json, inner);
        value = std::move(inner);
    } else if constexpr (IsVector<T>) {
        value.clear();
        for (const Json& item : json.get_ref<const Json::array_t&>()) {
            decode(item, value.emplace_back());
        }
    } else if constexpr (IsMap<T>) {
        for (const auto& [key, item] : json.get_ref<const Json::object_t&>()) {
            decode(item, value[key]);
        }
    } else if constexpr (std::same_as<T, std::filesystem::path>) {
        value = json.get<std::string>();
    } else if constexpr (std::same_as<T, Json>) {
        value = json;
    } else {
        if (std::is_integral_v<T> &&
            (json.is_number_float() || (std::is_unsigned_v<T> && json.is_number() && json.get<double>() < 0))) {
            throw std::invalid_argument("a count is expected, not " + compactJson(json));
        }
        value = json.get<T>();
    }
}

} // namespace contend
