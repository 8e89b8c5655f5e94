#include "core/syntax/splice.h"

#include "core/syntax/lines.h"

namespace contend {
namespace {

constexpr std::string_view blanks = " \t\r\n";

const Node* lastWritten(const Node& container) {
    const auto found = std::find_if(container.children.rbegin(), container.children.rend(),
                                    [&](const Node& child) { return Splicer::isWrittenIn(container, child); });
    return found == container.children.rend() ? nullptr : &*found;
}

} // namespace

bool Splicer::isWrittenIn(const Node& container, const Node& node) {
    return !node.alias || container.span.touches(node.span.begin);
}

std::string Splicer::slice(std::size_t begin, std::size_t end) const {
    return std::string(m_text.substr(begin, end - begin));
}

std::string Splicer::indentOfLine(std::size_t offset) const {
    const std::size_t start = startOfLine(m_text, offset);
    return slice(start, std::min(m_text.find_first_not_of(" \t", start), offset));
}

std::string Splicer::indentUpTo(std::size_t offset) const {
    std::string spaces(offset - startOfLine(m_text, offset), ' ');
    return spaces;
}

bool Splicer::startsLine(std::size_t offset) const {
    return startOfLine(m_text, offset) + indentOfLine(offset).size() == offset;
}

/// Skips blanks and comments.
std::size_t Splicer::nextToken(std::size_t offset) const {
    offset = std::min(m_text.find_first_not_of(blanks, offset), m_text.size());
    while (m_text.substr(offset).starts_with('#')) {
        offset = std::min(m_text.find_first_not_of(blanks, endOfLine(m_text, offset)), m_text.size());
    }
    return offset;
}

std::size_t Splicer::entryBegin(const Node& container, const Node& node) const {
    if (container.kind == Node::Kind::Map) {
        return node.keySpan.begin;
    }
    if (!container.block) {
        return node.span.begin;
    }
    std::size_t dash = nextToken(&node == container.children.data() ? container.span.begin : (&node - 1)->span.end);
    // An anchor or a tag may come before the first dash.
    while (dash < node.span.begin && m_text[dash] != '-') {
        dash = nextToken(m_text.find_first_of(blanks, dash));
    }
    return dash;
}

/// The span of a YAML block scalar takes in the line breaks after it.
std::size_t Splicer::valueEnd(const Node& node) const {
    return m_text.substr(0, node.span.end).find_last_not_of(blanks) + 1;
}

TextEdit Splicer::replaceRoot(const Node& root, const Json& value) const {
    if (root.span.size() == 0) {
        const bool endsLine = startOfLine(m_text, m_text.size()) == m_text.size();
        return {{m_text.size(), m_text.size()},
                (endsLine ? "" : m_writer.newline()) + m_writer.block(value, "") + m_writer.newline()};
    }
    const std::string indent = indentOfLine(root.span.begin);
    return {{root.span.begin, valueEnd(root)},
            m_syntax == Syntax::Yaml ? m_writer.block(value, indent) : m_writer.bracketed(value, indent)};
}

TextEdit Splicer::replace(const Node* parent, const Node& node, const Json& value) const {
    if (parent == nullptr) {
        return replaceRoot(node, value);
    }
    const std::size_t begin = entryBegin(*parent, node);
    const std::size_t end = valueEnd(node);
    if (!parent->block) {
        return {node.span,
                startsLine(begin) ? m_writer.bracketed(value, indentOfLine(begin)) : m_writer.inlined(value)};
    }
    if (!node.block && node.span.size() > 0 && !m_writer.needsBlock(value)) {
        return {{node.span.begin, end}, m_writer.inlined(value, false)};
    }
    if (parent->kind == Node::Kind::List) {
        return {{begin + 1, end}, m_writer.afterDash(value, indentUpTo(begin))};
    }
    // A comment beside the key stays beside it.
    const std::size_t afterKey = std::min(nextToken(node.keySpan.end) + 1, end);
    const std::size_t keyLineEnd = endOfLine(m_text, afterKey);
    const bool valueBelow = nextToken(afterKey) > keyLineEnd;
    const std::string comment = valueBelow ? slice(afterKey, keyLineEnd) : slice(end, endOfLine(m_text, end));
    const std::string written = m_writer.afterColon(value, indentUpTo(begin));
    return {{afterKey, endOfLine(m_text, end)}, m_writer.needsBlock(value) ? comment + written : written + comment};
}

TextEdit Splicer::insertAfter(const Node& container, const Node& node, const std::string& entry) const {
    const std::size_t begin = entryBegin(container, node);
    if (container.block) {
        const std::size_t at = endOfLine(m_text, valueEnd(node));
        return {{at, at}, m_writer.newline() + indentUpTo(begin) + entry};
    }
    return {{node.span.end, node.span.end},
            (startsLine(begin) ? "," + m_writer.newline() + indentOfLine(begin) : ", ") + entry};
}

TextEdit Splicer::add(const Node* parent, const Node& container, const Json& addition) const {
    const Node* last = lastWritten(container);
    if (container.block) {
        const std::string indent = indentUpTo(last != nullptr ? entryBegin(container, *last) : container.span.begin);
        const std::size_t at = endOfLine(m_text, valueEnd(container));
        return {{at, at},
                m_writer.newline() + indent +
                    (addition.is_object() ? m_writer.block(addition, indent)
                                          : "-" + m_writer.afterDash(addition.front(), indent))};
    }
    const std::string key = addition.is_object() ? m_writer.inlined(addition.begin().key()) + ": " : "";
    if (last != nullptr) {
        const std::size_t begin = entryBegin(container, *last);
        return insertAfter(container, *last,
                           key + (startsLine(begin) ? m_writer.bracketed(addition.front(), indentOfLine(begin))
                                                    : m_writer.inlined(addition.front())));
    }
    if (container.children.empty() && slice(container.span.begin, container.span.end).find('#') == std::string::npos) {
        return replace(parent, container, addition);
    }
    const std::size_t inside = m_text.find_first_of("[{", container.span.begin) + 1;
    return {{inside, inside}, key + m_writer.inlined(addition.front()) + (container.children.empty() ? " " : ", ")};
}

TextEdit Splicer::removeBracketed(const Node& container, const Node& node) const {
    const std::size_t begin = entryBegin(container, node);
    const std::size_t after = nextToken(node.span.end);
    if (m_text.substr(after).starts_with(',')) {
        return {{begin, m_text.find_first_not_of(blanks, after + 1)}, ""};
    }
    const std::size_t previousEnd = &node == container.children.data() ? begin : (&node - 1)->span.end;
    return {{trimmed(slice(previousEnd, begin)) == "," ? previousEnd : begin, node.span.end}, ""};
}

TextEdit Splicer::remove(const Node* parent, const Node& container, const Node& node) const {
    if (container.children.size() == 1) {
        return replace(parent, container, container.kind == Node::Kind::Map ? Json::object() : Json::array());
    }
    if (!container.block) {
        return removeBracketed(container, node);
    }
    const std::size_t begin = entryBegin(container, node);
    const std::size_t end = endOfLine(m_text, valueEnd(node));
    if (!startsLine(begin)) {
        return {{begin, std::min(m_text.find_first_not_of(blanks, end), m_text.size())}, ""};
    }
    const std::size_t start = startOfLine(m_text, begin);
    if (const std::size_t lineBreak = m_text.find('\n', end); lineBreak != std::string_view::npos) {
        return {{start, lineBreak + 1}, ""};
    }
    return {{m_text.substr(0, start).find_last_not_of("\r\n") + 1, end}, ""};
}

TextEdit Splicer::duplicate(const Node& container, const Node& node, const std::string& key) const {
    const std::size_t end = container.block ? endOfLine(m_text, valueEnd(node)) : node.span.end;
    return insertAfter(container, node,
                       container.kind == Node::Kind::Map ? m_writer.inlined(key) + slice(node.keySpan.end, end)
                                                         : slice(entryBegin(container, node), end));
}

TextEdit Splicer::rename(const Node& node, const std::string& key) const {
    return {node.keySpan, m_writer.inlined(key)};
}

} // namespace contend
