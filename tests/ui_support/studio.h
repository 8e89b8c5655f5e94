#pragma once

#include "core/record/journal_writer.h"
#include "tests/support/sandbox.h"
#include "tests/ui_support/hands.h"
#include "ui/charts/chart_view.h"
#include "ui/shell/main_window.h"

namespace contend::test {

/// The whole window, beside a folder in which to make projects.
class Studio : public Hands {
public:
    explicit Studio(QSize size = {1280, 720});

    void open(const std::vector<Path>& paths);
    /// One suite, `main`, of the given cases and further keys. `$CONTENDER` in the contenders' YAML stands for the test
    /// contender.
    void writeProject(const std::string& contenders, const Json& suiteKeys) const;
    void openProject(const std::string& contenders, const Json& suiteKeys);

    /// As another process would, which runs for as long as the journal lives.
    [[nodiscard]] Result<> beginJournal(JournalWriter& journal, const RunHead& head) const;

    [[nodiscard]] Path resultsFolder() const { return sandbox.path("test-results/.benchmark/demo"); }

    /// Waits until the widget is there and its text holds the part.
    [[nodiscard]] bool comesToSay(const QString& name, const QString& part);
    void showTab(const QString& tabs, const QString& title);
    /// Opens a picker and takes the first entry that starts so.
    void choose(const QString& picker, const QString& entry);
    /// The visible chart whose title starts so, once it has marks.
    ui::ChartView* chart(const QString& title);
    void clickMark(ui::ChartView* view, std::size_t series, std::size_t mark);

    /// For a dialog that blocks whoever opens it: `answer` is called once it is there.
    void whenAsked(const std::function<void(QWidget* dialog)>& answer);
    /// The same for a dialog with a line of text, such as one that asks for a file.
    void answerWith(const QString& text);

    Sandbox sandbox;
    ui::MainWindow window;

protected:
    QWidget& top() override { return window; }

    bool isSettled() override;
};

/// With every model under QAbstractItemModelTester, which is too slow for measuring.
struct TestedStudio : Studio {
    ModelTesters testers{window};
};

} // namespace contend::test
