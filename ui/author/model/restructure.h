#pragma once

#include "ui/author/model/workspace.h"

namespace contend::ui {

/// A value in one of the files. The empty path is the file itself.
struct Location {
    SourceFile* file = nullptr;
    NodePath path;

    bool operator==(const Location&) const = default;
};

/// As the text has them now, which the last review may not have seen.
std::vector<Member> currentMembers(SourceFile& file);

// What the outline does to a case, a contender or a suite. Each answers with the place to show afterwards.

Result<Location> addCase(SourceFile& suite);
/// One that runs an ordinary command, which is still to be typed.
Result<Location> addContender(SourceFile& manifest);
/// The copy of a suite is a new file, which is written with the next save.
Result<Location> duplicateEntry(Workspace& workspace, const Location& entry);
/// The suites follow wherever they name it.
Result<Location> renameEntry(Workspace& workspace, const Location& entry, const std::string& id);
/// A suite is only taken out of the manifest; its file stays.
Result<Location> removeEntry(Workspace& workspace, const Location& entry);

Change setting(NodePath path, Json value);
Change appending(NodePath list, Json value);
Change removing(NodePath path);
Change renaming(NodePath path, std::string key);

/// `stem`, else `stem-2`, `stem-3` and so on.
std::string freeName(const std::string& stem, const std::function<bool(const std::string&)>& isTaken);

} // namespace contend::ui
