#include "core/record/baseline.h"

#include "core/analyse/json_writer.h"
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

/// A figure that was lost in a merge must not be taken for zero.
void checkMedians(const BaselineCase& stored) {
    for (const auto& [contender, medians] : stored.contenders) {
        for (const auto& [metric, each] : medians) {
            const bool ordered = each.low <= each.median && each.median <= each.high;
            if (!ordered || each.samples == 0) {
                throw std::invalid_argument(fmt::format("{} of {} in case {} needs low ≤ median ≤ high, and samples",
                                                        metric, contender, stored.id));
            }
        }
    }
}

Result<StoredBaseline> readBaseline(const Path& file) {
    const std::string text = TRY(readFile(file, limits::gibibyte));
    auto stored = refusingExceptions([&]() -> Result<StoredBaseline> {
        Baseline baseline{.schema = {}};
        const auto addCase = [&](const Json& item) {
            decode(item, baseline.cases.emplace_back());
            checkMedians(baseline.cases.back());
        };
        decode(TRY(parseStored(text, limits::nesting, {"cases", addCase})), baseline);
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
        return refuse(
            Subject::Baseline, Cause::Invalid,
            fmt::format("{} cannot be read as a baseline: {}", file.string(), messageWithPlace(stored.error(), text)));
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
    // The cases are written one by one: as one tree they would take six times their own memory.
    std::vector<BaselineCase> cases = std::exchange(baseline.cases, {});
    Json front = encode(baseline);
    front.erase("cases");
    baseline.cases = std::move(cases);
    TRY(replaceFile(file, [&](const Sink& sink) {
        return JsonWriter::write(sink, JsonWriter::Layout::Indented, [&](JsonWriter& out) {
            out.object([&] {
                out.members(front);
                out["cases"].array(baseline.cases, [&](const BaselineCase& each) { out.json(encode(each)); });
            });
        });
    }));
    return StoredBaseline{std::move(baseline), file};
}

std::vector<Path> baselineFiles(const Path& manifestFolder) {
    std::vector<Path> files = entriesOf(manifestFolder / "baselines");
    std::erase_if(files, [](const Path& file) { return file.extension() != ".json"; });
    return files;
}

std::string howToCapture(const std::string& name) {
    return fmt::format("{} baseline capture --run latest --name {} makes a candidate.", programName(), name);
}

Refusal noSuchBaseline(const Path& manifestFolder, const std::string& what, const std::string& name) {
    Strings names;
    for (const Path& file : baselineFiles(manifestFolder)) {
        names.push_back(file.stem());
    }
    return refuse(Subject::Baseline, Cause::Invalid,
                  fmt::format("no {} {} is in {}; found: {}", what, name, (manifestFolder / "baselines").string(),
                              joinSome(names)),
                  howToCapture(name));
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
    // A candidate that was only renamed still says that it is not approved.
    const Path file = isFile(candidate) ? candidate : TRY(baselineFile(manifestFolder, name, true));
    if (!isFile(file)) {
        return noSuchBaseline(manifestFolder, "candidate for baseline", name);
    }
    Baseline baseline = TRY(readBaseline(file)).baseline;
    if (baseline.approved) {
        return refuse(
            Subject::Baseline, Cause::Invalid,
            fmt::format("baseline {} is already approved, from run {}, and has no new candidate", name, baseline.runId),
            howToCapture(name));
    }
    baseline.approved = true;
    StoredBaseline approved = TRY(writeBaseline(std::move(baseline), manifestFolder));
    removeTree(candidate);
    return approved;
}

Loaded<std::vector<StoredBaseline>> listBaselines(const Path& manifestFolder) {
    Loaded<std::vector<StoredBaseline>> found;
    for (const Path& file : baselineFiles(manifestFolder)) {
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
