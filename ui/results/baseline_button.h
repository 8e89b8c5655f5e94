#pragma once

#include "core/record/baseline.h"
#include "ui/catalog/open_run.h"
#include "ui/kit/banner.h"
#include "ui/kit/newest_job.h"

namespace contend::ui {

/// Captures the run as a candidate baseline, and approves candidates.
class BaselineButton : public QPushButton {
    Q_OBJECT

public:
    /// The outcome is told on `messages`.
    explicit BaselineButton(Banner* messages);

    /// With no folder, the run is of no open project and the button is hidden.
    void offer(SharedRun run, Path manifestFolder);

private:
    void fillMenu();
    void capture();
    void approve(const Path& folder, const std::string& name);

    Banner* m_messages;
    SharedRun m_run;
    Path m_folder;
    NewestJob m_listing;
    NewestJob m_writing;
};

} // namespace contend::ui
