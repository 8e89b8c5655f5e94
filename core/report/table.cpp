#include "core/report/table.h"

#include "core/analyse/phrase.h"

#include <cwchar>
#include <numeric>

namespace contend {
namespace {

constexpr std::string_view columnGap = "  ";
constexpr std::size_t narrowestText = 14;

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

std::vector<std::size_t> columnWidths(const Table& table, std::size_t limit) {
    std::vector<std::size_t> widths;
    std::vector<std::size_t> least;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        std::size_t cells = 1;
        for (const Table::Row& row : table.rows) {
            cells = std::max(cells, widthOf(printable(row[column].text)));
        }
        widths.push_back(std::max(cells, widthOf(printable(table.columns[column].title))));
        least.push_back(
            std::min(widths.back(), table.columns[column].numeric ? std::max<std::size_t>(cells, 9) : narrowestText));
    }
    std::size_t total = std::accumulate(widths.begin(), widths.end(), columnGap.size() * (widths.size() - 1));
    for (; limit > 0 && total > limit; --total) {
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

Table::Row titleRow(const Table& table) {
    Table::Row row;
    for (const Table::Column& column : table.columns) {
        row.push_back({.text = column.title, .tone = Tone::Muted});
    }
    return row;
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
    const std::vector<std::size_t> widths = columnWidths(table, style.width);
    if (std::ranges::any_of(table.columns, [](const Table::Column& column) { return !column.title.empty(); })) {
        appendTextRow(out, table, titleRow(table), widths, style);
    }
    for (const Table::Row& row : table.rows) {
        appendTextRow(out, table, row, widths, style);
    }
    const std::string note = table.fullNote();
    return note.empty() ? out : out + tinted(paragraphText(note, style), Tone::Muted, style) + "\n";
}

std::string markdownText(std::string_view text) {
    std::string out;
    for (const char c : printable(text)) {
        if (c == '<') {
            out += "&lt;";
        } else if (c == '@') {
            out += "@&#8203;"; // Or a forge would call on the user of that name.
        } else {
            out.append(std::string_view("\\`*_[]>|#&~$").find(c) == std::string_view::npos ? "" : "\\") += c;
        }
    }
    return out;
}

std::string tableMarkdown(const Table& table) {
    std::string out;
    const auto appendRow = [&](const Table::Row& row) {
        for (const Table::Cell& cell : row) {
            out.append("| ").append(markdownText(cell.text)) += ' ';
        }
        out += "|\n";
    };
    appendRow(titleRow(table));
    for (const Table::Column& column : table.columns) {
        out += column.numeric ? "|--:" : "|:--";
    }
    out += "|\n";
    std::ranges::for_each(table.rows, appendRow);
    return out;
}

std::string spreadsheetText(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool isFormula =
        first != std::string_view::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
    return (isFormula && !parseNumber(text) ? "'" : "") + std::string(text);
}

std::string tableTsv(const Table& table) {
    std::string out;
    const auto appendRow = [&](const Table::Row& row) {
        for (const Table::Cell& cell : row) {
            const std::string text = spreadsheetText(printable(cell.text));
            out += text.starts_with('"') ? '"' + replaceAll(text, "\"", "\"\"") + '"' : text;
            out += &cell == &row.back() ? '\n' : '\t';
        }
    };
    appendRow(titleRow(table));
    std::ranges::for_each(table.rows, appendRow);
    return out;
}

std::string Table::fullNote() const {
    if (rowsLeftOut == 0) {
        return note;
    }
    return phrase(translate("Report", "Only %1 of %2 rows are shown."), rows.size(), rows.size() + rowsLeftOut) +
           (note.empty() ? "" : " " + note);
}

Table firstRows(Table table, std::size_t most) {
    if (table.rows.size() > most) {
        table.rowsLeftOut += table.rows.size() - most;
        table.rows.resize(most);
    }
    return table;
}

} // namespace contend
