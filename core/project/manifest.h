#pragma once

#include "core/base/json_fields.h"
#include "core/project/command.h"
#include "core/project/project.h"

namespace contend {

enum class Parse { None, Json, Fields };

constexpr std::array<std::string_view, 3> namesOf(Parse /*tag*/) {
    return {"none", "json", "fields"};
}

/// One contender; a matrix has been expanded. Paths have `~/` expanded, but keep their placeholders and may be
/// relative.
struct Contender {
    std::string id;     ///< `zstd[level=1]`
    std::string family; ///< The id as the manifest has it: `zstd`.
    bool ours = false;
    Path folder; ///< Where its relative paths start.
    StringMap parameters;
    std::string revision; ///< Set on the `--against` copy of ours.

    std::string program; ///< Of a protocol contender.
    Strings args;
    std::optional<Command> command; ///< From `command` or `shell`. Neither is needed if each case brings one.

    Strings env;
    StringMap setEnv;
    std::string cwd;
    std::string stdinFile;
    std::vector<int> exitCodes{0};
    Parse parse = Parse::None;
    StringMap extract;
    std::optional<Command> build, setup, prepare, verify, cleanup, version;
    Strings artifacts;
    Span span;

    /// Lists of contenders in a suite may name one variant, or all of them by the family.
    [[nodiscard]] bool isNamed(std::string_view name) const {
        return name == id || name == family || name == declaredId();
    }

    /// The id without `@REV`.
    [[nodiscard]] std::string_view declaredId() const {
        return std::string_view(id).substr(0, revision.empty() ? id.size() : id.size() - revision.size() - 1);
    }

    /// All that can change a measurement.
    void fields(auto& io) {
        io("parameters", parameters);
        io("program", program);
        io("args", args);
        io("command", command);
        io("env", env);
        io("setEnv", setEnv);
        io("cwd", cwd);
        io("stdin", stdinFile);
        io("exitCodes", exitCodes);
        io("parse", parse);
        io("extract", extract);
        io("build", build);
        io("setup", setup);
        io("prepare", prepare);
        io("verify", verify);
        io("cleanup", cleanup);
    }
};

struct Corpus {
    std::string url;
    std::string license;
    bool publishable = true;
};

struct Manifest {
    Path file;
    std::string appId;
    std::map<std::string, Path> suites; ///< Absolute.
    std::vector<Contender> contenders;  ///< Sorted by family; variants in the order of their matrix.
    std::map<std::string, Command> tools;
    std::map<std::string, Corpus> corpora;

    [[nodiscard]] Path folder() const { return file.parent_path(); }
};

Loaded<Manifest> parseManifest(std::string_view text, const Project& project);
Loaded<Manifest> loadManifest(const Project& project);

/// The id of the suite that is meant; `named` may be empty where there is only one.
Result<std::string> chooseSuite(const Manifest& manifest, const std::string& named);

/// A placeholder in a contender's keys, with the key that holds it: `command`, `verify`, `cwd`.
struct PlaceholderUse {
    std::string name;
    std::string key;
};

/// With `replacement`, a case's own command takes the place of the contender's.
std::vector<PlaceholderUse> placeholdersOf(const Contender& contender, const Command* replacement = nullptr);

} // namespace contend
