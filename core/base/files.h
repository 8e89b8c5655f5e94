#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <functional>

namespace contend {

using Path = std::filesystem::path;
/// Takes a long text piece by piece.
using Sink = std::function<Result<>(std::string_view)>;

/// An errno value in the words of probierz: `No such file or directory (os error 2)`.
std::string systemError(int number);
/// A refusal for a failed write. A full disk has a cause of its own, since the run can be resumed.
Refusal cannotWrite(const Path& path, int number);

/// An open file whose writes reach the kernel at once, so that they outlive a kill.
class File {
public:
    File() = default;
    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    ~File();

    static Result<File> openToRead(const Path& path);
    /// Creates the file with mode 0600 if it is missing.
    static Result<File> openToAppend(const Path& path);

    [[nodiscard]] bool isOpen() const { return m_descriptor >= 0; }

    [[nodiscard]] const Path& path() const { return m_path; }

    [[nodiscard]] std::size_t size() const;
    /// Fewer bytes come back only at the end of the file.
    [[nodiscard]] Result<std::string> read(std::size_t offset, std::size_t count, std::size_t spareCapacity = 0) const;
    Result<> forEachChunk(const Sink& take) const;

    Result<> append(std::string_view bytes);
    Result<> truncate(std::size_t size);
    Result<> sync();

    /// The lock ends when the file is closed or the process dies.
    bool tryLock();
    [[nodiscard]] bool isLockedElsewhere() const;

private:
    File(int descriptor, Path path) : m_descriptor(descriptor), m_path(std::move(path)) {}

    int m_descriptor = -1;
    Path m_path;
};

/// Refuses a file of more than `limit` bytes without reading it.
Result<std::string> readFile(const Path& path, std::size_t limit);
/// What a small system file holds, trimmed; empty where it is missing.
std::string readSystemFile(const Path& path);

/// Replaces a user's file atomically, through a link if it is one, and keeps its mode.
Result<> replaceFile(const Path& path, const std::function<Result<>(const Sink&)>& write);
Result<> replaceFile(const Path& path, std::string_view bytes);
/// Creates the folder and its missing parents with mode 0700.
Result<> makePrivateFolder(const Path& folder);
/// Removes a folder of our own with all that it holds, if it can.
void removeTree(const Path& path);

bool isFile(const Path& path);
bool isFolder(const Path& path);
/// The entries of a folder, sorted; none where it cannot be read.
std::vector<Path> entriesOf(const Path& folder);
/// The size of a file, or of all files below a folder.
std::optional<std::size_t> treeBytes(const Path& path);

std::string expandHome(const std::string& text);
/// `path` as seen from `base`.
Path resolvePath(const Path& base, const Path& path);
bool isInside(const Path& path, const Path& folder);

} // namespace contend
