#include "core/base/units.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>
#include <span>

namespace contend {
namespace {

struct Prefix {
    std::string_view unit;
    double size;
};

constexpr std::array<Prefix, 4> timePrefixes{{{"ns", 1}, {"µs", 1e3}, {"ms", 1e6}, {"s", 1e9}}};
constexpr std::array<Prefix, 4> sizePrefixes{{{"B", 1}, {"KiB", 0x1p10}, {"MiB", 0x1p20}, {"GiB", 0x1p30}}};

} // namespace

Scale scaleFor(std::string_view unit, double magnitude) {
    const std::string_view sizeName = unit == "bytes" ? "B" : unit;
    const std::string_view name = unit == "us" ? "µs" : sizeName;
    for (const auto& prefixes : {timePrefixes, sizePrefixes}) {
        const auto* const given = std::ranges::find(prefixes, name, &Prefix::unit);
        if (given == prefixes.end()) {
            continue;
        }
        Prefix chosen = prefixes.front();
        for (const Prefix& prefix : prefixes) {
            chosen = std::abs(magnitude) * given->size >= prefix.size * 0.9995 ? prefix : chosen;
        }
        return {std::string(chosen.unit), chosen.size / given->size};
    }
    return {std::string(unit), 1};
}

std::string threeDigits(double value) {
    if (!std::isfinite(value)) {
        return "–";
    }
    if (value == 0) {
        return "0";
    }
    const int leading = static_cast<int>(std::floor(std::log10(std::abs(value) * 1.0005)));
    return leading < -6 || leading > 14 ? fmt::format("{:.2e}", value)
                                        : fmt::format("{:.{}f}", value, std::max(0, 2 - leading));
}

std::string formatValue(double value, std::string_view unit) {
    const Scale scale = scaleFor(unit, value);
    const bool isCount = scale.divisor == 1 && value == std::trunc(value) && std::abs(value) < 1000;
    const std::string digits = isCount ? fmt::format("{:.0f}", value) : threeDigits(value / scale.divisor);
    return scale.unit.empty() || !std::isfinite(value) ? digits : fmt::format("{} {}", digits, scale.unit);
}

std::string formatRatio(double ratio) {
    if (!std::isfinite(ratio)) {
        return "–";
    }
    return (ratio > 1.0005 && ratio < 1.02 ? fmt::format("{:.3f}", ratio) : threeDigits(ratio)) + "×";
}

std::string formatDuration(double seconds) {
    const auto whole = std::llround(seconds);
    if (whole >= 3600) {
        return fmt::format("{} h {} min", whole / 3600, whole % 3600 / 60);
    }
    return whole >= 60 ? fmt::format("{} min {} s", whole / 60, whole % 60) : fmt::format("{} s", whole);
}

} // namespace contend
