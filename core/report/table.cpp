#include "core/report/table.h"

#include "core/analyse/phrase.h"

namespace contend {

Table::Row Table::titleRow() const {
    Table::Row row;
    for (const Table::Column& column : columns) {
        row.push_back({.text = column.title, .tone = Tone::Muted});
    }
    return row;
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
    appendRow(table.titleRow());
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
    appendRow(table.titleRow());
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
        if (const auto column = table.urgencyColumn) {
            std::ranges::stable_sort(table.rows, {}, [&](const Table::Row& row) { return row[*column].value; });
        }
        table.rowsLeftOut += table.rows.size() - most;
        table.rows.resize(most);
    }
    return table;
}

} // namespace contend
