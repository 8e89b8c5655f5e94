#pragma once

#include "ui/kit/passage_pane.h"
#include "ui/samples/sample_log.h"

#include <QCoreApplication>

namespace contend::ui {

/// Tells how one sample ended: the reason, expected against found, the answer and the streams.
class SampleStory {
    Q_DECLARE_TR_FUNCTIONS(SampleStory)

public:
    SampleStory(const SampleLog& log, std::size_t place);

    /// Reads the run's files, so it belongs on another thread.
    std::vector<Passage> tell() &&;

private:
    void section(const QString& title, std::string_view text);
    void tellAssertion(const FailedAssertion& failed);
    void tellKept(const SampleDetail& detail);

    Sample m_sample;
    Path m_source;
    Path m_folder;
    std::vector<Passage> m_passages;
};

} // namespace contend::ui
