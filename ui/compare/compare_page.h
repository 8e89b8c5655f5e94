#pragma once

#include "ui/catalog/export_button.h"
#include "ui/catalog/headline.h"
#include "ui/compare/changes_tab.h"
#include "ui/compare/history_tab.h"
#include "ui/compare/run_choice.h"
#include "ui/kit/awaited_view.h"

namespace contend::ui {

/// Runs against a baseline, and the history of their suite. It reads nothing while it is out of sight.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(RunCatalog& catalog);

    /// Keys of the catalog, the baseline first. A single run joins those that are chosen already.
    void compare(const Strings& keys);

signals:
    void openRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Tab { ChangesPage, OverallPage, DifferencesPage, HistoryPage };

    void analyse();
    void showContrast(const std::shared_ptr<Contrast>& contrast, const std::vector<CatalogEntry>& chosen);
    void showNothing(const QString& title, const QString& why);
    void showHistory();
    void compareFiles(const Path& baseline, const Path& candidate);

    RunCatalog& m_catalog;
    RunChoice m_choice;
    Banner* m_damaged = named(new Banner, "damagedFiles", {});
    Banner* m_messages = named(new Banner, "compareMessages", {});
    Banner* m_differs = named(new Banner(false), "whatDiffers", {});
    QComboBox* m_baseline = picker("baselineRun", tr("Baseline"), 13);
    QComboBox* m_candidate = picker("candidateRun", tr("Candidate"), 13);
    FocusPicker* m_focus = new FocusPicker;
    ExportButton* m_export = new ExportButton(m_messages);
    Headline* m_headline = nullptr;
    QTabWidget* m_tabs = named(new QTabWidget, "compareTabs", tr("Views of the comparison"));
    ChangesTab* m_changes = new ChangesTab;
    TableCard* m_differences = new TableCard("differences", 40);
    TableCard* m_overall = new TableCard("overallChanges", 40);
    TableCard* m_others = new TableCard("otherRuns", 40);
    HistoryTab* m_history = new HistoryTab;
    AwaitedView* m_views = nullptr;
    std::shared_ptr<const Contrast> m_contrast;
    Strings m_shownKeys;
    std::ptrdiff_t m_openings = 0;
    bool m_stale = true;
    NewestJob m_analysing;
};

} // namespace contend::ui
