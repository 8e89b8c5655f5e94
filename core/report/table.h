#pragma once

#include "core/evidence/sample.h"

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
    };

    using Row = std::vector<Cell>;

    std::string title;
    std::vector<Column> columns;
    std::vector<Row> rows;
    std::string note;
};

struct TextStyle {
    std::size_t width = 0; ///< Of the terminal; 0 for no limit.
    bool colour = false;
};

/// With its title and note.
std::string tableText(const Table& table, const TextStyle& style = {});
/// These two give the columns and rows alone.
std::string tableMarkdown(const Table& table);
std::string tableTsv(const Table& table);

} // namespace contend
