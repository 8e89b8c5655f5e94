#include "tests/ui/author/desk.h"

#include <QAction>

namespace contend::test {

const char* const deskSuite = R"({
  "schema": "ai.wisent.probierz.benchmark.suite.v1",
  "id": "sums",   "version": "1",
  "cases": [
    {
      "id": "small",
      "instruction": "Add the numbers.",
      "input": { "a": 2, "b": 3.50 },
      "assertions": [
        { "pointer": "/json/sum", "equals": 5.5 }
      ]
    },
    { "id": "zero", "instruction": "Add nothing.", "input": {"a": 0, "b": 0},
      "assertions": [{ "pointer": "/json/sum", "equals": 0 }] }
  ]
}
)";

const char* const deskManifest = R"(# Two adders.
appId: adders
benchmark:
  suites:
    sums: suites/sums.json
  contenders:
    right:   # ours
      ours: true
      command: ./add.sh ${input.a} ${input.b}
      parse: json
    wrong:
      command: ./add.sh ${input.a} 1
      parse: json
)";

Desk::Desk(const std::string& suite, const std::string& manifest) {
    sandbox.write("suites/sums.json", suite);
    sandbox.write("add.sh", R"(#!/bin/sh
LC_ALL=C awk "BEGIN { print \"{\\\"sum\\\": \" $1 + $2 \", \\\"a/b\\\": [true]}\" }"
)");
    page.openProject({sandbox.path(), "adders", sandbox.write("contend.yaml", manifest)});
    page.resize(1210, 660);
    page.show();
    QVERIFY(QTest::qWaitForWindowActive(&page, patienceMs));
    settle();
}

void Desk::trigger(const char* action) {
    page.findChild<QAction*>(action)->trigger();
    settle();
}

void Desk::caretAfter(const QString& part) {
    QVERIFY2(text().contains(part), qPrintable(part));
    editor()->setFocus();
    editor()->moveTo(static_cast<int>(text().indexOf(part) + part.size()));
    settle();
}

QStringList Desk::squiggles() {
    QStringList texts;
    for (const QTextEdit::ExtraSelection& mark : editor()->extraSelections()) {
        if (mark.format.underlineStyle() == QTextCharFormat::WaveUnderline) {
            texts << mark.cursor.selectedText();
        }
    }
    return texts;
}

} // namespace contend::test
