#pragma once

#include "core/judge/rubric.h"
#include "core/measure/stream.h"

namespace contend {

enum class AnswerParts { Read, All };

/// The answer of a command. With `All`, a part that nothing reads is built too, where it can be. A refusal with
/// Subject::Contender says why the sample is broken.
Result<Json> commandAnswer(const Rubric& rubric, int exitCode, const Streams& streams, AnswerParts parts);

/// The `fields` of an answer with this stdout.
Json fieldsIn(const Rubric& rubric, std::string_view text);

/// The first part that the rubric reads and that an answer, built for another rubric, lacks.
std::optional<std::string> missingPart(const Rubric& rubric, const Json& answer);

} // namespace contend
