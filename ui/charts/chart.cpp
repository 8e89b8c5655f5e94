#include "ui/charts/chart.h"

#include "core/base/units.h"

#include <QCoreApplication>

namespace contend::ui {
namespace {

QString intervalOf(const Chart& chart, const Series& series, const Mark& mark) {
    const Axis& axis = series.style == Series::Style::Line ? chart.y : chart.x;
    return std::isnan(mark.low) ? QString() : axis.text(mark.low) + " – " + axis.text(mark.high);
}

} // namespace

QString Axis::text(double value) const {
    if (std::isnan(value)) {
        return {};
    }
    switch (kind) {
    case Kind::Names:
        return names.value(std::lround(value));
    case Kind::Ratio:
        return qt(formatRatio(value));
    case Kind::Count:
        return QString::number(std::llround(value));
    default:
        return qt(formatValue(value, unit));
    }
}

QColor Series::color() const {
    return contender.empty() ? colors().of(tone) : theme().contenderColor(contender);
}

bool Chart::isEmpty() const {
    return std::ranges::all_of(series, [](const Series& each) { return each.marks.empty(); });
}

QString Chart::toolTip(const Series& owner, const Mark& mark) const {
    QStringList lines{owner.name};
    for (const auto& [axis, value] : {std::pair{&y, mark.y}, {&x, mark.x}}) {
        if (!std::isnan(value)) {
            lines.append(axis->kind == Axis::Kind::Names ? axis->text(value) : axis->title + ": " + axis->text(value));
        }
    }
    if (!std::isnan(mark.low)) {
        lines.append(QCoreApplication::translate("Chart", "Interval: %1").arg(intervalOf(*this, owner, mark)));
    }
    lines.append(mark.detail);
    lines.removeAll("");
    lines.removeDuplicates();
    return lines.join('\n');
}

Table Chart::table() const {
    Table result{.title = title.toStdString(),
                 .columns = {{QCoreApplication::translate("Chart", "Series").toStdString()},
                             {y.title.toStdString(), y.kind != Axis::Kind::Names},
                             {x.title.toStdString(), x.kind != Axis::Kind::Names},
                             {QCoreApplication::translate("Chart", "Interval").toStdString(), true},
                             {QCoreApplication::translate("Chart", "Note").toStdString()}}};
    for (const Series& each : series) {
        for (const Mark& mark : each.marks) {
            result.rows.push_back({{each.name.toStdString()},
                                   {y.text(mark.y).toStdString(), mark.y},
                                   {x.text(mark.x).toStdString(), mark.x},
                                   {intervalOf(*this, each, mark).toStdString(), mark.low},
                                   {mark.detail.toStdString()}});
        }
    }
    return result;
}

} // namespace contend::ui
