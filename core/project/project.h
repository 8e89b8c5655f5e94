#pragma once

#include "core/base/files.h"
#include "core/base/text.h"

namespace contend {

/// One app of a project: where its manifest is and where its runs go.
struct Project {
    Path root;
    std::string appId;
    Path manifestFile;

    [[nodiscard]] Path folder() const { return manifestFile.parent_path(); }

    [[nodiscard]] Path resultsFolder() const { return root / "test-results" / ".benchmark" / appId; }

    void fields(auto& io) {
        io("root", root);
        io("appId", appId);
        io("manifestFile", manifestFile);
    }
};

/// `named` (from --harness), else $PROBIERZ_HARNESS_DIR, else the nearest folder upward that holds a manifest.
/// Absolute.
Result<Path> findRoot(const std::optional<Path>& named);

/// Every app below the root. A manifest with faults still counts, so that it can be mended.
std::vector<Project> appsOf(const Path& root);

/// `app` may be empty where there is only one.
Result<Project> openProject(const Path& root, const std::string& app);

} // namespace contend
