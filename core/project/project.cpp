#include "core/project/project.h"

#include "core/base/limits.h"
#include "core/project/rules.h"

namespace contend {
namespace {

std::vector<Project> appsInFolders(const Path& root) {
    std::vector<Project> apps;
    for (const Path& folder : entriesOf(root / "apps")) {
        if (isPlainId(folder.filename().native()) && isFile(folder / "probierz.yaml")) {
            apps.push_back({root, folder.filename(), folder / "probierz.yaml"});
        }
    }
    return apps;
}

bool holdsManifest(const Path& root) {
    return isFile(root / "contend.yaml") || !appsInFolders(root).empty();
}

/// Empty where the manifest is too broken to tell.
std::string declaredAppId(const Path& manifestFile) {
    const Result<Node> root = readFile(manifestFile, limits::manifestBytes).and_then([](const std::string& text) {
        return parseDocument(text, Syntax::Yaml);
    });
    const std::string id = root ? (*root)["appId"].text() : "";
    return isPlainId(id) ? id : "";
}

} // namespace

Result<Path> findRoot(const std::optional<Path>& named) {
    std::error_code error;
    const Path here = std::filesystem::current_path(error);
    const std::string hint = fmt::format("{} init starts a project.", programName());
    if (const Path given = named.value_or(qgetenv("PROBIERZ_HARNESS_DIR").toStdString()); !given.empty()) {
        Path root = resolvePath(here, expandHome(given));
        if (holdsManifest(root)) {
            return root;
        }
        return refuse(Subject::Project, Cause::Config,
                      fmt::format("{}, named by {}, holds neither contend.yaml nor apps/<app>/probierz.yaml",
                                  root.string(), named ? "--harness" : "PROBIERZ_HARNESS_DIR"),
                      hint);
    }
    for (Path folder = here; !folder.empty(); folder = folder.has_relative_path() ? folder.parent_path() : Path()) {
        if (holdsManifest(folder)) {
            return folder;
        }
    }
    return refuse(
        Subject::Project, Cause::Config,
        fmt::format("neither {} nor a folder above it holds contend.yaml or apps/<app>/probierz.yaml", here.string()),
        hint + " --harness DIR names one elsewhere.");
}

std::vector<Project> appsOf(const Path& root) {
    std::vector<Project> apps = appsInFolders(root);
    if (const Path file = root / "contend.yaml"; isFile(file)) {
        const std::string id = declaredAppId(file);
        apps.insert(apps.begin(), {root, id.empty() ? plainIdFrom(root.filename().native()) : id, file});
    }
    return apps;
}

Result<Project> openProject(const Path& root, const std::string& app) {
    std::vector<Project> apps = appsOf(root);
    Strings ids;
    std::ranges::transform(apps, std::back_inserter(ids), &Project::appId);
    // The id of a lone manifest that cannot be read is unknown; loading it tells the real fault.
    if (apps.size() == 1 && !app.empty() && app != apps[0].appId && apps[0].folder() == root &&
        declaredAppId(apps[0].manifestFile).empty()) {
        return apps[0];
    }
    std::erase_if(apps, [&](const Project& project) { return !app.empty() && project.appId != app; });
    if (apps.size() == 1) {
        return apps[0];
    }
    if (app.empty()) {
        return refuse(Subject::Project, Cause::Invalid,
                      fmt::format("name the app; {} holds these: {}", root.string(), joinSome(ids)));
    }
    if (apps.empty()) {
        return refuse(Subject::Project, Cause::Invalid,
                      fmt::format("{} holds no app {}; its apps: {}", root.string(), app, joinSome(ids)));
    }
    return refuse(Subject::Project, Cause::Config,
                  fmt::format("app {} is declared by both {} and {}; rename one", app, apps[0].manifestFile.string(),
                              apps[1].manifestFile.string()));
}

} // namespace contend
