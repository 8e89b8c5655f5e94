#pragma once

// The analyses as JSON. Each function writes one value, with all of probierz's keys where it has such an answer.

#include "core/analyse/comparison.h"
#include "core/analyse/gates.h"
#include "core/analyse/history.h"
#include "core/analyse/json_writer.h"
#include "core/analyse/standing.h"

namespace contend {

void writeSummary(JsonWriter& out, const Grid& grid);
void writeStanding(JsonWriter& out, const Grid& grid, const Standing& standing);
void writeGates(JsonWriter& out, const GateReport& report);
void writeComparison(JsonWriter& out, const Grid& baseline, const Grid& candidate, const Comparison& comparison);
void writeHistory(JsonWriter& out, const std::string& suite, const History& history);

} // namespace contend
