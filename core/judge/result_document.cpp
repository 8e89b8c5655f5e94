#include "core/judge/result_document.h"

#include "core/syntax/json_reader.h"

namespace contend {
namespace {

Refusal noResult(std::string why) {
    return refuse(Subject::Contender, Cause::Invalid, std::move(why));
}

Result<double> figure(const std::string& key, const Json& value, bool whole) {
    if (value.is_null()) {
        return missingValue;
    }
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || (whole && number != std::trunc(number))) {
        return noResult(fmt::format("{} must be a {}number, 0 or more", key, whole ? "whole " : ""));
    }
    return number;
}

} // namespace

Result<ResultDocument> readResultDocument(std::string_view text) {
    if (trimmed(text).empty()) {
        return noResult("it is empty");
    }
    Json document = TRY(parseJson(text));
    if (!document.is_object()) {
        return noResult("it is not an object");
    }
    ResultDocument result;
    std::optional<Status> status;
    for (auto& [key, value] : document.get_ref<Json::object_t&>()) {
        if (key == "schema") {
            result.schema = plainText(value);
        } else if (key == "status") {
            status = enumNamed<Status>(plainText(value));
        } else if (key == "output") {
            result.output = std::move(value);
        } else if (key == "steps" || key == "tokens") {
            (key == "steps" ? result.steps : result.tokens) = TRY(figure(key, value, true));
        } else if (key == "costUsd") {
            result.costUsd = TRY(figure(key, value, false));
        } else if (key != "error") {
            return noResult(fmt::format("unknown key `{}`, where the keys are schema, status, output, steps, tokens, "
                                        "costUsd and error",
                                        key));
        } else if (value.is_string()) {
            result.error = value.get<std::string>();
        } else if (!value.is_null()) {
            return noResult("error must be text");
        }
    }
    if (result.schema.empty()) {
        return noResult("it has no schema");
    }
    if (!status || status == Status::Broken) {
        return noResult("status must be completed or failed");
    }
    result.status = *status;
    return result;
}

} // namespace contend
