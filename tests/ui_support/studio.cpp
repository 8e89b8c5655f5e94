#include "tests/ui_support/studio.h"

#include "core/record/store.h"
#include "ui/author/author_page.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QTabWidget>

namespace contend::test {

Studio::Studio(QSize size) {
    window.resize(size);
    window.show();
    QVERIFY(QTest::qWaitForWindowActive(&window, patienceMs));
}

bool Studio::isSettled() {
    return window.findChild<ui::AuthorPage*>()->isSettled();
}

void Studio::open(const std::vector<Path>& paths) {
    window.openPaths(paths);
    settle();
}

void Studio::writeProject(const std::string& contenders, const Json& suiteKeys) const {
    Json suite{{"schema", "ai.wisent.probierz.benchmark.suite.v1"}, {"id", "main"}, {"version", "1"}};
    suite.update(suiteKeys);
    sandbox.write("main.json", prettyJson(suite));
    sandbox.write("contend.yaml",
                  "appId: demo\nbenchmark:\n  suites: {main: main.json}\n  contenders: " +
                      replaceAll(contenders, "$CONTENDER", compactJson(builtProgram("test-contender").string())));
}

void Studio::openProject(const std::string& contenders, const Json& suiteKeys) {
    writeProject(contenders, suiteKeys);
    open({sandbox.path()});
}

Result<> Studio::beginJournal(JournalWriter& journal, const RunHead& head) const {
    TRY(makePrivateFolder(resultsFolder()));
    return journal.create(journalFile(resultsFolder() / head.id), {.head = head});
}

bool Studio::comesToSay(const QString& name, const QString& part) {
    const bool said = QTest::qWaitFor([&] { return shows(name) && textOf(name).contains(part); }, patienceMs);
    if (!said && shows(name)) {
        qWarning("%s says: %s", qPrintable(name), qPrintable(textOf(name)));
    }
    return said;
}

void Studio::showTab(const QString& tabs, const QString& title) {
    QTabBar* bar = widget<QTabWidget>(tabs)->tabBar();
    for (int tab = 0; tab < bar->count(); ++tab) {
        if (bar->tabText(tab) == title && bar->isTabVisible(tab)) {
            return QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        }
    }
    QFAIL(qPrintable("no tab is titled " + title));
}

void Studio::choose(const QString& picker, const QString& entry) {
    auto* box = widget<QComboBox>(picker);
    const int place = box->findText(entry, Qt::MatchStartsWith);
    QVERIFY2(place >= 0, qPrintable(entry));
    click(picker);
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int step = 0; step < place; ++step) {
        QTest::keyClick(box->view(), Qt::Key_Down);
    }
    QTest::keyClick(box->view(), Qt::Key_Return);
    settle();
}

ui::ChartView* Studio::chart(const QString& title) {
    const QList<ui::ChartView*> all = window.findChildren<ui::ChartView*>();
    const auto fits = [&](const ui::ChartView* view) {
        return view->isVisible() && view->frame().chart().title.startsWith(title) && !view->frame().chart().isEmpty();
    };
    if (!QTest::qWaitFor([&] { return std::ranges::any_of(all, fits); }, patienceMs)) {
        qFatal("no visible chart is titled %s", qPrintable(title));
    }
    return *std::ranges::find_if(all, fits);
}

void Studio::whenAsked(const std::function<void(QWidget*)>& answer) {
    auto* poll = new QTimer(&window);
    poll->callOnTimeout([poll, answer] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            poll->stop();
            answer(dialog);
        }
    });
    poll->start(10);
}

void Studio::answerWith(const QString& text) {
    whenAsked([text](QWidget* dialog) {
        auto* line = dialog->findChild<QLineEdit*>();
        line->setText(text);
        QTest::keyClick(line, Qt::Key_Return);
    });
}

void Studio::clickMark(ui::ChartView* view, std::size_t series, std::size_t mark) {
    settle();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->frame().pixelOf(series, mark).toPoint() - QPoint(1, 0));
    settle();
}

} // namespace contend::test
