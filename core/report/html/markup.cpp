#include "core/report/html/markup.h"

namespace contend::html {
namespace {

constexpr std::size_t mostFilterValues = 200;

std::string_view classOf(Tone tone) {
    constexpr std::array classes{"", "good", "bad", "unsure", "muted"};
    return classes.at(static_cast<std::size_t>(tone));
}

std::string cellMarkup(const Table::Cell& cell, bool numeric, const RatioAxis& axis) {
    const std::string classes(trimmed(fmt::format("{} {}", numeric ? "n" : "", classOf(cell.tone))));
    std::string out = classes.empty() ? "<td" : fmt::format("<td class=\"{}\"", classes);
    // A figure sorts by the number that is shown, in the column's unit, even where words come before it.
    if (std::isfinite(cell.value) && !parseNumber(cell.text)) {
        const auto shown = numeric ? parseNumber(split(cell.text, ' ').back()) : std::nullopt;
        out += fmt::format(" data-v={:.4g}", shown.value_or(cell.value));
    }
    return out + ">" + escaped(cell.text) + (cell.drawn.known() ? axis.plot(cell.drawn) : "");
}

/// A menu for each label, and the attribute by which a row belongs to their entries.
class LabelFilter {
public:
    explicit LabelFilter(const std::vector<const StringMap*>& rows) {
        for (const StringMap* labels : rows) {
            for (const auto& [label, value] : *labels) {
                Menu& menu = m_menus[label];
                if (menu.numbers.try_emplace(value, m_next).second) {
                    menu.options += fmt::format("<option value={}>{}", m_next++, escaped(value));
                }
            }
        }
        std::erase_if(m_menus, [](const auto& menu) { return menu.second.numbers.size() > mostFilterValues; });
    }

    [[nodiscard]] std::string controls() const {
        std::string out = R"(<div class="controls"><input type="search" placeholder="Search" aria-label="Search">)";
        for (const auto& [label, menu] : m_menus) {
            out += fmt::format(R"(<label>{} <select><option value="">all{}</select></label>)", escaped(label),
                               menu.options);
        }
        return out + "<output></output></div>";
    }

    [[nodiscard]] std::string attributeOf(const StringMap& labels) const {
        Strings numbers;
        for (const auto& [label, value] : labels) {
            if (const auto menu = m_menus.find(label); menu != m_menus.end()) {
                numbers.push_back(std::to_string(menu->second.numbers.at(value)));
            }
        }
        return numbers.empty() ? "" : fmt::format(" data-l=\"{}\"", join(numbers, " "));
    }

private:
    struct Menu {
        std::map<std::string, std::size_t> numbers;
        std::string options;
    };

    std::map<std::string, Menu> m_menus;
    std::size_t m_next = 0;
};

std::string headMarkup(const Table& table) {
    if (std::ranges::all_of(table.columns, [](const Table::Column& column) { return column.title.empty(); })) {
        return {};
    }
    std::string out = "<thead><tr>";
    for (const Table::Column& column : table.columns) {
        out += fmt::format("<th{}><button>{}</button>", column.numeric ? " class=n" : "", escaped(column.title));
    }
    return out + "</thead>";
}

} // namespace

std::string escaped(std::string_view text) {
    return qt(printable(text)).toHtmlEscaped().toStdString();
}

void RatioAxis::fit(const Estimate& ratio) {
    if (ratio.known()) {
        m_low = std::min(m_low, std::log(ratio.low));
        m_high = std::max(m_high, std::log(ratio.high));
    }
}

double RatioAxis::percentOf(double ratio) const {
    return 5 + 90 * (std::log(ratio) - m_low) / (m_high - m_low);
}

std::vector<double> RatioAxis::ticks() const {
    constexpr double leastGap = 19;
    std::vector<double> ticks{1};
    for (const double size : {1e6, 1e4, 1e3, 100.0, 10.0, 2.0, 5.0, 20.0, 50.0, 3.0, 1.5, 1.2, 1.1, 1.05, 1.02}) {
        for (const double tick : {size, 1 / size}) {
            const double place = percentOf(tick);
            if (place >= 3 && place <= 97 && std::ranges::none_of(ticks, [&](double other) {
                    return std::abs(percentOf(other) - place) < leastGap;
                })) {
                ticks.push_back(tick);
            }
        }
    }
    return ticks;
}

std::string RatioAxis::plot(const Estimate& ratio) const {
    return fmt::format(R"(<i class=plot style="--o:{:.1f}%;--l:{:.1f}%;--h:{:.1f}%;--v:{:.1f}%"></i>)", percentOf(1),
                       percentOf(ratio.low), percentOf(ratio.high), percentOf(ratio.value));
}

std::string section(const Table& table, const TableOptions& options) {
    if (table.rows.empty()) {
        return {};
    }
    RatioAxis axis;
    for (const Table::Row& row : table.rows) {
        for (const Table::Cell& cell : row) {
            axis.fit(cell.drawn);
        }
    }
    const LabelFilter filter(options.rowLabels);
    std::string rows;
    Table shown{.note = table.note};
    for (const Table::Row& row : table.rows) {
        std::string line = fmt::format(
            "<tr{}>", options.rowLabels.empty() ? "" : filter.attributeOf(*options.rowLabels[shown.rows.size()]));
        for (std::size_t column = 0; column < row.size(); ++column) {
            line += cellMarkup(row[column], table.columns[column].numeric, axis);
        }
        if (rows.size() + line.size() > options.mostBytes) {
            break;
        }
        rows += line + "\n";
        shown.rows.emplace_back();
    }
    shown.rowsLeftOut = table.rowsLeftOut + table.rows.size() - shown.rows.size();
    const std::string note = shown.fullNote();
    const std::string body = fmt::format("{}<div class=scroll><table>{}<tbody>\n{}</table></div>{}",
                                         options.searchable ? filter.controls() : "", headMarkup(table), rows,
                                         note.empty() ? "" : "<p class=note>" + escaped(note) + "</p>");
    return options.folded ? fmt::format("<section><details><summary><h2>{}</h2></summary>{}</details></section>\n",
                                        escaped(table.title), body)
                          : fmt::format("<section><h2>{}</h2>{}</section>\n", escaped(table.title), body);
}

} // namespace contend::html
