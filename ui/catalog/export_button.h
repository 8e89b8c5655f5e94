#pragma once

#include "ui/catalog/open_run.h"
#include "ui/kit/banner.h"
#include "ui/kit/newest_job.h"

namespace contend::ui {

/// The button that saves a report of a run, or of a comparison.
class ExportButton : public QPushButton {
    Q_OBJECT

public:
    /// The outcome is told on `messages`.
    explicit ExportButton(Banner* messages);

    void offer(SharedRun run, SharedRun baseline, Focus focus);

private:
    void save();

    Banner* m_messages;
    SharedRun m_run;
    SharedRun m_baseline;
    Focus m_focus;
    NewestJob m_writing;
};

} // namespace contend::ui
