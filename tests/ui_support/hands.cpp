#include "tests/ui_support/hands.h"

#include "ui/kit/banner.h"
#include "ui/kit/remarks.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QMenu>

namespace contend::test {
namespace {

QModelIndexList allRows(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
    QModelIndexList found;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        found << model.index(row, 0, parent) << allRows(model, model.index(row, 0, parent));
    }
    return found;
}

QWidget* keyTarget(QWidget& window) {
    for (QWidget* target : {QApplication::activePopupWidget(), QApplication::focusWidget()}) {
        if (target != nullptr) {
            return target;
        }
    }
    return &window;
}

} // namespace

void Hands::settle() {
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor([this] { return isSettled(); }, patienceMs));
    QCoreApplication::processEvents();
    // Without a window manager, nothing gives the focus back when a popup or a dialog closes.
    QWidget* front = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &top();
    if (QApplication::activePopupWidget() == nullptr && front->isVisible()) {
        front->activateWindow();
        QVERIFY(QTest::qWaitFor([front] { return QApplication::activeWindow() == front; }, patienceMs));
    }
}

QWidget* Hands::visible(const QString& name) {
    const QList<QWidget*> all = top().findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(all, &QWidget::isVisible);
    return found != all.end() ? *found : nullptr;
}

QWidget* Hands::require(const QString& name) {
    if (!QTest::qWaitFor([&] { return shows(name); }, patienceMs)) {
        qFatal("no visible widget is named %s", qPrintable(name));
    }
    return visible(name);
}

QString Hands::textOf(const QString& name) {
    if (const auto* banner = widget<ui::Banner>(name)) {
        return banner->text();
    }
    if (const auto* remarks = widget<ui::Remarks>(name)) {
        return remarks->text();
    }
    const QVariant text = widget(name)->property("text");
    return (text.isValid() ? text : widget(name)->property("plainText")).toString();
}

QStringList Hands::rows(const QString& view, int column, int role) {
    const auto* found = shows(view) ? widget<QAbstractItemView>(view) : top().findChild<QAbstractItemView*>(view);
    QStringList texts;
    for (const QModelIndex& index : allRows(*found->model())) {
        texts << index.siblingAtColumn(column).data(role).toString();
    }
    return texts;
}

void Hands::click(const QString& name) {
    QTest::mouseClick(widget(name), Qt::LeftButton, {}, {8, widget(name)->height() / 2});
    settle();
}

void Hands::clickCell(const QString& view, const QString& rowText, int column) {
    auto* items = widget<QAbstractItemView>(view);
    const QModelIndexList all = allRows(*items->model());
    const auto found = std::ranges::find_if(
        all, [&](const QModelIndex& index) { return index.data().toString().startsWith(rowText); });
    QVERIFY2(found != all.end(), qPrintable(rowText));
    items->scrollTo(*found);
    QTest::mouseClick(items->viewport(), Qt::LeftButton, {},
                      items->visualRect(found->siblingAtColumn(column)).center());
    settle();
}

void Hands::pick(const QString& nameOrText) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find_if(actions, [&](const QAction* action) {
        return action->objectName() == nameOrText || action->text() == nameOrText;
    });
    QVERIFY2(found != actions.end(), qPrintable(nameOrText));
    // With Qt 6.8, a click that no movement came before picks nothing.
    menu->setActiveAction(*found);
    QTest::keyClick(menu, Qt::Key_Return);
    settle();
}

void Hands::press(const QKeySequence& keys) {
    QTest::keySequence(keyTarget(top()), keys);
    settle();
}

void Hands::type(const QString& keys) {
    for (const QChar key : keys) {
        QTest::keyClicks(keyTarget(top()), QString(key));
    }
    settle();
}

void Hands::enter(const QString& field, const QString& keys) {
    const auto* area = widget<QAbstractScrollArea>(field);
    QTest::mouseClick(area != nullptr ? area->viewport() : widget(field), Qt::LeftButton);
    press(QKeySequence::SelectAll);
    type(keys);
}

ModelTesters::ModelTesters(const QWidget& window) {
    QList<QAbstractItemModel*> models = window.findChildren<QAbstractItemModel*>();
    for (const auto* view : window.findChildren<QAbstractItemView*>()) {
        if (view->model() != nullptr && !models.contains(view->model())) {
            models.append(view->model());
        }
    }
    for (QAbstractItemModel* model : models) {
        new QAbstractItemModelTester(model, this);
    }
}

} // namespace contend::test
