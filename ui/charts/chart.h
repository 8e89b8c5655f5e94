#pragma once

// A chart as plain values, which any thread may build. Nothing outside this folder knows Qt Charts.

#include "core/base/diagnostic.h"
#include "core/report/table.h"
#include "ui/kit/theme.h"

#include <QStringList>

namespace contend::ui {

struct Axis {
    enum class Kind {
        Amount, ///< From zero.
        Spread, ///< Around the values; logarithmic where they span more than a factor of 20.
        Ratio,  ///< Logarithmic, with a line at 1×.
        Count,  ///< Whole numbers.
        Names,  ///< A value is a place in `names`.
    };

    Kind kind = Kind::Amount;
    QString title;
    std::string unit;
    QStringList names;

    [[nodiscard]] QString text(double value) const;
};

struct Mark {
    static constexpr std::size_t noKey = std::numeric_limits<std::size_t>::max();

    double x = missingValue;
    double y = missingValue;
    double low = missingValue; ///< Of its interval: along y in a line, else along x.
    double high = missingValue;
    QString label;           ///< Written beside it.
    QString detail;          ///< Added to its tooltip.
    std::size_t key = noKey; ///< What a click on it stands for.
};

struct Series {
    enum class Style {
        Bars, ///< Horizontal; those of one row are stacked.
        Dots,
        Rings,
        Ticks,     ///< Upright strokes, with their intervals.
        Intervals, ///< Dots, with their intervals.
        Line,      ///< With dots and a band.
        Rules,     ///< Dashed lines from top to bottom.
    };

    Style style = Style::Dots;
    QString name;
    std::string contender; ///< For its colour; without one, the tone gives it.
    Tone tone = Tone::Neutral;
    bool inLegend = false;
    std::vector<Mark> marks;

    [[nodiscard]] QColor color() const;
};

struct Chart {
    QString title;
    QString note;
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::optional<Diagnostic> withheld; ///< Why it may not be saved.

    [[nodiscard]] bool isEmpty() const;
    [[nodiscard]] QString toolTip(const Series& owner, const Mark& mark) const;
    /// The same figures, a row for each mark.
    [[nodiscard]] Table table() const;
};

} // namespace contend::ui
