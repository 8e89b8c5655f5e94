#include "core/project/glob.h"

#include <fnmatch.h>
#include <set>

namespace contend {

Strings matchingFiles(const Path& base, const std::string& pattern, std::size_t limit) {
    std::vector<std::string_view> parts = split(pattern, '/');
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    if (!parts.empty() && parts.back() == "**") {
        parts.emplace_back("*");
    }
    // A path that has been reached, with the number of parts that it has matched.
    using Place = std::pair<std::string, std::size_t>;
    std::set<Place> seen;
    std::vector<Place> pending{{pattern.starts_with('/') ? "/" : "", 0}};
    const auto reach = [&](const Path& path, std::size_t matched) {
        if (seen.emplace(path, matched).second) {
            pending.emplace_back(path, matched);
        }
    };
    Strings files;
    while (!pending.empty() && files.size() <= limit) {
        const Path path = std::move(pending.back().first);
        const std::size_t matched = pending.back().second;
        pending.pop_back();
        if (matched == parts.size()) {
            if (isFile(base / path)) {
                files.push_back(path);
            }
            continue;
        }
        const std::string part(parts[matched]);
        if (part.find_first_of("*?[\\") == std::string::npos) {
            reach(path / part, matched + 1);
            continue;
        }
        if (part == "**") {
            reach(path, matched + 1);
        }
        for (const Path& entry : entriesOf(base / path)) {
            std::error_code ignored;
            if (::fnmatch(part.c_str(), entry.filename().c_str(), FNM_PERIOD) == 0 &&
                (part != "**" || std::filesystem::is_directory(std::filesystem::symlink_status(entry, ignored)))) {
                reach(path / entry.filename(), part == "**" ? matched : matched + 1);
            }
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace contend
