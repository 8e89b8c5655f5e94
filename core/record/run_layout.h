#pragma once

// A run file is one JSON document, laid out so that each reader can stop early:
//     {"schema": …, the listed fields, "summary": …,
//     "seed": …, the other fields,
//     "medians": …,
//     "gateResults": …,
//     "samples":[
//     one sample a line
//     ],"warmups":[
//     one sample a line
//     ]}
// A JSON string cannot hold a line break, so these marks occur nowhere else. Any other layout is read too, but whole.

#include "core/evidence/run.h"

namespace contend {

namespace layout {
inline constexpr std::string_view otherFields = ",\n\"seed\":";
inline constexpr std::string_view medians = ",\n\"medians\":";
inline constexpr std::string_view gateResults = ",\n\"gateResults\":";
inline constexpr std::string_view samples = ",\n\"samples\":[\n";
inline constexpr std::string_view warmups = "],\"warmups\":[\n";
inline constexpr std::string_view end = "]}\n";
/// probierz indents its files, and writes all but the id ahead of the samples.
inline constexpr std::string_view probierzSamples = ",\n  \"samples\": [";
} // namespace layout

struct RunFront {
    RunHead head;
    Json document; ///< The members that were read, but for the cases.
};

/// The front of a run file up to `mark`, or all but the samples where it has another layout.
Result<RunFront> readRunFront(const Path& file, std::string_view mark);

} // namespace contend
