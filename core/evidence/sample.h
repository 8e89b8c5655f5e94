#pragma once

#include "core/base/span.h"
#include "core/base/text.h"
#include "core/evidence/metric.h"

#include <cmath>
#include <limits>

namespace contend {

/// A place in one of a run's lists. The tag keeps a case from being passed as a contender.
template <class Tag>
struct Index {
    std::uint32_t value = 0;

    Index() = default;

    explicit Index(std::size_t index) : value(static_cast<std::uint32_t>(index)) {}

    operator std::size_t() const { return value; }
};

using CaseIndex = Index<struct CaseTag>;
using ContenderIndex = Index<struct ContenderTag>;

inline constexpr double missingValue = std::numeric_limits<double>::quiet_NaN();

enum class Status : std::uint8_t { Completed, Failed, Broken };

constexpr std::array<std::string_view, 3> namesOf(Status /*tag*/) {
    return {"completed", "failed", "broken"};
}

/// What the analysis needs of a sample. The rest stays in the file until someone asks for its SampleDetail.
struct Sample {
    CaseIndex caseIndex;
    ContenderIndex contender;
    std::uint32_t repetition = 0; ///< From 1. Warm-up rounds have a count of their own.
    Status status = Status::Broken;
    bool passed = false;
    bool timedOut = false;
    bool skipped = false; ///< Ended by the user. It says nothing about the contender, so no verdict counts it.
    bool warmup = false;
    std::vector<double> values; ///< By the run's metrics; NaN where one is missing.
    Span stored;                ///< Its JSON object in the run's source file.

    [[nodiscard]] double value(std::size_t metric) const {
        return metric < values.size() ? values[metric] : missingValue;
    }
};

struct FailedAssertion {
    Json assertion;
    Json found;
    bool present = false;
    std::string note; ///< For `agrees`, what the others gave; else why the check could not be made.

    void fields(auto& io) {
        io("assertion", assertion);
        io("found", found);
        io("present", present);
        io.whenSet("note", note);
    }
};

/// An output too large for the run file. It is kept under the name `output`.
struct OutputReference {
    std::string sha256;
    std::size_t bytes = 0;

    void fields(auto& io) {
        io("sha256", sha256);
        io("bytes", bytes);
    }
};

/// What a sample gave for one `agrees` assertion.
struct Vote {
    std::size_t assertion = 0; ///< Its place among the case's assertions.
    std::string digest;        ///< Of the value; empty where there was none.
    Json shown;

    void fields(auto& io) {
        io("assertion", assertion);
        io("digest", digest);
        io("shown", shown);
    }
};

struct SampleDetail {
    std::string ended;
    std::optional<std::string> broken;
    std::optional<std::string> error; ///< The contender's own, or the output of a `verify` that failed.
    std::vector<FailedAssertion> failedAssertions;
    Json output;
    std::optional<OutputReference> outputRef;
    std::optional<bool> verified;
    /// `stdout`, `stderr`, `file` and `output`, each with its path below the run's folder. Empty streams have no file.
    StringMap kept;
    bool keptWhole = false;    ///< The streams and the file were kept, and are byte for byte what the contender wrote.
    Strings redacted;          ///< The variables whose values were taken out of the output.
    bool irreversible = false; ///< Putting those values back would not give the output again.
    std::vector<Vote> votes;
    std::string host;

    void fields(auto& io) {
        io("ended", ended);
        io("broken", broken);
        io("error", error);
        io("failedAssertions", failedAssertions);
        io("output", output);
        io.whenSet("outputRef", outputRef);
        io.unlessNull("verified", verified);
        io.whenSet("kept", kept);
        io.whenSet("keptWhole", keptWhole);
        io.whenSet("redacted", redacted);
        io.whenSet("irreversible", irreversible);
        io.whenSet("votes", votes);
        io.whenSet("host", host);
    }
};

} // namespace contend
