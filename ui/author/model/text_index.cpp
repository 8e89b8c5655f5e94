#include "ui/author/model/text_index.h"

#include <algorithm>

namespace contend::ui {
namespace {

constexpr std::size_t checkpointBytes = 1024;

/// A character's units are counted at its first byte.
int unitsIn(const char* bytes, std::size_t count) {
    int units = 0;
    for (const char* end = bytes + count; bytes != end; ++bytes) {
        const auto byte = static_cast<unsigned char>(*bytes);
        units += static_cast<int>((byte & 0xC0U) != 0x80U) + static_cast<int>(byte >= 0xF0U);
    }
    return units;
}

} // namespace

TextIndex::TextIndex(std::string_view text) : m_text(text), m_checkpoints{0} {
    for (std::size_t offset = 0; offset + checkpointBytes <= text.size(); offset += checkpointBytes) {
        m_checkpoints.push_back(m_checkpoints.back() + unitsIn(text.begin() + offset, checkpointBytes));
    }
}

int TextIndex::positionOf(std::size_t offset) const {
    offset = std::min(offset, m_text.size());
    const std::size_t rest = offset % checkpointBytes;
    return m_checkpoints[offset / checkpointBytes] + unitsIn(m_text.begin() + offset - rest, rest);
}

std::size_t TextIndex::offsetOf(int position) const {
    const auto checkpoint = std::ranges::upper_bound(m_checkpoints, std::max(position, 0)) - 1;
    std::size_t offset = static_cast<std::size_t>(checkpoint - m_checkpoints.begin()) * checkpointBytes;
    for (int units = *checkpoint; offset < m_text.size(); ++offset) {
        units += unitsIn(m_text.begin() + offset, 1);
        if (units > position) {
            break;
        }
    }
    return offset;
}

} // namespace contend::ui
