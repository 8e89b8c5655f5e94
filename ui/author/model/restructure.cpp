#include "ui/author/model/restructure.h"

#include "core/schema/completion.h"
#include "ui/author/model/mentions.h"

namespace contend::ui {
namespace {

NodePath declarationOf(const std::string& suiteId) {
    return {"benchmark", "suites", suiteId};
}

std::string freeMemberId(const std::vector<Member>& members, const std::string& stem) {
    std::set<std::string_view> ids;
    for (const Member& member : members) {
        ids.insert(member.id);
    }
    return freeName(stem, [&](const std::string& id) { return ids.contains(id); });
}

Result<Location> duplicateSuite(Workspace& workspace, SourceFile& suite) {
    const auto pathOf = [&](const std::string& id) { return suite.path().parent_path() / (id + ".json"); };
    const std::string id = freeName(suite.suiteId(), [&](const std::string& name) {
        return workspace.suite(name) != nullptr || isFile(pathOf(name));
    });
    const std::string text = withEdit(suite.text(), TRY(setValue(suite.source(), {"id"}, id)));
    const Path declared = pathOf(id).lexically_proximate(workspace.project().folder());
    TRY(workspace.manifest()->change({setting(declarationOf(id), declared.string())}));
    SourceFile* copy = workspace.addSuite(id, pathOf(id));
    copy->apply({{}, text});
    return Location{copy};
}

Result<Location> renameSuite(Workspace& workspace, SourceFile& suite, const std::string& id) {
    // Tried first, so that a suite that cannot take its new id keeps its declaration too.
    const TextEdit edit = TRY(setValue(suite.source(), {"id"}, id));
    TRY(workspace.manifest()->change({renaming(declarationOf(suite.suiteId()), id)}));
    suite.apply(edit);
    return Location{&suite};
}

Result<Location> renameContender(Workspace& workspace, const NodePath& path, const std::string& id) {
    const Change mentions =
        renamingMentions(Named::Contender, currentMembers(*workspace.manifest()), path.back().key, id);
    TRY(workspace.manifest()->change({renaming(path, id)}));
    for (SourceFile* suite : std::span(workspace.files()).subspan(1)) {
        // A suite that cannot be read stays as it is, and reports the old id once it can.
        static_cast<void>(suite->change({mentions}));
    }
    return Location{workspace.manifest(), parentOf(path) / id};
}

Result<Location> renameCase(SourceFile& suite, const NodePath& path, const std::string& id) {
    const std::vector<Member> members = currentMembers(suite);
    const auto old = std::ranges::find(members, path.back(), &Member::step);
    std::vector<Change> changes{setting(path / "id", id)};
    // Where two cases share an id, the presets go on meaning the other.
    if (old != members.end() && std::ranges::count(members, old->id, &Member::id) == 1) {
        changes.push_back(renamingMentions(Named::Case, members, old->id, id));
    }
    TRY(suite.change(changes));
    return Location{&suite, path};
}

} // namespace

std::vector<Member> currentMembers(SourceFile& file) {
    return file.isReviewed() ? file.review()->members : makeReview(file.text(), file.syntax(), {}, {}).members;
}

Change setting(NodePath path, Json value) {
    return [path = std::move(path), value = std::move(value)](SourceText text) { return setValue(text, path, value); };
}

Change appending(NodePath list, Json value) {
    return
        [list = std::move(list), value = std::move(value)](SourceText text) { return appendValue(text, list, value); };
}

Change removing(NodePath path) {
    return [path = std::move(path)](SourceText text) { return removeValue(text, path); };
}

Change renaming(NodePath path, std::string key) {
    return [path = std::move(path), key = std::move(key)](SourceText text) { return renameKey(text, path, key); };
}

std::string freeName(const std::string& stem, const std::function<bool(const std::string&)>& isTaken) {
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number) {
        name = fmt::format("{}-{}", stem, number);
    }
    return name;
}

Result<Location> addCase(SourceFile& suite) {
    const std::vector<Member> members = currentMembers(suite);
    const NodePath path = membersPath(Syntax::Json) / members.size();
    Json fresh = starterValue(*placeOf(suite.shape(), path).shape);
    fresh["id"] = freeMemberId(members, "new-case");
    fresh["input"] = Json::object();
    fresh["assertions"] = Json::array();
    TRY(suite.change({appending(parentOf(path), fresh)}));
    return Location{&suite, path};
}

Result<Location> addContender(SourceFile& manifest) {
    const std::vector<Member> members = currentMembers(manifest);
    const NodePath path = membersPath(Syntax::Yaml) / freeMemberId(members, members.empty() ? "ours" : "rival");
    TRY(manifest.change(
        {setting(path, members.empty() ? Json{{"ours", true}, {"command", ""}} : Json{{"command", ""}})}));
    return Location{&manifest, path};
}

Result<Location> duplicateEntry(Workspace& workspace, const Location& entry) {
    SourceFile& file = *entry.file;
    if (entry.path.empty()) {
        return duplicateSuite(workspace, file);
    }
    const std::vector<Member> members = currentMembers(file);
    const auto original = std::ranges::find(members, entry.path.back(), &Member::step);
    const std::string id = freeMemberId(members, original != members.end() ? original->id : "copy");
    const std::optional<std::size_t> index = entry.path.back().index;
    const NodePath copy = parentOf(entry.path) / (index ? PathStep(*index + 1) : PathStep(id));
    std::vector<Change> changes{[&](SourceText text) { return duplicateValue(text, entry.path, id); }};
    if (index) {
        changes.push_back(setting(copy / "id", id));
    } else if (original != members.end() && original->ours) {
        changes.push_back(removing(copy / "ours"));
    }
    TRY(file.change(changes));
    return Location{&file, copy};
}

Result<Location> renameEntry(Workspace& workspace, const Location& entry, const std::string& id) {
    if (!entry.file->isSuite()) {
        return renameContender(workspace, entry.path, id);
    }
    return entry.path.empty() ? renameSuite(workspace, *entry.file, id) : renameCase(*entry.file, entry.path, id);
}

Result<Location> removeEntry(Workspace& workspace, const Location& entry) {
    if (entry.path.empty()) {
        TRY(workspace.manifest()->change({removing(declarationOf(entry.file->suiteId()))}));
        return Location{workspace.manifest()};
    }
    const std::vector<Member> members = currentMembers(*entry.file);
    TRY(entry.file->change({removing(entry.path)}));
    const auto gone = std::ranges::find(members, entry.path.back(), &Member::step);
    if (gone == members.end() || members.size() == 1) {
        return Location{entry.file};
    }
    // In a list, the next item has moved into the place of the one that is gone.
    const auto neighbour = gone + 1 == members.end() ? gone - 1 : gone + (gone->step.index ? 0 : 1);
    return Location{entry.file, parentOf(entry.path) / neighbour->step};
}

} // namespace contend::ui
