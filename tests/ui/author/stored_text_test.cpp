#include "tests/support/registry.h"
#include "ui/author/model/stored_text.h"

#include <rapidcheck.h>

namespace contend::test {

class StoredTextTest : public QObject {
    Q_OBJECT

private slots:

    void anUneditedTextGivesItsBytesBack() {
        const Strings pieces{
            "\n", "\r\n", "\r", ",", "\"", "\\", "{", "]", "\u2029", "\xEF\xBB\xBF", std::string(700, '1')};
        QVERIFY(rc::check([&] {
            const std::string bytes = join(*rc::gen::container<Strings>(rc::gen::elementOf(pieces)), "");
            const ui::StoredText stored(bytes, Syntax::Json);
            RC_ASSERT(stored.bytesFor(stored.editable()) == bytes);
        }));
    }

    void theLinesThatStayKeepTheirEndings() {
        QVERIFY(rc::check([] {
            std::string bytes;
            std::string edited;
            Strings kept;
            for (int number = *rc::gen::inRange(0, 40); number > 0; --number) {
                const std::string line = fmt::format("<{}>", number);
                const std::string ending = *rc::gen::arbitrary<bool>() ? "\n" : "\r\n";
                bytes += line + ending;
                const int fate = *rc::gen::inRange(0, 5);
                edited += fate == 0 ? "" : fate == 1 ? "changed\n" : fate == 2 ? "new\n" + line + '\n' : line + '\n';
                kept.push_back(fate < 2 ? "" : line + ending);
            }
            const std::string saved = ui::StoredText(bytes, Syntax::Yaml).bytesFor(edited);
            RC_ASSERT(ui::editableText(saved) == edited);
            for (const std::string& line : kept) {
                RC_ASSERT(saved.find(line) != std::string::npos);
            }
        }));
    }
};

CONTEND_TEST(StoredTextTest)

} // namespace contend::test

#include "stored_text_test.moc"
