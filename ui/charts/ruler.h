#pragma once

#include "ui/charts/chart.h"

namespace contend::ui {

/// An axis fitted to its values. Qt's own logarithmic axis can lose all its labels, and a zero blanks its series, so
/// values are transformed here and drawn on a plain one.
class Ruler {
public:
    struct Tick {
        double position = 0;
        QString label;
    };

    Ruler() = default;
    /// With `downward`, the first name comes at the top.
    Ruler(Axis axis, std::vector<double> values, bool downward);

    [[nodiscard]] double position(double value) const;

    [[nodiscard]] double low() const { return m_low; }

    [[nodiscard]] double high() const { return m_high; }

    [[nodiscard]] bool isLogarithmic() const { return m_logarithmic; }

    /// Round values, about as many as asked for at most.
    [[nodiscard]] std::vector<Tick> ticks(int most) const;

private:
    [[nodiscard]] std::vector<double> roundValues(int most) const;

    Axis m_axis;
    bool m_logarithmic = false;
    bool m_downward = false;
    double m_low = 0;
    double m_high = 1;
};

} // namespace contend::ui
