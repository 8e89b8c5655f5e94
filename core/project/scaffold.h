#pragma once

#include "core/base/json_fields.h"
#include "core/project/project.h"

namespace contend {

struct Example {
    std::string name;
    const char* summary; ///< Translatable in the context `Examples`.
};

const std::vector<Example>& bundledExamples();

/// What was written. Nothing is ever overwritten, and a refusal leaves nothing behind.
struct Scaffolded {
    Project project;
    std::vector<Path> files; ///< The main one first: the manifest of a project, a suite's file, a contender's program.
    Strings nextSteps;       ///< What is left for the user to do, as sentences.
};

/// Writes a project that runs as it is into `folder`, which is made if need be: a bundled example, or with no name a
/// starter with one suite and two contenders.
Result<Scaffolded> initProject(const Path& folder, const std::string& example = {});

/// Writes `suites/<id>.json` and declares it in the manifest on disk.
Result<Scaffolded> authorSuite(const Project& project, const std::string& id);

enum class Language { Sh, Python, Node };

constexpr std::array<std::string_view, 3> namesOf(Language /*tag*/) {
    return {"sh", "python", "node"};
}

struct ContenderDraft {
    std::string id;
    std::string suite; ///< May be empty where there is only one.
    bool ours = false;
    Language language = Language::Sh;
};

/// Writes a protocol contender into `contenders/` and declares it in the manifest on disk. It answers the starter's
/// case and fails every other, saying what to fill in. No suite that was accepted becomes refused.
Result<Scaffolded> authorContender(const Project& project, const ContenderDraft& draft);

} // namespace contend
