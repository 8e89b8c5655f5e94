#pragma once

#include <string>
#include <string_view>

namespace contend {

/// The unit in which values are shown, so that a column or an axis can keep to one.
struct Scale {
    std::string unit;
    double divisor = 1;
};

/// The scale that suits values near `magnitude`, given in `unit`. Times and sizes change their prefix.
Scale scaleFor(std::string_view unit, double magnitude);

/// Three significant digits; a dash for NaN.
std::string threeDigits(double value);
/// `12.3 ms`
std::string formatValue(double value, std::string_view unit);
/// `2.41×`, with more digits close to 1, where three would hide the gap.
std::string formatRatio(double ratio);
/// `2 min 5 s`
std::string formatDuration(double seconds);

} // namespace contend
