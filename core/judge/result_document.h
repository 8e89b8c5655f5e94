#pragma once

#include "core/base/result.h"
#include "core/evidence/sample.h"

namespace contend {

inline constexpr std::string_view resultSchema = "ai.wisent.probierz.benchmark.result.v1";

/// What a protocol contender printed.
struct ResultDocument {
    std::string schema;
    Status status = Status::Failed;
    Json output;
    double steps = missingValue;
    double tokens = missingValue;
    double costUsd = missingValue;
    std::optional<std::string> error;
};

/// The message of a refusal says why the text is no result. The schema is left for the caller to compare.
Result<ResultDocument> readResultDocument(std::string_view text);

} // namespace contend
