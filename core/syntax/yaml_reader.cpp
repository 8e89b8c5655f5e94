#include "core/syntax/yaml_reader.h"

#include "core/base/limits.h"

#include <set>
#include <yaml.h>

namespace contend {
namespace {

struct Weight {
    std::size_t nodes = 0;
    std::size_t bytes = 0;
    std::size_t depth = 0;

    /// False once a limit is passed.
    bool add(const Weight& more) {
        nodes += more.nodes;
        bytes += more.bytes;
        return nodes <= limits::manifestNodes && bytes <= limits::suiteBytes;
    }
};

Weight weigh(const Node& node) {
    Weight weight{1, node.key.size() + (node.scalar.is_string() ? node.scalar.get_ref<const std::string&>().size() : 0),
                  node.kind == Node::Kind::List || node.kind == Node::Kind::Map ? 1U : 0U};
    for (const Node& child : node.children) {
        const Weight inner = weigh(child);
        weight.add(inner);
        weight.depth = std::max(weight.depth, inner.depth + 1);
    }
    return weight;
}

/// Any other value leaves `<<` an ordinary key, which the field table then refuses.
bool canBeMerged(const Node& node) {
    const auto isMap = [](const Node& one) { return one.kind == Node::Kind::Map; };
    return isMap(node) || (node.kind == Node::Kind::List && std::ranges::all_of(node.children, isMap));
}

std::string yamlText(const yaml_char_t* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

class YamlReader {
public:
    explicit YamlReader(std::string_view text) : m_start(byteOrderMarkSize(text)) {
        for (std::size_t offset = m_start; offset <= text.size(); ++offset) {
            if (offset == text.size() || startsCodePoint(text[offset])) {
                m_offsets.push_back(static_cast<std::uint32_t>(offset));
            }
        }
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_encoding(&m_parser, YAML_UTF8_ENCODING);
        const std::string_view body = text.empty() ? "" : text.substr(m_start);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char*>(body.data()), body.size());
    }

    ~YamlReader() {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }
    Q_DISABLE_COPY_MOVE(YamlReader)

    Result<Node> document() {
        TRY(advance());
        TRY(advance());
        if (m_event.type == YAML_STREAM_END_EVENT) {
            return Node{};
        }
        TRY(advance());
        Node root = TRY(value(0));
        TRY(advance());
        TRY(advance());
        if (m_event.type != YAML_STREAM_END_EVENT) {
            return refuseHere("holds a second YAML document; keep one");
        }
        return root;
    }

private:
    // libyaml counts code points.
    [[nodiscard]] std::size_t offsetOf(const yaml_mark_t& mark) const {
        return m_offsets[std::min(mark.index, m_offsets.size() - 1)];
    }

    [[nodiscard]] Span here() const { return {offsetOf(m_event.start_mark), offsetOf(m_event.end_mark)}; }

    [[nodiscard]] Refusal refuseHere(std::string message) const {
        return Refusal(Diagnostic{.message = std::move(message), .span = here()});
    }

    Result<> advance() {
        yaml_event_delete(&m_event);
        if (yaml_parser_parse(&m_parser, &m_event) != 0) {
            return {};
        }
        const std::size_t begin =
            m_parser.error == YAML_READER_ERROR ? m_start + m_parser.problem_offset : offsetOf(m_parser.problem_mark);
        const auto next = std::ranges::upper_bound(m_offsets, begin);
        return Refusal(Diagnostic{
            .message = fmt::format(
                "is not valid YAML: {}{}{}", m_parser.problem != nullptr ? m_parser.problem : "out of memory",
                m_parser.context != nullptr ? " " : "", m_parser.context != nullptr ? m_parser.context : ""),
            .hint = "Indent with spaces, and quote a value that holds ': ' or ' #', or that stands inside [ ] or { } "
                    "and holds a placeholder.",
            .span = Span{begin, next == m_offsets.end() ? begin : *next}});
    }

    Result<> spend(Weight& total, const Weight& weight, std::string_view where) const {
        if (!total.add(weight)) {
            return refuseHere(fmt::format("passes the limit of {} nodes or {} MiB {}", limits::manifestNodes,
                                          limits::suiteBytes / limits::mebibyte, where));
        }
        return {};
    }

    Result<> admit(const Weight& weight, std::size_t depth) {
        if (depth + weight.depth > limits::nesting) {
            return refuseHere(fmt::format("nests deeper than the limit of {} levels", limits::nesting));
        }
        return spend(m_total, weight, "once its aliases are expanded");
    }

    Result<Node> value(std::size_t depth) {
        if (m_event.type == YAML_ALIAS_EVENT) {
            return aliased(depth);
        }
        const bool isScalar = m_event.type == YAML_SCALAR_EVENT;
        const bool isMap = m_event.type == YAML_MAPPING_START_EVENT;
        const yaml_char_t* collectionAnchor =
            isMap ? m_event.data.mapping_start.anchor : m_event.data.sequence_start.anchor;
        const std::string anchor = yamlText(isScalar ? m_event.data.scalar.anchor : collectionAnchor);
        TRY(admit({1, 0, isScalar ? 0U : 1U}, depth));
        Node node = isScalar ? scalar() : TRY(collection(isMap, depth + 1));
        if (!anchor.empty()) {
            // Anchors within anchors are copied once per level, so the copies have a budget too.
            TRY(spend(m_anchored, weigh(node), "in its anchors"));
            m_anchors[anchor] = node;
        }
        return node;
    }

    Result<Node> aliased(std::size_t depth) {
        const std::string name = yamlText(m_event.data.alias.anchor);
        const auto found = m_anchors.find(name);
        if (found == m_anchors.end()) {
            return refuseHere(fmt::format("alias *{} has no anchor before it", name));
        }
        TRY(admit(weigh(found->second), depth));
        Node node = found->second;
        node.span = here();
        node.alias = true;
        return node;
    }

    [[nodiscard]] Node scalar() const {
        const std::string text(reinterpret_cast<const char*>(m_event.data.scalar.value), m_event.data.scalar.length);
        const bool plain = m_event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE && m_event.data.scalar.tag == nullptr;
        const bool isNull =
            plain && (text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL");
        return {.kind = isNull ? Node::Kind::Null : Node::Kind::Scalar,
                .plain = plain,
                .span = here(),
                .scalar = Json(text)};
    }

    Result<Node> collection(bool isMap, std::size_t depth) {
        Node node{.kind = isMap ? Node::Kind::Map : Node::Kind::List, .span = here()};
        node.block = isMap ? m_event.data.mapping_start.style == YAML_BLOCK_MAPPING_STYLE
                           : m_event.data.sequence_start.style == YAML_BLOCK_SEQUENCE_STYLE;
        std::vector<Node> merged;
        for (TRY(advance()); m_event.type != YAML_MAPPING_END_EVENT && m_event.type != YAML_SEQUENCE_END_EVENT;
             TRY(advance())) {
            Node key;
            if (isMap) {
                key = TRY(value(depth));
                TRY(advance());
            }
            Node child = TRY(value(depth));
            child.key = key.scalar.is_string() ? key.scalar.get<std::string>() : "";
            child.keySpan = key.span;
            node.span.end = child.span.end;
            (key.plain && child.key == "<<" && canBeMerged(child) ? merged : node.children).push_back(std::move(child));
        }
        node.span.end = node.block ? node.span.end : here().end;
        merge(node, merged);
        return node;
    }

    static void merge(Node& map, std::vector<Node>& sources) {
        if (sources.empty()) {
            return;
        }
        std::set<std::string> taken;
        for (const Node& child : map.children) {
            taken.insert(child.key);
        }
        const auto take = [&](Node& source) {
            for (Node& member : source.children) {
                if (taken.insert(member.key).second) {
                    map.children.emplace_back(std::move(member)).alias = true;
                }
            }
        };
        for (Node& source : sources) {
            if (source.kind == Node::Kind::List) {
                std::ranges::for_each(source.children, take);
            } else {
                take(source);
            }
        }
    }

    std::size_t m_start;
    std::vector<std::uint32_t> m_offsets;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    std::map<std::string, Node> m_anchors;
    Weight m_total;
    Weight m_anchored;
};

} // namespace

Result<Node> readYamlNodes(std::string_view text) {
    return YamlReader(text).document();
}

} // namespace contend
