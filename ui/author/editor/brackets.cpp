#include "ui/author/editor/brackets.h"

#include <QTextBlock>
#include <algorithm>

namespace contend::ui {
namespace {

struct Bracket {
    int position;
    bool opens;
};

std::vector<Bracket> bracketsIn(const QTextBlock& block) {
    std::vector<Bracket> brackets;
    const std::u16string text = block.text().toStdU16String();
    const int start = block.position();
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char16_t character = text[at];
        if (character == '"') {
            quoted = !quoted;
        } else if (quoted) {
            at += character == '\\' ? 1 : 0;
        } else if (character == '{' || character == '[' || character == '}' || character == ']') {
            brackets.push_back({start + static_cast<int>(at), character == '{' || character == '['});
        }
    }
    return brackets;
}

} // namespace

std::optional<int> partnerOfBracket(const QTextDocument& document, int position) {
    // The search runs on every move of the caret, so it gives up where nobody could see the partner anyway.
    constexpr int farthestLine = 2000;
    QTextBlock block = document.findBlock(position);
    const std::vector<Bracket> here = bracketsIn(block);
    const auto start = std::ranges::find(here, position, &Bracket::position);
    if (start == here.end()) {
        return std::nullopt;
    }
    const bool forward = start->opens;
    int depth = 0;
    for (int lines = 0; block.isValid() && lines < farthestLine; ++lines) {
        std::vector<Bracket> brackets = bracketsIn(block);
        if (!forward) {
            std::ranges::reverse(brackets);
        }
        for (const Bracket& bracket : brackets) {
            if (depth > 0 || bracket.position == position) {
                depth += bracket.opens == forward ? 1 : -1;
                if (depth == 0) {
                    return bracket.position;
                }
            }
        }
        block = forward ? block.next() : block.previous();
    }
    return std::nullopt;
}

} // namespace contend::ui
