#pragma once

#include "core/record/journal_writer.h"
#include "core/session/sampler.h"
#include "core/session/tracker.h"

namespace contend {

/// One process's work on one journal: a run from its start or from where it stopped, or a cluster task's part of one.
struct Sitting {
    Sitting(Controls& controls, Tracker& tracker) : controls(controls), tracker(tracker) {}

    Controls& controls;
    Tracker& tracker;
    Plan plan;
    Path folder; ///< Of the run.
    JournalWriter journal;
    Ledger ledger; ///< What the journal held when the samples began.
    /// Set in a cluster task, whose own head has only its cases: when to stop depends on how many a gate covers.
    std::optional<RunHead> wholeRun;

    [[nodiscard]] const RunHead& head() const { return ledger.header.head; }

    [[nodiscard]] Path work() const { return folder / "work"; }

    [[nodiscard]] std::size_t diskBudget() const {
        return plan.request.maxDiskMegabytes.value_or(limits::defaultDiskMegabytes) * limits::mebibyte;
    }

    [[nodiscard]] std::function<bool()> stopped() const {
        return [this] { return controls.stopped.load(); };
    }

    /// Appends lines, and takes them into the ledger.
    Result<> state(std::string_view lines) {
        TRY(journal.append(lines));
        return ledger.catchUp(journal.file());
    }
};

/// The checkout of `--against`, and the slot whose homes are built.
inline constexpr const char* revisionFolder = "revision";
inline constexpr const char* builtSlot = "0";

} // namespace contend
