#pragma once

#include "core/evidence/run.h"

namespace contend {

/// Reads a finished run, whether Contend or probierz recorded it.
Result<Run> readRunFile(const Path& file);

/// The detail of a sample that no file holds.
using DetailSource = std::function<SampleDetail(const Sample&)>;

/// Writes the run as one document, piece by piece. The samples are copied from `run.source`, so memory stays small.
Result<> writeRun(const Run& run, const Sink& write, const DetailSource& details = {});

Refusal alreadyRecorded(const Path& runFile);

/// Publishes `<resultsFolder>/<id>.json` atomically, with mode 0600 and without replacing anything.
Result<Path> publishRun(const Run& run, const Path& resultsFolder, const DetailSource& details = {});

} // namespace contend
