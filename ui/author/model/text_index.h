#pragma once

#include "core/base/span.h"

#include <string_view>
#include <vector>

namespace contend::ui {

/// A range as Qt's text classes count: in UTF-16 units.
struct TextRange {
    int begin = 0;
    int end = 0;
};

/// Converts between the bytes that core counts and the positions of a QTextDocument. The text must outlive it.
class TextIndex {
public:
    explicit TextIndex(std::string_view text);

    [[nodiscard]] int positionOf(std::size_t offset) const;
    [[nodiscard]] std::size_t offsetOf(int position) const;

    [[nodiscard]] TextRange rangeOf(Span span) const { return {positionOf(span.begin), positionOf(span.end)}; }

private:
    std::string_view m_text;
    std::vector<int> m_checkpoints;
};

} // namespace contend::ui
