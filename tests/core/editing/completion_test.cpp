#include "core/schema/completion.h"
#include "tests/support/registry.h"

namespace contend::test {
namespace {

/// A suite, or else a manifest, in which `^` marks the caret.
struct Typing {
    explicit Typing(const std::string& marked) : text(replaceAll(marked, "^", "")), offset(marked.find('^')) {}

    [[nodiscard]] SourceText source() const { return {text, text.starts_with('{') ? Syntax::Json : Syntax::Yaml}; }

    [[nodiscard]] const Shape& shape() const { return text.starts_with('{') ? suiteShape() : manifestShape(); }

    [[nodiscard]] QString labels() const {
        Strings labels;
        std::ranges::transform(completionsAt(source(), shape(), offset), std::back_inserter(labels),
                               &Completion::label);
        return qt(join(labels, " "));
    }

    [[nodiscard]] QString withFirstCompletion() const {
        const Completion first = completionsAt(source(), shape(), offset).at(0);
        return qt(withEdit(text, first.edit).insert(first.edit.span.begin + first.caret, "^"));
    }

    std::string text;
    std::size_t offset;
};

void collectLeaves(const Node& node, const NodePath& path, std::vector<std::pair<NodePath, Span>>& leaves) {
    if (node.kind == Node::Kind::Scalar) {
        leaves.emplace_back(path, node.span);
    }
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        const Node& child = node.children[index];
        collectLeaves(child, path / (node.kind == Node::Kind::Map ? PathStep(child.key) : PathStep(index)), leaves);
    }
}

} // namespace

class CompletionTest : public QObject {
    Q_OBJECT

private slots:

    void keysComeFromTheTableLessThoseAlreadyThere() {
        QCOMPARE(Typing(R"({"cases": [{"assertions": [{"near": {^}}]}]})").labels(), "value tolerance");
        QCOMPARE(Typing(R"({"cases": [{"assertions": [{"near": {^ "value": 1}}]}]})").labels(), "tolerance");
        QCOMPARE(Typing(R"({"cases": [{"input": {^}}]})").labels(), "");
        QCOMPARE(Typing("benchmark:\n  corpora:\n    c:\n      ^\n      url: x\n").labels(), "license publishable");
        QCOMPARE(Typing("benchmark:\n  corpora:\n    c:\n      url: x\n      ^").labels(), "license publishable");
    }

    void valuesComeFromTheTable() {
        QCOMPARE(Typing(R"({"keepOutputs": "^"})").labels(), "failures all none");
        QCOMPARE(Typing(R"({"repetitions": ^})").labels(), "1 auto");
        QCOMPARE(Typing("benchmark:\n  contenders:\n    a: {ours: t^").labels(), "true");
        QCOMPARE(Typing("benchmark:\r\n  contenders:\r\n    a:\r\n      parse: ^\r\n").labels(), "json fields");
    }

    void aCompletionLeavesValidTextAndTheCaretInTheValue() {
        QCOMPARE(Typing("{\"id\": \"é\"\n  \"vers^\n  \"cases\": []}").withFirstCompletion(),
                 "{\"id\": \"é\",\n  \"version\": \"^\",\n  \"cases\": []}");
        QCOMPARE(Typing("{\"cases\": [{\"instr^}]}").withFirstCompletion(), R"({"cases": [{"instruction": "^"}]})");
        QCOMPARE(Typing(R"({"war^": 3})").withFirstCompletion(), R"({"warmup"^: 3})");
        QCOMPARE(Typing("benchmark:\n  contenders:\n    a:\n      verify:\n        sh^").withFirstCompletion(),
                 "benchmark:\n  contenders:\n    a:\n      verify:\n        shell: ^");
    }

    void commentsAndScriptsGetNothing() {
        QCOMPARE(Typing("benchmark:\n  # su^\n").labels(), "");
        QCOMPARE(Typing("benchmark:\n  contenders:\n    a:\n      shell: |\n        co^\n").labels(), "");
    }

    void helpIsThatOfTheKeyUnderTheCaret() {
        const Typing typing(R"({"cases": [{"id": 1 "gl^ob": }]})");
        const FieldPlace place = placeAt(typing.source(), typing.shape(), typing.offset);
        QVERIFY(place.path == (NodePath{"cases", 0, "glob"}));
        VERIFY_CONTAINS(helpOf(*place.field).toStdString(), "matching file");
    }

    void thePlaceOfEachValueIsWhereTheReaderFindsIt() {
        for (const char* text :
             {"{\"a\": [1, {\"b\\\"\": \"x,]\"}, [true]], \"é\": {\"c\": 2}}",
              "a: # c\n  - x: 1\n    y: [p, {q: 'r: s'}]\n  - - z\nb:\n- http://h\n- &n k\nc: d e\n"}) {
            const Typing typing(text);
            std::vector<std::pair<NodePath, Span>> leaves;
            collectLeaves(REQUIRE(parseDocument(text, typing.source().syntax)), {}, leaves);
            QVERIFY(leaves.size() >= 4);
            for (const auto& [path, span] : leaves) {
                QVERIFY2(placeAt(typing.source(), typing.shape(), span.end - 1).path == path, text + span.begin);
            }
        }
    }

    void everyCompletionOfEveryPrefixLiesInsideTheText() {
        for (const std::string whole : {"{\"cases\": [{\"id\": \"a\\\"\", \"assertions\": [{}]}]}, ]: x",
                                        "benchmark:\n  contenders:\n    - a: |\n       x\n   b: {o, [: ]}}\n-"}) {
            for (std::size_t size = 0; size <= whole.size(); ++size) {
                const Typing typing(whole.substr(0, size));
                for (std::size_t offset = 0; offset <= size; ++offset) {
                    for (const Completion& completion : completionsAt(typing.source(), typing.shape(), offset)) {
                        QVERIFY(completion.edit.span.touches(offset) && completion.edit.span.end <= size);
                        QVERIFY(completion.caret <= completion.edit.replacement.size());
                    }
                }
            }
        }
    }
};

CONTEND_TEST(CompletionTest)

} // namespace contend::test

#include "completion_test.moc"
