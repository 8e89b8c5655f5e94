#include "core/project/scaffold_files.h"

#include <QFile>

namespace contend {

std::string bundledText(const std::string& name, const StringMap& values) {
    QFile file(qt(":/contend/" + name));
    std::string text = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    for (const auto& [key, value] : values) {
        text = replaceAll(text, fmt::format("@{}@", key), value);
    }
    return text;
}

Result<> writeNewFile(const Path& file, std::string_view text) {
    if (isTaken(file)) {
        return refuseToOverwrite(file);
    }
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) {
        return cannotWrite(file.parent_path(), error.value());
    }
    TRY(replaceFile(file, text));
    if (text.starts_with("#!")) {
        using std::filesystem::perms;
        std::filesystem::permissions(file, perms::owner_exec | perms::group_exec | perms::others_exec,
                                     std::filesystem::perm_options::add, error);
    }
    return error ? Result<>(cannotWrite(file, error.value())) : Result<>();
}

bool isTaken(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

Refusal refuseToOverwrite(const Path& path) {
    return refuse(Subject::Project, Cause::Invalid,
                  fmt::format("{} exists already and is left as it is", path.string()),
                  "Move it away, or choose another name or folder.");
}

} // namespace contend
