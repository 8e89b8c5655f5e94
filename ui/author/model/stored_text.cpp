#include "ui/author/model/stored_text.h"

#include <unordered_map>

namespace contend::ui {
namespace {

using TextLines = std::span<const std::string_view>;
/// For each line of a text, its place in an earlier one.
using LineOrigins = std::vector<std::optional<std::size_t>>;

/// After commas, where white space means nothing, and best between the cases of a suite.
void appendFolded(std::vector<Span>& lines, std::string_view json, Span line) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = line.begin; at + 1 < line.end; ++at) {
        const char character = json[at];
        if (character == '"') {
            quoted = !quoted;
        } else if (quoted) {
            at += character == '\\' ? 1 : 0;
        } else if (character == '{' || character == '[') {
            ++depth;
        } else if (character == '}' || character == ']') {
            --depth;
        } else if (character == ',' && at - line.begin >= (depth <= 2 ? 60U : 400U)) {
            lines.push_back({std::exchange(line.begin, at + 1), at + 1});
        }
    }
    lines.push_back(line);
}

/// The places of a line that both texts have once, as near the middle as there is one.
std::optional<std::pair<std::size_t, std::size_t>> sharedLine(TextLines before, TextLines after) {
    struct Seen {
        int before = 0;
        int after = 0;
        std::size_t place = 0;
    };

    std::unordered_map<std::string_view, Seen> seen;
    for (std::size_t place = 0; place < before.size(); ++place) {
        Seen& line = seen[before[place]];
        line = {line.before + 1, 0, place};
    }
    for (const std::string_view line : after) {
        ++seen[line].after;
    }
    for (std::size_t step = 0; step < after.size(); ++step) {
        const std::size_t place = step % 2 == 0 ? (after.size() + step) / 2 : (after.size() / 2) - ((step + 1) / 2);
        if (const Seen& line = seen[after[place]]; line.before == 1 && line.after == 1) {
            return std::pair(line.place, place);
        }
    }
    return std::nullopt;
}

/// A changed line counts as the one whose place it has taken.
LineOrigins originsOf(TextLines before, TextLines after) {
    LineOrigins origins(after.size());
    std::vector<std::pair<Span, Span>> open{{{0, before.size()}, {0, after.size()}}};
    while (!open.empty()) {
        auto [old, now] = open.back();
        open.pop_back();
        while (old.size() > 0 && now.size() > 0 && before[old.begin] == after[now.begin]) {
            origins[now.begin++] = old.begin++;
        }
        while (old.size() > 0 && now.size() > 0 && before[old.end - 1] == after[now.end - 1]) {
            origins[--now.end] = --old.end;
        }
        if (const auto shared =
                sharedLine(before.subspan(old.begin, old.size()), after.subspan(now.begin, now.size()))) {
            open.push_back({{old.begin, old.begin + shared->first}, {now.begin, now.begin + shared->second}});
            open.push_back({{old.begin + shared->first, old.end}, {now.begin + shared->second, now.end}});
            continue;
        }
        const std::size_t paired =
            old.size() == now.size() ? now.size() : std::min({old.size(), now.size(), std::size_t{1}});
        for (std::size_t back = 1; back <= paired; ++back) {
            origins[now.end - back] = old.end - back;
        }
    }
    return origins;
}

} // namespace

std::string editableText(std::string_view text) {
    std::string editable = replaceAll(replaceAll(text, "\r\n", "\n"), "\r", "\n");
    for (const auto& [character, escape] :
         {std::pair{"\u2029", "\\u2029"}, {"\xEF\xB7\x90", "\\ufdd0"}, {"\xEF\xB7\x91", "\\ufdd1"}}) {
        editable = replaceAll(editable, character, escape);
    }
    return editable;
}

StoredText::StoredText(std::string bytes, Syntax syntax) : m_bytes(std::move(bytes)), m_lines() {
    constexpr std::size_t longestLine = 2000;
    const std::string_view all = m_bytes;
    for (std::size_t begin = byteOrderMarkSize(all); begin <= all.size();) {
        const Span line{begin, std::min(all.find_first_of("\r\n", begin), all.size())};
        if (syntax == Syntax::Json && line.size() > longestLine) {
            appendFolded(m_lines, all, line);
            m_folded = m_folded || m_lines.back() != line;
        } else {
            m_lines.push_back(line);
        }
        begin = line.end + (all.substr(line.end, 2) == "\r\n" ? 2 : 1);
    }
    for (const Span line : m_lines) {
        m_editable.append(all.substr(line.begin, line.size())).push_back('\n');
    }
    m_editable.pop_back();
    m_editable = editableText(m_editable);
}

std::string StoredText::bytesFor(std::string_view edited) const {
    const std::string_view all = m_bytes;
    const std::vector<std::string_view> before = split(m_editable, '\n');
    const std::vector<std::string_view> after = split(edited, '\n');
    const LineOrigins origins = originsOf(before, after);

    const std::size_t firstBreak = all.find_first_of("\r\n");
    std::string_view newline = firstBreak == std::string_view::npos
                                   ? "\n"
                                   : all.substr(firstBreak, all.substr(firstBreak, 2) == "\r\n" ? 2 : 1);
    std::string bytes(all.substr(0, m_lines.front().begin));
    for (std::size_t place = 0; place < after.size(); ++place) {
        const std::optional<std::size_t> origin = origins[place];
        const bool same = origin && before[*origin] == after[place];
        bytes += same ? all.substr(m_lines[*origin].begin, m_lines[*origin].size()) : after[place];
        bool folds = false;
        if (origin && *origin + 1 < m_lines.size()) {
            const Span ending{m_lines[*origin].end, m_lines[*origin + 1].begin};
            folds = ending.size() == 0 && after[place].ends_with(',');
            newline = ending.size() > 0 ? all.substr(ending.begin, ending.size()) : newline;
        }
        bytes += folds || place + 1 == after.size() ? std::string_view() : newline;
    }
    return bytes;
}

} // namespace contend::ui
