#include "ui/samples/sample_log.h"

#include "ui/kit/newest_job.h"

#include <QCoreApplication>

namespace contend::ui {

void SampleLog::append(Sample sample) {
    scales.resize(head.metrics.size());
    for (std::size_t metric = 0; metric < scales.size(); ++metric) {
        if (const double value = scales[metric] ? missingValue : shownValue(sample, metric); !std::isnan(value)) {
            // CPU times start at zero more often than not, and read best in the unit of the wall time.
            const bool cpu = metric == metric::userNs || metric == metric::systemNs;
            scales[metric] = scaleFor(head.metrics[metric].unit, cpu ? sample.value(metric::wallNs) : value);
        }
    }
    samples.push_back(std::move(sample));
}

std::shared_ptr<SampleLog> SampleLog::of(const Run& run) {
    auto log = sharedBulk(new SampleLog{run, run.source, run.folder});
    for (const std::vector<Sample>* list : {&run.samples, &run.warmups}) {
        for (const Sample& sample : *list) {
            log->append(sample);
        }
    }
    return log;
}

double shownValue(const Sample& sample, std::size_t metric) {
    return endingOf(sample) == Ending::Broken ? missingValue : sample.value(metric);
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

QString roundPhrase(std::uint32_t repetition, bool warmup) {
    return warmup ? roundText(repetition, true) : QCoreApplication::translate("Sample", "round %1").arg(repetition);
}

} // namespace contend::ui
