#pragma once

#include "core/judge/command_answer.h"
#include "core/judge/secrets.h"
#include "core/measure/meter.h"

namespace contend {

/// A sample on its way to the journal. Its detail holds no secret; its streams may.
struct Outcome {
    Sample sample;
    SampleDetail detail;
    Streams streams;
    bool cutShort = false; ///< Its contender was ended by us, so its streams are no answer.
};

/// Turns what was measured into samples.
struct Judge {
    Secrets secrets;
    std::string salt; ///< Of the digests in votes.
    AnswerParts parts = AnswerParts::Read;

    /// `outcome.sample` has its keys already.
    Result<> judge(Outcome& outcome, Measurement measurement, const Contender& contender, bool isCommand,
                   const Rubric& rubric) const;
    /// Checks the answer of a sample that completed, reads the suite's metrics from it, and stores it.
    void grade(Outcome& outcome, const Json& answer, const Rubric& rubric) const;
    /// `<who> exited 3; stderr: …`
    [[nodiscard]] Result<std::string> reason(std::string_view who, const Measurement& measurement) const;
};

/// Makes a sample broken, unless it is so already.
void breakSample(Outcome& outcome, std::string reason);

} // namespace contend
