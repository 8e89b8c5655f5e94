#pragma once

#include "core/evidence/sample.h"
#include "core/stats/interval.h"

namespace contend {

enum class Tone { Plain, Good, Bad, Unsure, Muted };

/// Plain text throughout; each writer escapes it for its own format.
struct Table {
    struct Column {
        std::string title;
        bool numeric = false; ///< Right-aligned.
    };

    struct Cell {
        std::string text;
        double value = missingValue; ///< To sort by.
        Tone tone = Tone::Plain;
        Estimate drawn; ///< A ratio that a view may draw in the row, on a log axis with a line at 1×.
    };

    using Row = std::vector<Cell>;

    std::string title;
    std::vector<Column> columns;
    std::vector<Row> rows;
    std::string note;
    std::size_t rowsLeftOut = 0;
    std::size_t keyColumns = 1; ///< The first columns, which together name a row.
    /// Where rows must be left out, those with the lowest value in this column stay.
    std::optional<std::size_t> urgencyColumn;

    [[nodiscard]] Row titleRow() const;
    /// The note, after a word on the rows that were left out.
    [[nodiscard]] std::string fullNote() const;
};

struct TextStyle {
    std::size_t width = 0; ///< Of the terminal; 0 for no limit.
    bool colour = false;
};

/// For a terminal. The last two make users' text printable and fit it to the width.
std::string tinted(const std::string& text, Tone tone, const TextStyle& style);
std::string paragraphText(std::string_view text, const TextStyle& style, const std::string& bullet = {});
std::string headingText(std::string_view text, const TextStyle& style);

/// With its title and note.
std::string tableText(const Table& table, const TextStyle& style = {});
/// These two give the columns and rows alone.
std::string tableMarkdown(const Table& table);
std::string tableTsv(const Table& table);

/// One line of Markdown that shows the text as it is.
std::string markdownText(std::string_view text);
/// The text, after a quote where a spreadsheet would take it for a formula.
std::string spreadsheetText(std::string_view text);

/// At most `most` rows: the first ones, or the most urgent.
Table firstRows(Table table, std::size_t most);

} // namespace contend
