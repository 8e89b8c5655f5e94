#include "core/project/placeholder.h"

#include <algorithm>

namespace contend {
namespace {

bool isPlaceholderName(std::string_view name, Dialect dialect) {
    const std::string_view word = name.substr(0, name.find('.'));
    switch (dialect) {
    case Dialect::Command:
        return !word.empty() && !QChar::isDigit(static_cast<unsigned char>(word[0])) &&
               std::ranges::all_of(word, [](unsigned char letter) {
                   return letter == '_' || (letter < 0x80 && QChar::isLetterOrNumber(letter));
               });
    case Dialect::Arguments:
        return word == name ? contains({"repetition", "output", "state"}, word)
                            : name == "case.id" || contains({"input", "matrix", "corpus"}, word);
    default:
        return !name.empty();
    }
}

} // namespace

std::vector<Piece> splitPlaceholders(std::string_view text, Dialect dialect) {
    std::vector<Piece> pieces;
    const auto literal = [&](std::string_view part) {
        if (!part.empty()) {
            (pieces.empty() || pieces.back().isPlaceholder ? pieces.emplace_back() : pieces.back()).text += part;
        }
    };
    for (std::size_t open = text.find("${"); open != std::string_view::npos; open = text.find("${")) {
        const bool escaped = dialect == Dialect::Command && open > 0 && text[open - 1] == '$';
        literal(text.substr(0, escaped ? open - 1 : open));
        text.remove_prefix(open + 2);
        const std::size_t close = text.find_first_of("{}");
        if (!escaped && close != std::string_view::npos && text[close] == '}' &&
            isPlaceholderName(text.substr(0, close), dialect)) {
            pieces.push_back({std::string(text.substr(0, close)), true});
            text.remove_prefix(close + 1);
        } else {
            literal("${");
        }
    }
    literal(text);
    return pieces;
}

std::string fillPlaceholders(std::string_view text, Dialect dialect, const PlaceholderValues& values) {
    std::string filled;
    for (const Piece& piece : splitPlaceholders(text, dialect)) {
        filled += piece.isPlaceholder ? values(piece.text).value_or("${" + piece.text + "}") : piece.text;
    }
    return filled;
}

} // namespace contend
