#pragma once

#include "core/base/files.h"

namespace contend {

/// Bytes that a contender wrote: in memory where they are few, else in a file that may have no name.
class Stream {
public:
    Stream() = default;

    explicit Stream(std::string bytes) : m_size(bytes.size()), m_bytes(std::move(bytes)) {}

    explicit Stream(File file) : m_size(file.size()), m_file(std::move(file)) {}

    [[nodiscard]] std::size_t size() const { return m_size; }

    [[nodiscard]] Result<std::string> read(std::size_t offset, std::size_t count) const {
        count = std::min(count, m_size - offset);
        return m_file.isOpen() ? m_file.read(offset, count) : m_bytes.substr(offset, count);
    }

    Result<> forEachChunk(const Sink& take) const {
        return m_file.isOpen() ? m_file.forEachChunk(take) : take(m_bytes);
    }

private:
    std::size_t m_size = 0;
    std::string m_bytes;
    File m_file;
};

/// All that one sample wrote.
struct Streams {
    Stream out;
    Stream err;
    std::optional<Stream> file; ///< `${output}`, where it was written.
};

} // namespace contend
