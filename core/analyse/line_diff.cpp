#include "core/analyse/line_diff.h"

#include "core/base/text.h"

#include <algorithm>
#include <span>

namespace contend {
namespace {

constexpr std::size_t contextLines = 3;
// Beyond this many pairs of lines, the changed middle is shown as removed and added whole.
constexpr std::size_t mostLinePairs = 4'000'000;

using Lines = std::span<const std::string_view>;

void appendLines(std::vector<DiffLine>& out, DiffLine::Kind kind, Lines lines) {
    for (const std::string_view line : lines) {
        out.push_back({kind, std::string(line)});
    }
}

/// By the longest common subsequence.
void appendAligned(std::vector<DiffLine>& out, Lines a, Lines b) {
    std::size_t i = 0;
    std::size_t j = 0;
    if (a.size() * b.size() <= mostLinePairs) {
        std::vector<std::uint32_t> table((a.size() + 1) * (b.size() + 1));
        const auto common = [&](std::size_t x, std::size_t y) -> std::uint32_t& {
            return table[x * (b.size() + 1) + y];
        };
        for (std::size_t x = a.size(); x-- > 0;) {
            for (std::size_t y = b.size(); y-- > 0;) {
                common(x, y) = a[x] == b[y] ? common(x + 1, y + 1) + 1 : std::max(common(x + 1, y), common(x, y + 1));
            }
        }
        while (i < a.size() && j < b.size()) {
            if (a[i] == b[j]) {
                out.push_back({DiffLine::Kind::Same, std::string(a[i++])});
                ++j;
            } else if (common(i + 1, j) >= common(i, j + 1)) {
                out.push_back({DiffLine::Kind::Removed, std::string(a[i++])});
            } else {
                out.push_back({DiffLine::Kind::Added, std::string(b[j++])});
            }
        }
    }
    appendLines(out, DiffLine::Kind::Removed, a.subspan(i));
    appendLines(out, DiffLine::Kind::Added, b.subspan(j));
}

std::vector<DiffLine> withoutDistantLines(const std::vector<DiffLine>& all) {
    std::vector<DiffLine> kept;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::size_t from = index - std::min(index, contextLines);
        const auto around = std::span(all).subspan(from, std::min(all.size(), index + contextLines + 1) - from);
        if (std::ranges::any_of(around, [](const DiffLine& line) { return line.kind != DiffLine::Kind::Same; })) {
            kept.push_back(all[index]);
        } else if (kept.empty() || kept.back().kind != DiffLine::Kind::Gap) {
            kept.push_back({DiffLine::Kind::Gap, "…"});
        }
    }
    return kept;
}

} // namespace

std::vector<DiffLine> diffLines(std::string_view before, std::string_view after) {
    if (before == after) {
        return {};
    }
    const std::vector<std::string_view> a = split(before, '\n');
    const std::vector<std::string_view> b = split(after, '\n');
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    const Lines restA = Lines(a).subspan(head);
    const Lines restB = Lines(b).subspan(head);
    const auto tail = static_cast<std::size_t>(
        std::mismatch(restA.rbegin(), restA.rend(), restB.rbegin(), restB.rend()).first - restA.rbegin());
    std::vector<DiffLine> all;
    appendLines(all, DiffLine::Kind::Same, Lines(a).first(head));
    appendAligned(all, restA.first(restA.size() - tail), restB.first(restB.size() - tail));
    appendLines(all, DiffLine::Kind::Same, restA.last(tail));
    return withoutDistantLines(all);
}

} // namespace contend
