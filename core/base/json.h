#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace contend {

using Json = nlohmann::ordered_json;

/// Compact JSON in the form that the suite hash is taken of. Bytes that are not UTF-8 become U+FFFD.
std::string compactJson(const Json& value);
void appendJson(std::string& out, const Json& value);
void appendJsonString(std::string& out, std::string_view text);
/// A whole number is written without a fraction.
void appendJsonNumber(std::string& out, double number);
std::string prettyJson(const Json& value);

/// Equal for exactly those values that are deeply equal, ignoring key order and taking 100 for 100.0.
std::string comparableJson(const Json& value);
bool sameJson(const Json& a, const Json& b);

/// A string as it is; any other value as compact JSON.
std::string plainText(const Json& value);

/// A whole number as an integer, and null for NaN.
Json jsonNumber(double number);

/// Adds a member without looking for its key first, which in an ordered object takes linear time.
Json& appendMember(Json& object, std::string key, Json value);

/// The value at an RFC 6901 pointer, or null where there is none.
const Json* findAt(const Json& root, std::string_view pointer);

} // namespace contend
