#pragma once

#include <cstddef>
#include <string>

namespace contend {

/// A half-open range of bytes in a file's text.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - begin; }

    [[nodiscard]] bool touches(std::size_t offset) const { return begin <= offset && offset <= end; }

    bool operator==(const Span&) const = default;
};

/// The only way in which a user's file is changed, so that comments and layout survive.
struct TextEdit {
    Span span;
    std::string replacement;
};

} // namespace contend
