#include "core/record/baseline.h"

#include "core/base/limits.h"
#include "core/record/stored_json.h"

#include <QRegularExpression>

namespace contend {
namespace {

constexpr std::string_view candidateSuffix = ".candidate";

Result<Path> baselineFile(const Path& manifestFolder, const std::string& name, bool approved) {
    static const QRegularExpression allowed(QRegularExpression::anchoredPattern("[A-Za-z0-9][A-Za-z0-9._-]*"));
    if (!allowed.match(qt(name)).hasMatch() || name.ends_with(candidateSuffix)) {
        return refuse(Subject::Baseline, Cause::Invalid, fmt::format("{} cannot be the name of a baseline", name),
                      "Use letters, digits, dots, dashes and underscores, and do not end it in .candidate.");
    }
    return manifestFolder / "baselines" / fmt::format("{}{}.json", name, approved ? "" : candidateSuffix);
}

Result<StoredBaseline> readBaseline(const Path& file) {
    const std::string text = TRY(readFile(file, limits::gibibyte));
    auto stored = refusingExceptions([&]() -> Result<StoredBaseline> {
        Baseline baseline{.schema = {}};
        decode(TRY(parseStored(text)), baseline);
        if (baseline.schema != baselineSchema) {
            throw std::invalid_argument(fmt::format("its schema is not {}", baselineSchema));
        }
        // The file's name decides, so that a copy under another name is a baseline of its own.
        const bool isCandidate = file.stem().extension() == candidateSuffix;
        baseline.name = isCandidate ? file.stem().stem() : file.stem();
        baseline.approved = baseline.approved && !isCandidate;
        return StoredBaseline{std::move(baseline), file};
    });
    if (!stored) {
        return refuse(Subject::Baseline, Cause::Invalid,
                      fmt::format("{} cannot be read as a baseline: {}", file.string(), stored.error().message));
    }
    return stored;
}

Result<StoredBaseline> writeBaseline(Baseline baseline, const Path& manifestFolder) {
    const Path file = TRY(baselineFile(manifestFolder, baseline.name, baseline.approved));
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) {
        return cannotWrite(file.parent_path(), error.value());
    }
    TRY(replaceFile(file, prettyJson(encode(baseline)) + "\n"));
    return StoredBaseline{std::move(baseline), file};
}

Refusal noSuchBaseline(const Path& manifestFolder, const std::string& what, const std::string& name) {
    Strings names;
    for (const StoredBaseline& stored : listBaselines(manifestFolder).value) {
        names.push_back(stored.file.stem());
    }
    return refuse(Subject::Baseline, Cause::Invalid,
                  fmt::format("no {} {} is in {}; found: {}", what, name, (manifestFolder / "baselines").string(),
                              joinSome(names)),
                  fmt::format("{} baseline capture --run latest --name {} makes a candidate.", programName(), name));
}

} // namespace

Result<Json> baselineForRun(const Path& manifestFolder, const std::string& name) {
    for (const bool approved : {true, false}) {
        if (const Path file = TRY(baselineFile(manifestFolder, name, approved)); isFile(file)) {
            return encode(TRY(readBaseline(file)).baseline);
        }
    }
    return noSuchBaseline(manifestFolder, "baseline", name);
}

Result<StoredBaseline> captureBaseline(const Run& run, const Path& manifestFolder, const std::string& name) {
    return writeBaseline(TRY(baselineOf(Grid(run), name)), manifestFolder);
}

Result<StoredBaseline> approveBaseline(const Path& manifestFolder, const std::string& name) {
    const Path candidate = TRY(baselineFile(manifestFolder, name, false));
    if (!isFile(candidate)) {
        return noSuchBaseline(manifestFolder, "candidate for baseline", name);
    }
    Baseline baseline = TRY(readBaseline(candidate)).baseline;
    baseline.approved = true;
    StoredBaseline approved = TRY(writeBaseline(std::move(baseline), manifestFolder));
    removeTree(candidate);
    return approved;
}

Loaded<std::vector<StoredBaseline>> listBaselines(const Path& manifestFolder) {
    Loaded<std::vector<StoredBaseline>> found;
    for (const Path& file : entriesOf(manifestFolder / "baselines")) {
        if (file.extension() != ".json") {
            continue;
        }
        if (auto stored = readBaseline(file)) {
            found.value.push_back(std::move(*stored));
        } else {
            stored.error().warning = true;
            found.diagnostics.push_back(std::move(stored.error()));
        }
    }
    return found;
}

} // namespace contend
