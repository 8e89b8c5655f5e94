#pragma once

#include "core/base/units.h"
#include "core/evidence/run.h"
#include "ui/kit/theme.h"

#include <deque>

namespace contend::ui {

/// A run's samples in the order in which they were recorded, warm-ups among them.
struct SampleLog {
    RunHead head;
    Path source;
    Path folder;
    std::deque<Sample> samples;
    /// By metric, from its first value, so that a column keeps to one unit.
    std::vector<std::optional<Scale>> scales;

    void append(Sample sample);

    /// The counted samples keep their places in `Run::samples`; the warm-ups follow.
    static std::shared_ptr<SampleLog> of(const Run& run);
};

enum class Ending { Passed, Wrong, Failed, Broken, TimedOut, Skipped };

Ending endingOf(const Sample& sample);
/// A broken sample measured nothing, unless it was cut short.
double shownValue(const Sample& sample, std::size_t metric);
Tone toneOf(Ending ending);
QString wordFor(Ending ending);
/// `3`, or `warm-up 1`
QString roundText(std::uint32_t repetition, bool warmup);
/// `round 3`, or `warm-up 1`
QString roundPhrase(std::uint32_t repetition, bool warmup);

} // namespace contend::ui
