#pragma once

// Baselines live beside the manifest: `baselines/<name>.json` once approved, `<name>.candidate.json` until then.

#include "core/analyse/baseline.h"

namespace contend {

struct StoredBaseline {
    Baseline baseline;
    Path file;
};

/// The copy for `RunHead::baseline`. A name that has only a candidate gives that, and its gates then ask for review.
Result<Json> baselineForRun(const Path& manifestFolder, const std::string& name);

/// Writes a candidate, and leaves an approved baseline of that name as it is.
Result<StoredBaseline> captureBaseline(const Run& run, const Path& manifestFolder, const std::string& name);

/// Puts the candidate in the place of the approved baseline.
Result<StoredBaseline> approveBaseline(const Path& manifestFolder, const std::string& name);

/// By name. A damaged file gives a warning.
Loaded<std::vector<StoredBaseline>> listBaselines(const Path& manifestFolder);

} // namespace contend
