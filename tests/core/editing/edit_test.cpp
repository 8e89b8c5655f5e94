#include "core/syntax/edit.h"
#include "core/syntax/value_writer.h"
#include "tests/support/registry.h"

#include <rapidcheck.h>

namespace contend::test {
namespace {

std::string editedText(SourceText source, const Result<TextEdit>& edit) {
    return edit ? withEdit(source.text, *edit) : "refused: " + edit.error().message;
}

#define COMPARE_EDIT(source, edit, expected) QCOMPARE(qt(editedText(source, edit)), QString(expected))

std::string awkwardText() {
    return *rc::gen::element<std::string>("a", "id", "two words", "", "12", "true", "~", "- x", "a: b", "x #y", "é😀",
                                          "${input.file}", "[", "line\nbreak", "'", "\"", "\xC2\x85", " ", "*a", "<<");
}

Json randomValue(int depth) {
    const int kind = *rc::gen::resize(100, rc::gen::inRange(0, depth > 0 ? 7 : 3));
    if (kind < 3) {
        return kind == 0 ? Json(*rc::gen::inRange(-5, 500)) : Json(awkwardText());
    }
    Json value = kind < 5 ? Json::object() : Json::array();
    for (int count = *rc::gen::resize(100, rc::gen::inRange(0, 4)); count > 0; --count) {
        (value.is_object() ? value[awkwardText()] : value[value.size()]) = randomValue(depth - 1);
    }
    return value;
}

/// YAML gives every scalar back as text.
Json withScalarsAsText(Json value) {
    if (!value.is_structured()) {
        return plainText(value);
    }
    for (Json& item : value) {
        item = withScalarsAsText(item);
    }
    return value;
}

std::string randomLayout(const Json& value, Syntax syntax) {
    const int style = *rc::gen::element(0, 1, 2, 3);
    std::string text = style == 0 ? value.dump() : value.dump(style, style == 1 && syntax == Syntax::Json ? '\t' : ' ');
    if (syntax == Syntax::Yaml) {
        const ValueWriter writer({style == 3 ? "a:\n    b: 1" : "", syntax});
        text = style == 0 ? writer.bracketed(value, "") : writer.block(value, "");
        text = "# top\n" + (style == 1 ? replaceAll(text, "\n", " # note\n") : text);
    }
    text += *rc::gen::element<std::string>("", "\n");
    return *rc::gen::element<std::string>("", "\xEF\xBB\xBF") +
           replaceAll(text, "\n", *rc::gen::element<std::string>("\n", "\r\n"));
}

/// Makes one random change to the value, and the same one to the text.
Result<TextEdit> changeBoth(Json& root, SourceText source) {
    NodePath path;
    Json* parent = nullptr;
    Json* value = &root;
    while (value->is_structured() && !value->empty() && (parent == nullptr || *rc::gen::element(true, true, false))) {
        const auto index = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, value->size()));
        const auto chosen = std::next(value->begin(), static_cast<std::ptrdiff_t>(index));
        path.push_back(value->is_object() ? PathStep(chosen.key()) : PathStep(index));
        parent = std::exchange(value, &*chosen);
    }
    const Json fresh = randomValue(2);
    const int action = *rc::gen::element(0, 1, 2, 3, 4);
    if (action == 0 && value->is_array()) {
        value->push_back(fresh);
        return appendValue(source, path, fresh);
    }
    if (action == 0 && value->is_object()) {
        (*value)["new"]["deeper"] = fresh;
        return setValue(source, path / "new" / "deeper", fresh);
    }
    if (action == 1) {
        path.back().index ? parent->erase(*path.back().index) : static_cast<void>(parent->erase(path.back().key));
        return removeValue(source, path);
    }
    const Json copy = *value;
    if (action == 2 && parent->is_array()) {
        parent->insert(parent->begin() + static_cast<std::ptrdiff_t>(*path.back().index), copy);
        return duplicateValue(source, path);
    }
    if ((action == 2 || action == 3) && parent->is_object()) {
        (*parent)["other: name"] = copy;
        if (action == 2) {
            return duplicateValue(source, path, "other: name");
        }
        parent->erase(path.back().key);
        return renameKey(source, path, "other: name");
    }
    *value = fresh;
    return setValue(source, path, fresh);
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private slots:

    void aJsonValueIsReplacedInPlace() {
        const SourceText json{"{ \"a\" :  1.50,\"b\":[1,  2] }"};
        COMPARE_EDIT(json, setValue(json, {"b", 1}, "é"), "{ \"a\" :  1.50,\"b\":[1,  \"é\"] }");
    }

    void aNewJsonKeyFollowsTabsAndCrlf() {
        const SourceText json{"{\r\n\t\"a\": 1\r\n}\r\n"};
        COMPARE_EDIT(json, appendValue(json, {"cases"}, {{"id", "x"}}),
                     "{\r\n\t\"a\": 1,\r\n\t\"cases\": [\r\n\t\t{\"id\": \"x\"}\r\n\t]\r\n}\r\n");
    }

    void aMapThatWillGrowGetsALineForEachKey() {
        const SourceText json{"[\n  1\n]"};
        COMPARE_EDIT(json, appendValue(json, {}, {{"a", 1}, {"b", 2}, {"c", Json::array()}}),
                     "[\n  1,\n  {\n    \"a\": 1,\n    \"b\": 2,\n    \"c\": []\n  }\n]");
    }

    void spreadingKeepsEachTokenAsItIsWritten() {
        const SourceText json{"{\"\\u0061\":[1.50,{}],\"a\":1e2}\r\n"};
        COMPARE_EDIT(json, spreadOverLines(json),
                     "{\r\n  \"\\u0061\": [\r\n    1.50,\r\n    {}\r\n  ],\r\n  \"a\": 1e2\r\n}\r\n");
    }

    void removingTakesOneComma() {
        const SourceText json{"[\n  1,\n  2,\n  3\n]"};
        COMPARE_EDIT(json, removeValue(json, {0}), "[\n  2,\n  3\n]");
        COMPARE_EDIT(json, removeValue(json, {2}), "[\n  1,\n  2\n]");
    }

    void yamlCommentsStayWhereTheyAre() {
        const SourceText yaml{"# top\na:   # why\n    b: 1 # one\n    # end\nc: # later\n", Syntax::Yaml};
        COMPARE_EDIT(yaml, setValue(yaml, {"a", "b"}, 2), "# top\na:   # why\n    b: 2 # one\n    # end\nc: # later\n");
        COMPARE_EDIT(yaml, setValue(yaml, {"a", "d", "e"}, "x y"),
                     "# top\na:   # why\n    b: 1 # one\n    d:\n        e: x y\n    # end\nc: # later\n");
        COMPARE_EDIT(yaml, setValue(yaml, {"c", "k"}, "12"),
                     "# top\na:   # why\n    b: 1 # one\n    # end\nc: # later\n    k: \"12\"\n");
        COMPARE_EDIT(yaml, removeValue(yaml, {"a", "b"}), "# top\na: {}   # why\n    # end\nc: # later\n");
    }

    void yamlListsAndBlockScalarsAreEdited() {
        const SourceText yaml{"l:\n- a: 1\n  b: |\n    text\n\n- x\nz: [1, # one\n  2]\n", Syntax::Yaml};
        COMPARE_EDIT(yaml, removeValue(yaml, {"l", 0, "a"}), "l:\n- b: |\n    text\n\n- x\nz: [1, # one\n  2]\n");
        COMPARE_EDIT(yaml, setValue(yaml, {"l", 0, "b"}, "t"), "l:\n- a: 1\n  b: t\n\n- x\nz: [1, # one\n  2]\n");
        COMPARE_EDIT(yaml, appendValue(yaml, {"l"}, "y"),
                     "l:\n- a: 1\n  b: |\n    text\n\n- x\n- y\nz: [1, # one\n  2]\n");
        COMPARE_EDIT(yaml, removeValue(yaml, {"z", 1}), "l:\n- a: 1\n  b: |\n    text\n\n- x\nz: [1, # one\n  ]\n");
    }

    void anEmptyYamlFileGetsItsFirstKey() {
        const SourceText yaml{"# only this", Syntax::Yaml};
        COMPARE_EDIT(yaml, setValue(yaml, {"a", "b"}, true), "# only this\na:\n  b: true\n");
    }

    void whatAnAliasSharesIsRefused() {
        const SourceText yaml{"a: &base\n  x: 1\nb: *base\nc:\n  <<: *base\n  y: 2\n", Syntax::Yaml};
        for (const char* owner : {"a", "b", "c"}) {
            VERIFY_CONTAINS(editedText(yaml, setValue(yaml, {owner, "x"}, 5)), "change it in the text");
        }
        QVERIFY(!removeValue(yaml, {"a"}));
        COMPARE_EDIT(yaml, removeValue(yaml, {"b"}), "a: &base\n  x: 1\nc:\n  <<: *base\n  y: 2\n");
        COMPARE_EDIT(yaml, setValue(yaml, {"c", "z"}, 3),
                     "a: &base\n  x: 1\nb: *base\nc:\n  <<: *base\n  y: 2\n  z: 3\n");
    }

    void aRepeatedKeyHidesNoDamage() {
        // YAML takes U+0085 for a line break, so the first line holds two entries.
        const SourceText yaml{"a: 1\u0085b: 2\nb: 3\n", Syntax::Yaml};
        VERIFY_CONTAINS(editedText(yaml, removeValue(yaml, {"a"})), "change it in the text");
    }

    void anItemWhoseDashIsNotFoundIsLeftToTheText() {
        const SourceText yaml{"- 1\u0085- # none", Syntax::Yaml};
        VERIFY_CONTAINS(editedText(yaml, setValue(yaml, {std::size_t{1}}, Json{{"k", Json::array({"a: b", "c"})}})),
                        "change it in the text");
    }

    void editsThatMakeNoSenseAreRefused() {
        const SourceText json{R"({"a": 1, "b": []})"};
        COMPARE_EDIT(json, renameKey(json, {"a"}, "b"), "refused: the document already has the key b");
        COMPARE_EDIT(json, setValue(json, {"a", "x"}, 1), "refused: a.x has no map to stand in");
        COMPARE_EDIT(json, setValue(json, {"b", 3}, 1), "refused: b.3 is past the end of its list");
        QVERIFY(!removeValue(json, {"c"}));
        QVERIFY(!setValue({"{"}, {"a"}, 1));
    }

    void anyEditOfAnyLayoutMakesExactlyThatChange() {
        const auto property = [] {
            const Syntax syntax = *rc::gen::element(Syntax::Json, Syntax::Yaml);
            Json value{{"first", randomValue(3)}, {"second", randomValue(3)}};
            const std::string before = randomLayout(value, syntax);
            const Result<TextEdit> edit = changeBoth(value, {before, syntax});
            const std::string after = editedText({before, syntax}, edit);
            RC_LOG() << before << "\n=>\n" << after << "\n";
            const Result<Node> read = parseDocument(after, syntax);
            RC_ASSERT(edit.has_value() && read.has_value());
            RC_ASSERT(sameJson(read->toJson(), syntax == Syntax::Yaml ? withScalarsAsText(value) : value));
            RC_ASSERT(byteOrderMarkSize(after) == byteOrderMarkSize(before));
            RC_ASSERT(syntax == Syntax::Json || after.find("# top") != std::string::npos);
            const bool crlf = before.find('\r') != std::string::npos;
            RC_ASSERT(replaceAll(after, crlf ? "\r\n" : "\n", "").find_first_of("\r\n") == std::string::npos);
            const TextEdit least = editBetween(before, after);
            RC_ASSERT(withEdit(before, least) == after && isUtf8(least.replacement));
        };
        QVERIFY(rc::check([&] {
            for (int round = 0; round < 10; ++round) {
                property();
            }
        }));
    }
};

CONTEND_TEST(EditTest)

} // namespace contend::test

#include "edit_test.moc"
