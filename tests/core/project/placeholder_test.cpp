#include "core/project/command.h"
#include "core/project/placeholder.h"
#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

#include <rapidcheck.h>

namespace contend::test {

class PlaceholderTest : public QObject {
    Q_OBJECT

private slots:
    void theDialectDecidesWhatIsAPlaceholder();
    void aValueReachesTheShellIntactInAnyQuotes();
    void arithmeticTakesOnlyNumbers();
    void wordsSplitAsInAShell();
    void quotedWordsSplitBackIntoThemselves();
    void textWithoutValuesIsNeverChanged();
};

namespace {

PlaceholderValues alwaysGiving(const std::string& value) {
    return [value](const std::string& /*name*/) { return value; };
}

rc::Gen<std::string> awkwardText() {
    return rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab. \t\n'\"\\${}|;()`*#")));
}

} // namespace

void PlaceholderTest::theDialectDecidesWhatIsAPlaceholder() {
    const std::string text = "${HOME} ${input.a b} $${state} ${x:-y} ${1} ${";
    QCOMPARE(fillPlaceholders(text, Dialect::Command, alwaysGiving("V")), "V V ${state} ${x:-y} ${1} ${");
    QCOMPARE(fillPlaceholders(text, Dialect::Arguments, alwaysGiving("V")), "${HOME} V $V ${x:-y} ${1} ${");
    QCOMPARE(fillPlaceholders(text, Dialect::Input, alwaysGiving("${V}")), "${V} ${V} $${V} ${V} ${V} ${");
}

void PlaceholderTest::aValueReachesTheShellIntactInAnyQuotes() {
    const Sandbox sandbox;
    const std::string value = "a  b;$(touch x)`touch x`'\"\\ * ${v}.txt";
    const Strings scripts{
        "printf '<%s>' ${v}",
        "printf %s \"<${v}>\"",
        "printf %s '<${v}>'",
        "printf %s \"$(printf '<%s>' ${v})\"",
        "printf %s \"$(printf %s '<${v}>')\"",
        "printf %s \"`printf '<%s>' ${v}`\"",
        "printf %s \"$(case a in a) printf '<%s>' ${v};; esac)\"",
        "# it's a comment\n: \"it's\" \\' $((1 << (2))); printf '<%s>' ${v}",
        "show() { printf '<%s>' ${v}; }; set -- other; show word",
        "cat <<END | tr -d '\\n'\n<${v}>\nEND",
        "cat <<-'END' | tail -n 1 | tr -d '\\n'\n\tit's $(touch x) \\\n\t<${v}>\n\tEND",
        "cat <<END | tr -d '\\n'\n$(\nprintf '<%s>' ${v}\n)\nEND",
        "cat <<END | tr -d '\\n'\n$(cat <<IN\n<${v}\nIN\n)>\nEND",
        ": <<END\nit's\nEND\nprintf %s '<${v}>'",
    };
    for (const char* shell : {"/bin/sh", "/bin/bash"}) {
        for (const std::string& script : scripts) {
            const Answer answer = sandbox.run(shell, shellArguments(script, alwaysGiving(value)));
            QVERIFY2(answer.out == "<" + value + ">", (script + " gave " + answer.out + answer.err).c_str());
        }
    }
    QCOMPARE(sandbox.run("/bin/sh", shellArguments("printf '<%s>' ${a} ${b} $#", alwaysGiving(""))).out, "<><><0>");
    QVERIFY(entriesOf(sandbox.path()).empty());
    // A line that ends the outer document, inside a command that the document holds.
    VERIFY_CONTAINS(shellArguments("cat <<E\n$(\nE\n)\nrest", alwaysGiving(""))[1], "E\n$(\nE\n)\nrest");
}

void PlaceholderTest::arithmeticTakesOnlyNumbers() {
    const Sandbox sandbox;
    const std::string script = "echo $((2 * (${n} + 1)))";
    QCOMPARE(sandbox.run("/bin/sh", shellArguments(script, alwaysGiving("20"))).out, "42\n");
    VERIFY_CONTAINS(sandbox.run("/bin/bash", shellArguments(script, alwaysGiving("a[$(touch x)]"))).err,
                    "not a number");
    QVERIFY(entriesOf(sandbox.path()).empty());
}

void PlaceholderTest::wordsSplitAsInAShell() {
    QCOMPARE(REQUIRE(splitWords(" a  'b | c'd \"e\\\"\\x\" f\\ g '' \\\n$HOME *\n")),
             (Strings{"a", "b | cd", "e\"\\x", "f g", "", "$HOME", "*"}));
    for (const char* refused : {"", " ", "a | b", "a && b", "a > b", "a; b", "a $(b)", "a `b`", "a 'b"}) {
        QVERIFY2(!splitWords(refused), refused);
    }
}

void PlaceholderTest::quotedWordsSplitBackIntoThemselves() {
    QVERIFY(rc::check([] {
        Strings words = *rc::gen::container<Strings>(awkwardText());
        words.insert(words.begin(), "program");
        RC_ASSERT(splitWords(shellQuoted(words)).value_or(Strings()) == words);
    }));
}

void PlaceholderTest::textWithoutValuesIsNeverChanged() {
    QVERIFY(rc::check([] {
        const std::string text = *awkwardText() + "${input.a}" + *awkwardText();
        const PlaceholderValues none = [](const std::string& /*name*/) { return std::nullopt; };
        RC_ASSERT(fillPlaceholders(text, Dialect::Input, none) == text);
        RC_ASSERT(fillPlaceholders(text, Dialect::Arguments, none) == text);
        RC_ASSERT(shellArguments(text, alwaysGiving("VALUE"))[1].find("VALUE") == std::string::npos);
    }));
}

CONTEND_TEST(PlaceholderTest)

} // namespace contend::test

#include "placeholder_test.moc"
