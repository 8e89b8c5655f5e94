#include "core/record/export_target.h"

#include "core/project/suite.h"

#include <unistd.h>

namespace contend {

Result<> checkExportTarget(const Path& file, const std::vector<Path>& sources) {
    const auto taken = [&](std::string_view why) {
        return refuse(Subject::Report, Cause::Invalid, fmt::format("{} {}; name another file", file.string(), why));
    };
    std::error_code error;
    const std::string real = std::filesystem::weakly_canonical(std::filesystem::absolute(file, error), error);
    if (real.find("/test-results/.benchmark/") != std::string::npos) {
        return taken("is among the recorded runs, which are never rewritten");
    }
    if (std::ranges::any_of(sources,
                            [&](const Path& source) { return std::filesystem::equivalent(source, file, error); })) {
        return taken("is the run itself, which is never rewritten");
    }
    if (std::filesystem::exists(file, error) && !isFile(file)) {
        return taken("is not a regular file");
    }
    if (readSystemFile(file).find(suiteSchema) != std::string::npos) {
        return taken("is a suite");
    }
    const Path folder = file.parent_path() / ".";
    return ::access(folder.c_str(), W_OK) == 0 ? Result<>() : cannotWrite(file, errno);
}

} // namespace contend
