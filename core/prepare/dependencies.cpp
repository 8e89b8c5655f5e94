#include "core/prepare/dependencies.h"

#include "core/base/digest.h"
#include "core/judge/secrets.h"
#include "core/prepare/corpus.h"
#include "core/prepare/named_files.h"

namespace contend {
namespace {

std::string shortDigest(const Json& value) {
    return sha256(compactJson(value)).substr(0, 20);
}

Json assertionsJson(const std::vector<Assertion>& assertions) {
    Json list = Json::array();
    for (const Assertion& assertion : assertions) {
        list.push_back(Json::array({assertion.toJson(), assertion.contenders}));
    }
    return list;
}

std::string suiteWideDigest(const Plan& plan) {
    Json pointers = Json::array();
    std::ranges::transform(plan.suite.metrics, std::back_inserter(pointers), &SuiteMetric::pointer);
    return shortDigest(Json::array({plan.suite.version, encode(plan.repetitions), plan.warmup, plan.suite.variables,
                                    assertionsJson(plan.suite.assertions), encode(plan.metrics()), pointers}));
}

/// Hashes each file once. Its keys are relative, so that a project may move.
class FileDigests {
public:
    FileDigests(const Plan& plan, const std::vector<Home>& homes, const Cancelled& cancelled)
        : m_base(plan.manifest.folder()), m_work(homes.front().folder.parent_path().parent_path() / ""),
          m_cancelled(cancelled) {}

    Result<> add(StringMap& parts, const Path& path) {
        if (!m_digests.contains(path)) {
            m_digests[path] = TRY(digest(path));
        }
        const bool near = path.native().starts_with(m_base.native());
        parts["file " + (near ? path.lexically_relative(m_base) : path).string()] = m_digests[path];
        return {};
    }

    /// For a word that may or may not name a file.
    Result<> addIfFile(StringMap& parts, const Path& path) {
        if (path.native().starts_with(m_work.native()) || !(m_digests.contains(path) || isFile(path))) {
            return {};
        }
        const Result<> added = add(parts, path);
        return added || added.error().cause != Cause::Interrupted ? Result<>() : added;
    }

private:
    Result<std::string> digest(const Path& path) {
        Digest digest;
        if (isFolder(path)) {
            for (const Path& entry : entriesOf(path)) {
                std::error_code error;
                const Path target = std::filesystem::read_symlink(entry, error);
                digest.add(entry.filename().string() +
                           (error || isFile(entry) ? TRY(this->digest(entry)) : target.string()));
            }
        } else {
            TRY(TRY(File::openToRead(path)).forEachChunk([&](std::string_view bytes) -> Result<> {
                digest.add(bytes);
                return m_cancelled() ? interrupted() : Result<>();
            }));
        }
        return digest.finish().substr(0, 32);
    }

    Path m_base;
    Path m_work;
    const Cancelled& m_cancelled;
    std::map<Path, std::string> m_digests;
};

/// Of all declared contenders, so that the inputs of a case do not depend on who was selected.
void addCasePlaceholders(std::set<std::string>& names, const Plan& plan, const Case* item) {
    for (const Contender& contender : plan.manifest.contenders) {
        const Command* own = item != nullptr ? item->commandFor(contender) : nullptr;
        if (item == nullptr || own != nullptr) {
            for (const PlaceholderUse& use : placeholdersOf(contender, own)) {
                if (use.name.starts_with("input.") || use.name.starts_with("matrix.")) {
                    names.insert(use.name);
                }
            }
        }
    }
}

Result<StringMap> inputFiles(const Plan& plan, const Case& item, std::set<std::string> names, FileDigests& files) {
    StringMap parts;
    for (const Path& file : item.files) {
        if (Result<> added = files.add(parts, file); !added) {
            added.error().subject = Subject::Suite;
            added.error().hint = fmt::format("Case {} names it as an input.", item.id);
            return Refusal(added.error());
        }
    }
    addCasePlaceholders(names, plan, &item);
    // Without the variables, whose values must not be stored as the name of a file.
    const Json input = names.empty() ? Json() : item.filledInput({});
    const Contender nobody;
    for (const std::string& name : names) {
        if (const auto value = Scope{plan, nobody, nullptr, &item, &input}.value(name)) {
            TRY(files.addIfFile(parts, resolvePath(plan.manifest.folder(), *value)));
        }
    }
    return parts;
}

/// Only their code, since hooks often write to the other files that they name.
Result<> addHookCode(StringMap& parts, const Scope& scope, FileDigests& files) {
    for (const auto* hook : {&scope.contender.prepare, &scope.contender.verify, &scope.contender.cleanup}) {
        for (const NamedFile& file : *hook ? namedFiles(scope, &**hook) : std::vector<NamedFile>()) {
            TRY(file.isCode ? files.addIfFile(parts, file.path) : Result<>());
        }
    }
    return {};
}

} // namespace

std::string taskDigest(const Plan& plan, const Case& item) {
    std::map<std::string, Command> commands = item.commands;
    if (!plan.contenders.back().revision.empty()) {
        commands.erase(plan.contenders.back().id);
    }
    return shortDigest(Json::array({item.instruction, item.input, encode(item.parameters), encode(commands),
                                    encode(item.timeoutSeconds ? item.timeoutSeconds : plan.suite.timeoutSeconds)}));
}

Result<Dependencies> hashDependencies(const Plan& plan, const std::vector<Home>& homes, const std::string& salt,
                                      RunHead& head, const Cancelled& cancelled) {
    Dependencies all{.suiteWide = suiteWideDigest(plan)};
    FileDigests files(plan, homes, cancelled);
    const auto addNamed = [&](StringMap& parts, std::size_t contender, const Case* item) -> Result<> {
        for (const NamedFile& file : namedFiles({plan, plan.contenders[contender], &homes[contender], item})) {
            TRY(files.addIfFile(parts, file.path));
        }
        return {};
    };
    for (std::size_t index = 0; index < plan.contenders.size(); ++index) {
        if (const Contender& contender = plan.contenders[index]; contender.revision.empty()) {
            Json definition = encode(contender);
            definition["program"] = Path(contender.program).lexically_proximate(contender.folder).string();
            all.contenders[contender.id]["definition"] = saltedDigest(salt, compactJson(definition)).substr(0, 20);
            TRY(addNamed(all.contenders[contender.id], index, nullptr));
            TRY(addHookCode(all.contenders[contender.id], {plan, contender, &homes[index]}, files));
        }
    }
    std::set<std::string> placeholders;
    addCasePlaceholders(placeholders, plan, nullptr);
    Strings inputs;
    for (std::size_t index = 0; index < plan.cases.size(); ++index) {
        const Case& item = plan.cases[index];
        StringMap parts = TRY(inputFiles(plan, item, placeholders, files));
        if (!parts.empty()) {
            Json contents = Json::array();
            std::ranges::transform(parts, std::back_inserter(contents), &StringMap::value_type::second);
            inputs.push_back(head.cases[index].inputs = shortDigest(contents));
        }
        for (std::size_t contender = 0; contender < plan.contenders.size(); ++contender) {
            if (item.commandFor(plan.contenders[contender]) != nullptr) {
                TRY(addNamed(parts, contender, &item));
            }
        }
        parts["task"] = taskDigest(plan, item);
        parts["checks"] = shortDigest(Json::array({assertionsJson(item.assertions), head.cases[index].unsupported}));
        all.cases[item.id] = std::move(parts);
    }
    head.fingerprint.erase("inputs");
    if (!inputs.empty()) {
        head.fingerprint["inputs"] = shortDigest(inputs);
    }
    for (const std::string& name : plan.declaredVariables()) {
        all.variables[name] = saltedDigest(salt, plan.environment.at(name));
    }
    const std::set<std::string> corpora = corporaUsed(plan);
    StringMap pins = corpora.empty() ? StringMap() : TRY(pinnedCommits(plan.manifest));
    for (const std::string& id : corpora) {
        all.corpora[id] = pins[id];
    }
    return all;
}

Changes findChanges(const Plan& plan, const JournalHeader& before, const Dependencies& now) {
    const Dependencies& old = before.dependencies;
    Changes changes;
    const auto affect = [&](std::string what, const std::function<bool(const Contender&)>& involves) {
        changes.what.push_back(std::move(what));
        for (const Case& item : plan.cases) {
            if (std::ranges::any_of(plan.entrants(item),
                                    [&](std::size_t one) { return involves(plan.contenders[one]); })) {
                changes.cases.insert(item.id);
            }
        }
    };
    const auto everyone = [](const Contender& /*contender*/) { return true; };
    if (old.suiteWide != now.suiteWide) {
        affect("the settings of the suite", everyone);
    } else if (before.head.suite.hash != plan.suite.hash) {
        changes.what.emplace_back("the suite");
    }
    for (const auto& [id, parts] : now.cases) {
        const auto found = old.cases.find(id);
        for (const std::string& key : found == old.cases.end() ? Strings{"new"} : differingKeys(found->second, parts)) {
            changes.what.push_back(fmt::format("case {} ({})", id, key));
            changes.cases.insert(id);
        }
    }
    for (const auto& [id, parts] : old.cases) {
        if (!now.cases.contains(id)) {
            changes.what.push_back(fmt::format("case {} (gone)", id));
        }
    }
    for (const auto& [id, parts] : old.contenders) {
        for (const std::string& key :
             now.contenders.contains(id) ? differingKeys(parts, now.contenders.at(id)) : Strings()) {
            affect(fmt::format("contender {} ({})", id, key),
                   [&id = id](const Contender& one) { return one.id == id; });
            changes.needsBuild = true;
        }
    }
    for (const std::string& name : differingKeys(old.variables, now.variables)) {
        const bool ofSuite = std::ranges::count(plan.suite.variables, name, &StringMap::value_type::second) > 0;
        if (!contains(plan.request.acceptChanged, name)) {
            affect("variable " + name, [&](const Contender& one) { return ofSuite || contains(one.env, name); });
        }
    }
    for (const std::string& id : differingKeys(old.corpora, now.corpora)) {
        affect("corpus " + id, everyone);
        changes.needsBuild = true;
    }
    return changes;
}

} // namespace contend
