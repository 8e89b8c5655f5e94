#include "tests/ui/author/desk.h"

#include "ui/kit/banner.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QMenu>
#include <QTreeView>

namespace contend::test {
namespace {

constexpr int deskPatienceMs = 120'000;

QModelIndexList allRows(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
    QModelIndexList found;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        found << model.index(row, 0, parent) << allRows(model, model.index(row, 0, parent));
    }
    return found;
}

QWidget* keyTarget() {
    return QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                        : QApplication::focusWidget();
}

} // namespace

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
    for (auto* model : page.findChildren<QAbstractItemModel*>()) {
        new QAbstractItemModelTester(model, model);
    }
    page.openProject({sandbox.path(), "adders", sandbox.write("contend.yaml", manifest)});
    page.resize(1210, 660);
    page.show();
    QVERIFY(QTest::qWaitForWindowActive(&page, deskPatienceMs));
    settle();
}

// A tester would go on asking a model whose view is half destroyed.
Desk::~Desk() {
    qDeleteAll(page.findChildren<QAbstractItemModelTester*>());
}

void Desk::settle() {
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor([this] { return page.isSettled(); }, deskPatienceMs));
    QCoreApplication::processEvents();
    // Without a window manager, nothing gives the focus back when a popup or a dialog closes.
    if (QApplication::activePopupWidget() == nullptr && QApplication::activeModalWidget() == nullptr) {
        page.activateWindow();
        QVERIFY(QTest::qWaitFor([this] { return QApplication::activeWindow() == &page; }, deskPatienceMs));
    }
}

QWidget* Desk::visible(const QString& name) const {
    const QList<QWidget*> all = page.findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(all, &QWidget::isVisible);
    return found != all.end() ? *found : nullptr;
}

QWidget* Desk::require(const QString& name) {
    if (!QTest::qWaitFor([&] { return shows(name); }, deskPatienceMs / 4)) {
        qFatal("no visible widget is named %s", qPrintable(name));
    }
    return visible(name);
}

QString Desk::textOf(const QString& name) {
    auto* banner = widget<ui::Banner>(name);
    return banner != nullptr ? banner->text() : widget(name)->property("text").toString();
}

void Desk::click(const QString& name) {
    QTest::mouseClick(widget(name), Qt::LeftButton, {}, {8, widget(name)->height() / 2});
    settle();
}

void Desk::clickCell(const QString& view, const QString& rowText, int column) {
    auto* tree = widget<QTreeView>(view);
    const QModelIndexList all = allRows(*tree->model());
    const auto found = std::ranges::find_if(
        all, [&](const QModelIndex& index) { return index.data().toString().startsWith(rowText); });
    QVERIFY2(found != all.end(), qPrintable(rowText));
    tree->scrollTo(*found);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(found->siblingAtColumn(column)).center());
    settle();
}

void Desk::pick(const QString& nameOrText) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find_if(actions, [&](const QAction* action) {
        return action->objectName() == nameOrText || action->text() == nameOrText;
    });
    QVERIFY2(found != actions.end(), qPrintable(nameOrText));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    settle();
}

void Desk::trigger(const char* action) {
    page.findChild<QAction*>(action)->trigger();
    settle();
}

void Desk::press(const QKeySequence& keys) {
    QTest::keySequence(keyTarget(), keys);
    settle();
}

void Desk::type(const QString& keys) {
    for (const QChar key : keys) {
        QTest::keyClicks(keyTarget(), QString(key));
    }
    settle();
}

void Desk::enter(const QString& field, const QString& keys) {
    QTest::mouseClick(widget<QAbstractScrollArea>(field)->viewport(), Qt::LeftButton);
    press(QKeySequence::SelectAll);
    type(keys);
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

QStringList Desk::rows(const QString& view, int column, int role) {
    QStringList texts;
    for (const QModelIndex& index : allRows(*page.findChild<QTreeView*>(view)->model())) {
        texts << index.siblingAtColumn(column).data(role).toString();
    }
    return texts;
}

} // namespace contend::test
