#include "ui/charts/ruler.h"

#include "core/base/units.h"

namespace contend::ui {
namespace {

/// Multiples of 1, 2 or 5 times a power of ten.
std::vector<double> evenSteps(double low, double high, int most, double leastStep) {
    const double rough = (high - low) / most;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double factor = rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2;
    const double step = std::max(leastStep, factor * power);
    std::vector<double> values;
    for (int count = 0; count <= most && (std::ceil(low / step) + count) * step <= high; ++count) {
        values.push_back((std::ceil(low / step) + count) * step + 0.0);
    }
    return values;
}

/// 1, 2, 5, 10 and so on, or only powers of ten where those would be too many.
std::vector<double> decadeSteps(double low, double high, int most, double base) {
    const double decades = std::log(high / low) / std::log(base);
    const int stride = static_cast<int>(std::ceil(decades / most));
    const std::vector<double> factors =
        base == 10 && decades * 3 <= most ? std::vector<double>{1, 2, 5} : std::vector<double>{1};
    std::vector<double> values;
    for (int power = static_cast<int>(std::floor(std::log(low) / std::log(base) / stride)) * stride;
         std::pow(base, power) <= high; power += stride) {
        for (const double factor : factors) {
            if (const double value = factor * std::pow(base, power); low <= value && value <= high) {
                values.push_back(value);
            }
        }
    }
    return values;
}

} // namespace

Ruler::Ruler(Axis axis, std::vector<double> values, bool downward) : m_axis(std::move(axis)), m_downward(downward) {
    using enum Axis::Kind;
    if (m_axis.kind == Names) {
        m_low = -0.5;
        m_high = static_cast<double>(std::max<qsizetype>(m_axis.names.size(), 1)) - 0.5;
        return;
    }
    std::erase_if(values, [&](double value) { return !std::isfinite(value) || (m_axis.kind == Ratio && value <= 0); });
    if (m_axis.kind == Amount || m_axis.kind == Ratio || values.empty()) {
        values.push_back(m_axis.kind == Ratio ? 1 : 0);
    }
    const auto [least, most] = std::ranges::minmax(values);
    m_logarithmic = m_axis.kind == Ratio || (m_axis.kind == Spread && least > 0 && most > 20 * least);
    m_low = position(least);
    m_high = position(most);
    const double margin = m_high > m_low ? (m_high - m_low) * 0.05 : m_high == 0 ? 1 : std::abs(m_high) * 0.1;
    m_low -= m_axis.kind == Amount && least == 0 ? 0 : margin;
    m_high += margin;
}

double Ruler::position(double value) const {
    if (m_axis.kind == Axis::Kind::Names) {
        return m_downward ? m_high - 0.5 - value : value;
    }
    if (std::isinf(value) || (m_logarithmic && value <= 0)) {
        return value > 0 ? m_high : m_low;
    }
    return m_logarithmic ? std::log(value) : value;
}

std::vector<double> Ruler::roundValues(int most) const {
    const double low = m_logarithmic ? std::exp(m_low) : m_low;
    const double high = m_logarithmic ? std::exp(m_high) : m_high;
    if (m_logarithmic && high > 4 * low) {
        const bool byDoubling = m_axis.unit == "bytes" || (m_axis.kind == Axis::Kind::Ratio && high < 100 * low);
        return decadeSteps(low, high, most, byDoubling ? 2 : 10);
    }
    const double divisor = scaleFor(m_axis.unit, high).divisor;
    const bool whole = m_axis.kind == Axis::Kind::Count || m_axis.kind == Axis::Kind::Names;
    std::vector<double> values = evenSteps(low / divisor, high / divisor, most, whole ? 1 : 0);
    for (double& value : values) {
        value *= divisor;
    }
    return values;
}

std::vector<Ruler::Tick> Ruler::ticks(int most) const {
    const bool everyName = m_axis.kind == Axis::Kind::Names && m_downward;
    std::vector<Tick> result;
    for (qsizetype place = 0; everyName && place < m_axis.names.size(); ++place) {
        result.push_back({position(static_cast<double>(place)), m_axis.names[place]});
    }
    for (const double value : everyName ? std::vector<double>() : roundValues(std::max(most, 2))) {
        const Scale scale = scaleFor(m_axis.unit, m_logarithmic ? value : m_high);
        const QString unit = m_axis.kind == Axis::Kind::Ratio ? "×" : scale.unit.empty() ? "" : " " + qt(scale.unit);
        result.push_back({position(value), m_axis.kind == Axis::Kind::Names
                                               ? m_axis.text(value)
                                               : QString::number(value / scale.divisor, 'g', 8) + unit});
    }
    return result;
}

} // namespace contend::ui
