#include "tests/support/registry.h"
#include "ui/kit/awaited_view.h"
#include "ui/kit/newest_job.h"
#include "ui/kit/report_view.h"
#include "ui/kit/table_view.h"
#include "ui/kit/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QSemaphore>
#include <QStandardItemModel>
#include <QTextDocumentFragment>

namespace contend::ui {

class KitTest : public QObject {
    Q_OBJECT

private slots:

    void oldContentGivesWayWhileTheNewIsRead() {
        auto* content = new QWidget;
        AwaitedView view(Icon::Results, content);
        view.show();
        view.showContent();
        view.expect("Reading");
        QVERIFY(content->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(!content->isVisible(), 120'000);
        view.showContent();
        QVERIFY(content->isVisible());
    }

    void aLongTableIsSortedAndKeepsItsChosenRow() {
        constexpr std::size_t rows = 6000;
        Table table{.columns = {{"n", true}}};
        while (table.rows.size() < rows) {
            table.rows.push_back({{std::to_string(table.rows.size()), -static_cast<double>(table.rows.size())}});
        }
        ReportView view;
        view.show();
        view.setTable(table);
        view.selectSourceRow(10);
        QTest::mouseClick(view.horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 10});
        QTRY_COMPARE_WITH_TIMEOUT(view.sourceRow(0), rows - 1, 120'000);
        QCOMPARE(view.currentIndex().data(), "10");
        QCOMPARE(view.currentIndex().row(), rows - 11);
    }

    void onlyTheNewestJobIsAnswered() {
        QSemaphore gate;
        QList<int> answers;
        NewestJob job;
        for (int number = 1; number <= 3; ++number) {
            job.start(
                [&gate, number] {
                    gate.acquire();
                    return number;
                },
                [&](int answer) { answers.append(answer); });
        }
        gate.release(3);
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(answers, QList<int>{3});
    }

    void aCopiedTableHoldsNoFormulaAndNoMarkup() {
        QStandardItemModel model;
        model.setHorizontalHeaderLabels({"Case", "Change"});
        model.appendRow({new QStandardItem("=A1"), new QStandardItem("-1.5")});
        model.appendRow({new QStandardItem("a|<b>"), new QStandardItem("-x")});
        TableView view;
        view.setModel(&model);
        view.show();
        QVERIFY(QTest::qWaitForWindowActive(&view));
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "Case\tChange\n'=A1\t-1.5\na|<b>\t'-x\n");
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text().toStdString(), "| a\\|");
        QVERIFY(!QApplication::clipboard()->text().contains("|<b>"));
    }

    void aTooltipShowsTagsAsText() {
        const QString text = "<img src=x> & <b>bold</b>";
        QCOMPARE(QTextDocumentFragment::fromHtml(plainToolTip(text)).toPlainText(), text);
    }
};

CONTEND_TEST(KitTest)

} // namespace contend::ui

#include "kit_test.moc"
