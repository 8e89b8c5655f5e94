#include "ui/samples/sample_log.h"

#include "ui/kit/newest_job.h"

#include <QCoreApplication>

namespace contend::ui {

std::shared_ptr<SampleLog> SampleLog::of(const Run& run) {
    auto log = sharedBulk(new SampleLog{run, run.source, run.folder, {run.samples.begin(), run.samples.end()}});
    log->samples.insert(log->samples.end(), run.warmups.begin(), run.warmups.end());
    return log;
}

Ending endingOf(const Sample& sample) {
    if (sample.skipped) {
        return Ending::Skipped;
    }
    if (sample.status == Status::Completed) {
        return sample.passed ? Ending::Passed : Ending::Wrong;
    }
    if (sample.status == Status::Failed) {
        return Ending::Failed;
    }
    return sample.timedOut ? Ending::TimedOut : Ending::Broken;
}

Tone toneOf(Ending ending) {
    return std::array{Tone::Good, Tone::Bad, Tone::Warning, Tone::Broken, Tone::Broken, Tone::Neutral}.at(
        static_cast<std::size_t>(ending));
}

QString wordFor(Ending ending) {
    constexpr std::array words{QT_TRANSLATE_NOOP("Sample", "passed"),    QT_TRANSLATE_NOOP("Sample", "wrong"),
                               QT_TRANSLATE_NOOP("Sample", "failed"),    QT_TRANSLATE_NOOP("Sample", "broken"),
                               QT_TRANSLATE_NOOP("Sample", "timed out"), QT_TRANSLATE_NOOP("Sample", "skipped")};
    return glyphOf(toneOf(ending)) + ' ' +
           QCoreApplication::translate("Sample", words.at(static_cast<std::size_t>(ending)));
}

QString roundText(std::uint32_t repetition, bool warmup) {
    return warmup ? QCoreApplication::translate("Sample", "warm-up %1").arg(repetition) : QString::number(repetition);
}

} // namespace contend::ui
