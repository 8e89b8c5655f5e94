#pragma once

#include "ui/catalog/run_catalog.h"
#include "ui/kit/banner.h"
#include "ui/run/run_driver.h"
#include "ui/run/run_header.h"

#include <QStackedWidget>

namespace contend::ui {

class LiveView;
class RunSetup;

/// Sets a run up, runs it and shows it live; or watches one that another process runs.
class RunPage : public QWidget {
    Q_OBJECT

public:
    explicit RunPage(RunCatalog& catalog);

    /// The catalog has the project.
    void setSuite(const std::string& suite);
    void setUnsaved(bool unsaved);
    /// Leaves whatever run is shown. None of our own may be going.
    void showSetup();

    void start();
    void resume(const std::string& runId, bool redoChanged = false);
    void watch(const std::string& runId);
    void stop();

    [[nodiscard]] bool isRunning() const { return m_driver.isRunning(); }

signals:
    /// The shell saves first, and then calls `start`.
    void startRequested();
    void saveRequested();
    void runningChanged(bool running);
    void resultsRequested(const std::string& runId);
    void finished(const std::string& runId);

private:
    void launch(RunRequest request);
    void showLive(RunHeader::Phase phase);
    void tick();
    void showUpdate(bool journalIsWritten);
    void showEnd(const std::optional<Diagnostic>& refusal);
    void offerUnfinished();
    [[nodiscard]] RunProgress progress() const;

    RunCatalog& m_catalog;
    RunSetup* m_setup;
    LiveView* m_live;
    RunHeader* m_header = new RunHeader;
    Banner* m_messages = named(new Banner, "runMessages", {});
    Banner* m_unfinished = named(new Banner, "unfinishedRun", {});
    Banner* m_unsaved = named(new Banner(false), "unsavedEdits", {});
    QStackedWidget* m_views = new QStackedWidget;
    std::string m_runId;
    std::string m_resuming;
    bool m_watching = false;
    QTimer m_ticker;
    RunDriver m_driver;
};

} // namespace contend::ui
