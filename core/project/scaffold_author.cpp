#include "core/base/limits.h"
#include "core/project/placeholder_rules.h"
#include "core/project/scaffold.h"
#include "core/project/scaffold_files.h"
#include "core/project/suite.h"
#include "core/syntax/edit.h"
#include "core/syntax/json_reader.h"

namespace contend {
namespace {

struct Declaration {
    std::string kind; ///< `suite` or `contender`
    std::string id;
    Json value;
    std::string file; ///< From the manifest's folder.
    std::string text;
};

Result<Scaffolded> declare(const Project& project, const Declaration& declaration) {
    const Subject subject = declaration.kind == "suite" ? Subject::Suite : Subject::Contender;
    if (!isPlainId(declaration.id)) {
        return refuse(subject, Cause::Invalid, notPlainId("the " + declaration.kind + " id", declaration.id));
    }
    const std::string before = TRY(readFile(project.manifestFile, limits::manifestBytes));
    const std::string section = declaration.kind + "s";
    if (parseDocument(before, Syntax::Yaml).value_or(Node())["benchmark"][section].find(declaration.id) != nullptr) {
        return refuse(subject, Cause::Invalid,
                      fmt::format("{} {} is declared already in {}; choose another id", declaration.kind,
                                  declaration.id, project.manifestFile.string()));
    }
    const Result<TextEdit> edit =
        setValue({before, Syntax::Yaml}, {"benchmark", section, declaration.id}, declaration.value);
    if (!edit) {
        Diagnostics refusal{edit.error()};
        locate(refusal, Subject::Manifest, project.manifestFile, before);
        return Refusal(refusal[0]);
    }
    const Path file = project.folder() / declaration.file;
    TRY(writeNewFile(file, declaration.text));
    if (const Result<> declared = replaceFile(project.manifestFile, withEdit(before, *edit)); !declared) {
        removeTree(file);
        return Refusal(declared.error());
    }
    return Scaffolded{project, {file, project.manifestFile}};
}

/// The first case of an accepted suite, with the settings that it needs. Only that is known to suit the commands.
std::optional<Json> excerptOfASuite(const Manifest& manifest) {
    for (const auto& [id, file] : manifest.suites) {
        const std::string text = readFile(file, limits::suiteBytes).value_or("");
        if (parseSuite(text, id, manifest).accepted()) {
            Json suite = *parseJson(text);
            suite["cases"].erase(suite["cases"].begin() + 1, suite["cases"].end());
            suite.erase("gates");
            suite.erase("presets");
            suite["version"] = "1";
            return suite;
        }
    }
    return std::nullopt;
}

/// The template, with a key for each input that a command reads and a check that a command's answer can pass.
Json adaptedToCommands(Json suite, const Manifest& manifest) {
    Json& drafted = suite["cases"][0];
    Strings programs;
    Strings commands;
    for (const Contender& contender : manifest.contenders) {
        (contender.program.empty() ? commands : programs).push_back(contender.id);
        for (const PlaceholderUse& use : placeholdersOf(contender)) {
            if (const auto key = keyIn("input", use.name)) {
                drafted["input"].emplace(*key, manifest.file.filename().string());
            }
        }
    }
    Json& assertions = drafted["assertions"];
    assertions[0]["contenders"] = programs;
    assertions.push_back({{"pointer", "/exitCode"}, {"equals", 0}, {"contenders", commands}});
    if (programs.empty()) {
        assertions.erase(0);
        assertions[0].erase("contenders");
    }
    return suite;
}

std::string draftOfSuite(const std::string& id, const Manifest& manifest) {
    if (std::ranges::none_of(manifest.contenders, &std::string::empty, &Contender::program)) {
        return bundledText("scaffolds/suite.json", {{"SUITE", id}});
    }
    std::optional<Json> suite = excerptOfASuite(manifest);
    if (!suite) {
        suite = adaptedToCommands(*parseJson(bundledText("scaffolds/suite.json")), manifest);
    }
    (*suite)["id"] = id;
    return prettyJson(*suite) + "\n";
}

/// For a comment of one line, in any language.
std::string pointersOf(const Suite& suite) {
    Strings pointers;
    const auto take = [&](const std::vector<Assertion>& assertions) {
        for (const Assertion& assertion : assertions) {
            const std::string quoted = Json(assertion.pointer).dump(-1, ' ', true);
            if (pointers.size() < 8 && assertion.contenders.empty() && !contains(pointers, quoted)) {
                pointers.push_back(quoted);
            }
        }
    };
    take(suite.assertions);
    for (const Case& one : suite.cases) {
        take(one.assertions);
    }
    return joinSome(pointers);
}

/// Whether a suite that is accepted now would have no assertion for a new protocol contender.
bool needsVerify(const Manifest& manifest, const std::string& id) {
    Manifest grown = manifest;
    grown.contenders.push_back({.id = id, .family = id, .program = id});
    Manifest verified = grown;
    verified.contenders.back().verify = Command();
    return std::ranges::any_of(keysOf(manifest.suites), [&](const std::string& suite) {
        return !loadSuite(suite, grown).accepted() && loadSuite(suite, verified).accepted();
    });
}

} // namespace

Result<Scaffolded> authorSuite(const Project& project, const std::string& id) {
    const std::string file = fmt::format("suites/{}.json", id);
    return declare(project, {"suite", id, file, file, draftOfSuite(id, loadManifest(project).value)});
}

Result<Scaffolded> authorContender(const Project& project, const ContenderDraft& draft) {
    Loaded<Manifest> manifest = loadManifest(project);
    // Having no contender yet is a refusal too, and the one that this mends.
    if (manifest.value.suites.empty()) {
        TRY(Loaded(manifest).accepted());
    }
    const Suite suite = loadSuite(TRY(chooseSuite(manifest.value, draft.suite)), manifest.value).value;
    const auto ours = std::ranges::find(manifest.value.contenders, true, &Contender::ours);
    if (draft.ours && ours != manifest.value.contenders.end() && ours->family != draft.id) {
        return refuse(Subject::Contender, Cause::Invalid,
                      fmt::format("contender {} is ours already, and only one can be", ours->family),
                      "Add the new one as a rival, or first take ours: true out of the manifest.");
    }
    const char* extension = std::array{"sh", "py", "mjs"}.at(static_cast<std::size_t>(draft.language));
    const std::string file = fmt::format("contenders/{}.{}", draft.id, extension);
    Json value{{"ours", true}, {"program", file}, {"env", Json::array({"PATH"})}};
    if (!draft.ours) {
        value.erase("ours");
    }
    Strings nextSteps{fmt::format("Put the real work into {}.", file)};
    if (needsVerify(manifest.value, draft.id)) {
        // One that passed would let a contender that does nothing win.
        value["verify"] = {{"shell", "echo Replace this verify hook with a check of the answer.; exit 1"}};
        nextSteps.emplace_back("Replace its verify hook in the manifest: some cases have no assertion for it.");
    }
    if (!suite.contenders.empty() && !contains(suite.contenders, draft.id)) {
        nextSteps.push_back(
            fmt::format("Add {} to the contenders of {}, which leave it out.", draft.id, suite.file.string()));
    }
    const std::string text = bundledText(fmt::format("scaffolds/contender.{}", extension),
                                         {{"SUITE", plainIdFrom(suite.id)}, {"POINTERS", pointersOf(suite)}});
    Scaffolded written = TRY(declare(project, {"contender", draft.id, value, file, text}));
    written.nextSteps = std::move(nextSteps);
    return written;
}

} // namespace contend
