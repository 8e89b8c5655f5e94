#include "core/report/table.h"

#include <cwchar>
#include <fmt/format.h>
#include <numeric>

namespace contend {
namespace {

constexpr std::string_view columnGap = "  ";
constexpr std::size_t narrowestText = 18;
constexpr std::size_t longestUnbroken = 32;

/// In the columns of a terminal.
std::size_t widthOf(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) {
        return text.size();
    }
    std::size_t width = 0;
    for (const uint point : qt(text).toUcs4()) {
        const int columns = ::wcwidth(static_cast<wchar_t>(point));
        width += columns < 0 ? 1 : static_cast<std::size_t>(columns);
    }
    return width;
}

/// Breaks at spaces where it can. Nothing is cut off, since ids often differ only at their end.
Strings wrapped(std::string_view text, std::size_t width) {
    Strings lines;
    while (widthOf(text.substr(0, 8 * width + 8)) > width) {
        std::size_t end = 1;
        for (std::size_t next = 2; next <= text.size() && next <= 8 * width; ++next) {
            if (next == text.size() || startsCodePoint(text[next])) {
                if (widthOf(text.substr(0, next)) > width) {
                    break;
                }
                end = next;
            }
        }
        while (end < text.size() && !startsCodePoint(text[end])) {
            ++end;
        }
        const std::size_t space = text.rfind(' ', end);
        const bool atSpace = space != std::string_view::npos && space > 0;
        lines.emplace_back(text.substr(0, atSpace ? space : end));
        text.remove_prefix(atSpace ? space + 1 : end);
    }
    lines.emplace_back(text);
    return lines;
}

std::size_t longestWord(std::string_view text) {
    return widthOf(std::ranges::max(split(text, ' '), {}, widthOf));
}

struct ColumnNeeds {
    std::vector<std::size_t> natural; ///< Nothing is wrapped.
    std::vector<std::size_t> least;   ///< Text is wrapped between words; figures never are.

    explicit ColumnNeeds(const Table& table) {
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const std::string title = printable(table.columns[column].title);
            std::size_t cells = 1;
            std::size_t word = longestWord(title);
            for (const Table::Row& row : table.rows) {
                const std::string text = printable(row[column].text);
                cells = std::max(cells, widthOf(text));
                word = std::max(word, table.columns[column].numeric ? 0 : longestWord(text));
            }
            natural.push_back(std::max(cells, widthOf(title)));
            const std::size_t floor =
                table.columns[column].numeric ? std::max(cells, natural.back() / 3) : narrowestText;
            least.push_back(std::min(natural.back(), std::max(floor, std::min(word, longestUnbroken))));
        }
    }
};

std::size_t lineWidth(const std::vector<std::size_t>& widths) {
    return std::accumulate(widths.begin(), widths.end(), columnGap.size() * (widths.size() - 1));
}

std::vector<std::size_t> columnWidths(const Table& table, std::size_t limit) {
    auto [widths, least] = ColumnNeeds(table);
    if (limit == 0) {
        return widths;
    }
    for (std::size_t column = 0; column < widths.size(); ++column) {
        widths[column] = std::max(least[column], std::min(widths[column], limit));
    }
    for (std::size_t total = lineWidth(widths); total > limit; --total) {
        std::size_t loosest = 0;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            loosest = widths[column] - least[column] > widths[loosest] - least[loosest] ? column : loosest;
        }
        if (widths[loosest] == least[loosest]) {
            break;
        }
        --widths[loosest];
    }
    return widths;
}

void appendTextRow(std::string& out, const Table& table, const Table::Row& row, const std::vector<std::size_t>& widths,
                   const TextStyle& style) {
    std::vector<Strings> cells;
    std::size_t height = 1;
    for (std::size_t column = 0; column < row.size(); ++column) {
        height = std::max(height, cells.emplace_back(wrapped(printable(row[column].text), widths[column])).size());
    }
    for (std::size_t line = 0; line < height; ++line) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string text = line < cells[column].size() ? cells[column][line] : "";
            const std::string padding(widths[column] - std::min(widths[column], widthOf(text)), ' ');
            const std::string shown = tinted(text, row[column].tone, style);
            out.append(table.columns[column].numeric ? padding + shown : shown + padding).append(columnGap);
        }
        out.erase(out.find_last_not_of(' ') + 1) += '\n';
    }
}

/// The key columns with the columns from `begin` to `end`, less the rows that have nothing in those.
Table columnsOf(const Table& table, std::size_t begin, std::size_t end) {
    const auto part = [&](const auto& all) {
        std::vector kept(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(table.keyColumns));
        kept.insert(kept.end(), all.begin() + static_cast<std::ptrdiff_t>(begin),
                    all.begin() + static_cast<std::ptrdiff_t>(end));
        return kept;
    };
    Table block{.columns = part(table.columns)};
    for (const Table::Row& row : table.rows) {
        if (std::any_of(&row[begin], row.data() + end, [](const Table::Cell& cell) { return !cell.text.empty(); })) {
            block.rows.push_back(part(row));
        }
    }
    return block;
}

void appendBlock(std::string& out, const Table& table, const TextStyle& style) {
    const std::vector<std::size_t> widths = columnWidths(table, style.width);
    if (std::ranges::any_of(table.columns, [](const Table::Column& column) { return !column.title.empty(); })) {
        appendTextRow(out, table, table.titleRow(), widths, style);
    }
    for (const Table::Row& row : table.rows) {
        appendTextRow(out, table, row, widths, style);
    }
}

/// A table that is too wide even when its text is wrapped goes on below, with its key columns again.
void appendBlocks(std::string& out, const Table& table, const TextStyle& style) {
    const ColumnNeeds needs(table);
    if (lineWidth(needs.least) <= style.width) {
        appendBlock(out, table, style);
        return;
    }
    const auto comfortable = [&](std::size_t column) {
        return std::max(needs.least[column], std::min(needs.natural[column], longestUnbroken));
    };
    std::vector<std::size_t> keys;
    while (keys.size() < table.keyColumns) {
        keys.push_back(comfortable(keys.size()));
    }
    for (std::size_t begin = keys.size(), end = begin; begin < table.columns.size(); begin = end) {
        for (std::size_t used = lineWidth(keys); end < table.columns.size(); ++end) {
            used += columnGap.size() + comfortable(end);
            if (used > style.width && end > begin) {
                break;
            }
        }
        if (const Table block = columnsOf(table, begin, end); !block.rows.empty()) {
            out += begin > keys.size() ? "\n" : "";
            appendBlock(out, block, style);
        }
    }
}

} // namespace

std::string tinted(const std::string& text, Tone tone, const TextStyle& style) {
    constexpr std::array codes{"", "32", "31", "33", "2"};
    return style.colour && tone != Tone::Plain && !text.empty()
               ? fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(tone)), text)
               : text;
}

std::string paragraphText(std::string_view text, const TextStyle& style, const std::string& bullet) {
    const std::string line = printable(text);
    const std::size_t indent = widthOf(bullet);
    const Strings lines = style.width > indent + narrowestText ? wrapped(line, style.width - indent) : Strings{line};
    return bullet + join(lines, "\n" + std::string(indent, ' '));
}

std::string headingText(std::string_view text, const TextStyle& style) {
    return fmt::format(fmt::runtime(style.colour ? "\x1b[1m{}\x1b[0m\n" : "{}\n"), paragraphText(text, style));
}

std::string tableText(const Table& table, const TextStyle& style) {
    std::string out = table.title.empty() ? "" : headingText(table.title, style);
    (style.width > 0 && table.columns.size() > table.keyColumns ? appendBlocks : appendBlock)(out, table, style);
    const std::string note = table.fullNote();
    return note.empty() ? out : out + tinted(paragraphText(note, style), Tone::Muted, style) + "\n";
}

} // namespace contend
