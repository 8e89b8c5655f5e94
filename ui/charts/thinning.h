#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace contend::ui {

/// The ends of a line, and the lowest and the highest point of each of its stretches, so that no spike is lost.
template <class Point, class Height>
std::vector<const Point*> thinned(const std::vector<Point>& points, std::size_t stretches, Height height) {
    const std::size_t count = points.size() <= 2 * stretches ? points.size() : stretches;
    std::vector<const Point*> kept;
    for (std::size_t stretch = 0; stretch < count; ++stretch) {
        const std::size_t begin = stretch * points.size() / count;
        const auto part = std::span(points).subspan(begin, ((stretch + 1) * points.size() / count) - begin);
        const auto [lowest, highest] = std::ranges::minmax_element(part, {}, height);
        kept.insert(kept.end(), {&points.front(), &*lowest, &*highest, &points.back()});
    }
    std::ranges::sort(kept);
    kept.erase(std::ranges::unique(kept).begin(), kept.end());
    return kept;
}

} // namespace contend::ui
