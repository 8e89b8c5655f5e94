#include "core/base/files.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDir>
#include <QSaveFile>
#include <algorithm>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace contend {
namespace {

Refusal cannotRead(const Path& path, const std::string& why) {
    return Refusal(
        Diagnostic{.subject = Subject::Store, .message = fmt::format("cannot be read ({})", why), .file = path});
}

} // namespace

std::string systemError(int number) {
    return fmt::format("{} (os error {})", std::generic_category().message(number), number);
}

Refusal cannotWrite(const Path& path, int number) {
    const bool full = number == ENOSPC || number == EDQUOT || number == EFBIG;
    return refuse(Subject::Store, full ? Cause::DiskFull : Cause::Prerequisite,
                  fmt::format("{} cannot be written ({}){}", path.string(), systemError(number),
                              full ? "; free some disk space" : ""));
}

File::File(File&& other) noexcept
    : m_descriptor(std::exchange(other.m_descriptor, -1)), m_path(std::move(other.m_path)) {}

File& File::operator=(File&& other) noexcept {
    std::swap(m_descriptor, other.m_descriptor);
    std::swap(m_path, other.m_path);
    return *this;
}

File::~File() {
    if (isOpen()) {
        ::close(m_descriptor);
    }
}

Result<File> File::openToRead(const Path& path) {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    File file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK), path);
    struct stat status{};
    if (!file.isOpen() || ::fstat(file.m_descriptor, &status) != 0) {
        return cannotRead(path, systemError(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return cannotRead(path, "it is not a regular file");
    }
    return file;
}

Result<File> File::openToAppend(const Path& path) {
    const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (descriptor < 0) {
        return cannotWrite(path, errno);
    }
    return File(descriptor, path);
}

std::size_t File::size() const {
    struct stat status{};
    return ::fstat(m_descriptor, &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
}

Result<std::string> File::read(std::size_t offset, std::size_t count, std::size_t spareCapacity) const {
    std::string bytes;
    bytes.reserve(count + spareCapacity);
    bytes.resize(count);
    std::size_t done = 0;
    while (done < count) {
        const ssize_t got = ::pread(m_descriptor, bytes.data() + done, count - done, static_cast<off_t>(offset + done));
        if (got == 0) {
            break;
        }
        if (got < 0 && errno != EINTR) {
            return cannotRead(m_path, systemError(errno));
        }
        done += static_cast<std::size_t>(std::max<ssize_t>(got, 0));
    }
    bytes.resize(done);
    return bytes;
}

Result<> File::forEachChunk(const Sink& take) const {
    constexpr std::size_t chunk = 96 * limits::kibibyte;
    for (std::size_t offset = 0, end = size(); offset < end; offset += chunk) {
        TRY(take(TRY(read(offset, std::min(chunk, end - offset)))));
    }
    return {};
}

Result<> File::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(m_descriptor, bytes.begin(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return cannotWrite(m_path, errno);
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return {};
}

Result<> File::truncate(std::size_t size) {
    return ::ftruncate(m_descriptor, static_cast<off_t>(size)) == 0 ? Result<>() : cannotWrite(m_path, errno);
}

Result<> File::sync() {
    return ::fdatasync(m_descriptor) == 0 ? Result<>() : cannotWrite(m_path, errno);
}

bool File::tryLock() {
    struct flock lock{.l_type = F_WRLCK};
    // Some cluster file systems have no locks at all; only a lock that is held is a reason to stop.
    return ::fcntl(m_descriptor, F_OFD_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool File::isLockedElsewhere() const {
    struct flock lock{.l_type = F_RDLCK};
    return ::fcntl(m_descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

Result<std::string> readFile(const Path& path, std::size_t limit) {
    const File file = TRY(File::openToRead(path));
    if (file.size() > limit) {
        return cannotRead(path, fmt::format("it is larger than the limit of {} MiB", limit / limits::mebibyte));
    }
    return file.read(0, file.size());
}

std::string readSystemFile(const Path& path) {
    const auto text =
        File::openToRead(path).and_then([](const File& file) { return file.read(0, 16 * limits::kibibyte); });
    return text ? std::string(trimmed(*text)) : std::string();
}

Result<> replaceFile(const Path& path, const std::function<Result<>(const Sink&)>& write) {
    const auto failed = [&](const std::string& why) {
        return refuse(Subject::Store, Cause::Prerequisite,
                      fmt::format("{} cannot be written ({})", path.string(), why));
    };
    if (std::error_code error; std::filesystem::exists(path, error) && !isFile(path)) {
        return failed("it is not a regular file");
    }
    QSaveFile file(qt(path.native()));
    const auto outcome = [&](bool succeeded) {
        return succeeded ? Result<>() : failed(file.errorString().toStdString());
    };
    TRY(outcome(file.open(QIODevice::WriteOnly)));
    TRY(write([&](std::string_view bytes) {
        const auto size = static_cast<qint64>(bytes.size());
        return outcome(file.write(bytes.begin(), size) == size);
    }));
    return outcome(file.commit());
}

Result<> replaceFile(const Path& path, std::string_view bytes) {
    return replaceFile(path, [&](const Sink& sink) { return sink(bytes); });
}

Result<> makePrivateFolder(const Path& folder) {
    if (folder.empty() || isFolder(folder)) {
        return {};
    }
    TRY(makePrivateFolder(folder.parent_path()));
    const int error = ::mkdir(folder.c_str(), 0700) == 0 ? 0 : errno;
    return isFolder(folder) ? Result<>() : cannotWrite(folder, error);
}

void removeTree(const Path& path) {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

bool isFile(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

bool isFolder(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

std::vector<Path> entriesOf(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries, {}, [](const Path& path) -> const std::string& { return path.native(); });
    return entries;
}

std::optional<std::size_t> treeBytes(const Path& path) {
    std::error_code error;
    if (!isFolder(path)) {
        const std::size_t bytes = std::filesystem::file_size(path, error);
        return error ? std::nullopt : std::optional(bytes);
    }
    std::size_t total = 0;
    for (const Path& entry : entriesOf(path)) {
        total += std::filesystem::is_symlink(entry, error) ? 0 : treeBytes(entry).value_or(0);
    }
    return total;
}

std::string expandHome(const std::string& text) {
    return text.starts_with("~/") ? QDir::homePath().toStdString() + text.substr(1) : text;
}

Path resolvePath(const Path& base, const Path& path) {
    // `..` stays, because dropping it by its spelling goes wrong behind a link.
    Path resolved;
    for (const Path& part : base / path) {
        if (part != "." && !part.empty()) {
            resolved /= part;
        }
    }
    return resolved;
}

bool isInside(const Path& path, const Path& folder) {
    std::error_code error;
    const Path relative = std::filesystem::relative(path, folder, error);
    return !relative.empty() && *relative.begin() != "..";
}

} // namespace contend
