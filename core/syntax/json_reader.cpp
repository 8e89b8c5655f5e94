#include "core/syntax/json_reader.h"

#include <unordered_map>

namespace contend {
namespace {

/// Turns nlohmann's events into the four calls of a builder, and keeps the nesting limit.
template <class Builder>
struct JsonEvents {
    Builder& builder;
    std::size_t nesting;
    std::size_t depth = 0;
    std::optional<Diagnostic> error;

    bool null() { return builder.scalar(nullptr); }

    bool boolean(bool value) { return builder.scalar(value); }

    // Only `-0` arrives here as zero, and probierz reads that as a float.
    bool number_integer(std::int64_t value) { return builder.scalar(value == 0 ? Json(-0.0) : Json(value)); }

    bool number_unsigned(std::uint64_t value) { return builder.scalar(value); }

    bool number_float(double value, const std::string& /*text*/) { return builder.scalar(value); }

    bool string(std::string& value) { return builder.scalar(value); }

    bool binary(Json::binary_t& /*value*/) { return false; }

    bool key(std::string& name) { return builder.key(name); }

    bool start_object(std::size_t /*size*/) { return open(true); }

    bool start_array(std::size_t /*size*/) { return open(false); }

    bool end_object() { return end_array(); }

    bool end_array() {
        --depth;
        return builder.close();
    }

    bool open(bool isObject) {
        if (++depth > nesting) {
            error = Diagnostic{.message = fmt::format("nests deeper than the limit of {} levels", limits::nesting),
                               .span = builder.place()};
            return false;
        }
        return builder.open(isObject);
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& exception) {
        std::string_view why = exception.what();
        if (const std::size_t dash = why.find(" - "); dash != std::string_view::npos) {
            why = why.substr(dash + 3);
            why = why.substr(0, why.find("; last read"));
        } else {
            why = "a number is too large";
        }
        error = Diagnostic{.message = fmt::format("is not valid JSON: {}", why), .span = Span{position - 1, position}};
        return false;
    }
};

struct ValueBuilder {

    Json root;
    std::vector<Json*> parents;
    std::string pendingKey;

    Json& add(Json value) {
        if (parents.empty()) {
            return root = std::move(value);
        }
        Json& parent = *parents.back();
        return parent.is_array() ? parent.emplace_back(std::move(value))
                                 : appendMember(parent, pendingKey, std::move(value));
    }

    bool scalar(Json value) {
        add(std::move(value));
        return true;
    }

    bool key(const std::string& name) {
        pendingKey = name;
        return true;
    }

    bool open(bool isObject) {
        parents.push_back(&add(isObject ? Json::object() : Json::array()));
        return true;
    }

    bool close() {
        if (parents.back()->is_object()) {
            mergeRepeatedKeys(*parents.back());
        }
        parents.pop_back();
        return true;
    }

    static std::optional<Span> place() { return std::nullopt; }
};

/// Tells how far the parser has read, which its events do not.
struct WatchedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    std::size_t* consumed;

    reference operator*() const { return *at; }

    WatchedIterator& operator++() {
        ++at;
        ++*consumed;
        return *this;
    }

    bool operator==(const WatchedIterator& other) const { return at == other.at; }
};

struct NodeBuilder {
    std::string_view text;
    std::size_t consumed = 0;
    std::size_t previousEnd = byteOrderMarkSize(text);
    Node root;
    Node next;
    std::vector<Node*> parents;

    Span token(bool isNumber = false) {
        const std::size_t begin = text.find_first_not_of(" \t\r\n,:", previousEnd);
        // The parser has to read one character past a number.
        previousEnd = isNumber ? std::min(text.find_first_not_of("+-.0123456789eE", begin), text.size()) : consumed;
        return {begin, previousEnd};
    }

    Node& add(Node::Kind kind, Span span) {
        next.kind = kind;
        next.span = span;
        Node node = std::exchange(next, {});
        return parents.empty() ? root = std::move(node) : parents.back()->children.emplace_back(std::move(node));
    }

    bool scalar(Json value) {
        Node& node = add(value.is_null() ? Node::Kind::Null : Node::Kind::Scalar, token(value.is_number()));
        node.scalar = std::move(value);
        return true;
    }

    bool key(const std::string& name) {
        next.key = name;
        next.keySpan = token();
        return true;
    }

    bool open(bool isObject) {
        parents.push_back(&add(isObject ? Node::Kind::Map : Node::Kind::List, token()));
        return true;
    }

    bool close() {
        parents.back()->span.end = token().end;
        parents.pop_back();
        return true;
    }

    [[nodiscard]] std::optional<Span> place() const { return Span{consumed - 1, consumed}; }
};

/// nlohmann takes a NUL for the end of the text and would ignore what follows.
Result<> refuseNul(std::string_view text) {
    const std::size_t at = text.find('\0');
    if (at == std::string_view::npos) {
        return {};
    }
    return Refusal(
        Diagnostic{.message = "is not valid JSON: it holds a NUL byte, as UTF-16 text does", .span = Span{at, at + 1}});
}

} // namespace

Result<Json> parseJson(std::string_view text, std::size_t nesting) {
    TRY(refuseNul(text));
    ValueBuilder builder;
    JsonEvents<ValueBuilder> events{builder, nesting};
    Json::sax_parse(text, &events);
    if (events.error) {
        return Refusal(*events.error);
    }
    return std::move(builder.root);
}

Result<Node> readJsonNodes(std::string_view text) {
    TRY(refuseNul(text));
    NodeBuilder builder{text};
    JsonEvents<NodeBuilder> events{builder, limits::nesting};
    Json::sax_parse(WatchedIterator{text.begin(), &builder.consumed}, WatchedIterator{text.end(), &builder.consumed},
                    &events);
    if (!events.error) {
        return std::move(builder.root);
    }
    Span& span = *events.error->span;
    span.end = std::min(span.end, text.size());
    span.begin = span.end == 0 ? 0 : span.end - 1;
    while (span.begin > 0 && !startsCodePoint(text[span.begin])) {
        --span.begin;
    }
    while (span.end < text.size() && !startsCodePoint(text[span.end])) {
        ++span.end;
    }
    const std::size_t comma = text.find_first_not_of(" \t\r\n", builder.previousEnd);
    if (comma < span.begin && text[comma] == ',' && (text[span.begin] == '}' || text[span.begin] == ']') &&
        trimmed(text.substr(comma, span.begin - comma)) == ",") {
        span = {comma, comma + 1};
        events.error->message = "is not valid JSON: a comma follows the last item";
        events.error->fix = QuickFix{"Remove the comma", {span, ""}};
    } else if (span.size() > 0 && text[span.begin] == '/') {
        events.error->message = "is not valid JSON: JSON has no comments";
    }
    return Refusal(*events.error);
}

void mergeRepeatedKeys(Json& object) {
    auto& members = object.get_ref<Json::object_t&>();
    std::vector<std::string_view> keys;
    keys.reserve(members.size());
    for (const auto& member : members) {
        keys.emplace_back(member.first);
    }
    std::ranges::sort(keys);
    if (std::ranges::adjacent_find(keys) == keys.end()) {
        return;
    }
    Json::object_t merged;
    merged.reserve(members.size());
    std::unordered_map<std::string, Json*> places;
    for (auto& [key, value] : members) {
        Json*& place = places[key];
        place = place != nullptr ? place : &merged.emplace_back(key, nullptr).second;
        *place = std::move(value);
    }
    members.swap(merged);
}

} // namespace contend
