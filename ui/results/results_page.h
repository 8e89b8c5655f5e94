#pragma once

#include "ui/catalog/open_run.h"
#include "ui/catalog/run_catalog.h"
#include "ui/catalog/run_list.h"
#include "ui/kit/awaited_view.h"
#include "ui/kit/banner.h"

namespace contend::ui {

class RunReport;

/// Past runs, and what the chosen one found. It reads nothing while it is out of sight.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPage(RunCatalog& catalog);

    /// By its key in the catalog, where it may appear only later. With no key, the newest run.
    void showRun(const std::string& key);
    /// Judges the answers of the run that is shown by the suite as it is saved, and shows the new run.
    void regradeShown();

signals:
    void runRequested();
    void openRequested();
    /// The shell saves first, and then calls `regradeShown`.
    void regradeRequested();
    void resumeRequested(const std::string& runId);
    void watchRequested(const std::string& runId);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void analyse(const CatalogEntry& entry);
    void showNothing(const QString& title, const QString& why, const QString& action = {});
    void offerToContinue(const CatalogEntry& entry);

    RunCatalog& m_catalog;
    RunList* m_list;
    Banner* m_messages = named(new Banner, "resultMessages", {});
    RunReport* m_report;
    AwaitedView* m_views;
    std::string m_wanted;
    std::optional<std::pair<Path, RunState>> m_asked;
    SharedRun m_shown;
    NewestJob m_analysing;
    NewestJob m_regrading;
};

} // namespace contend::ui
