#include "core/prepare/machine.h"
#include "core/prepare/workshop.h"
#include "core/session/case_run.h"
#include "core/session/executors.h"

#include <thread>

namespace contend {

Result<> runLocally(Sitting& sitting, const Strings& slotNames) {
    const auto cpus = TRY(shareCpus(static_cast<unsigned>(slotNames.size())));
    Recording recording(sitting);
    std::atomic<std::size_t> next = 0;
    Result<> firstFailure;
    const auto work = [&](std::size_t number) {
        Bench bench(homesIn(sitting.work(), slotNames[number], sitting.plan.contenders.size()), cpus[number]);
        for (std::size_t index = next++; index < sitting.plan.cases.size(); index = next++) {
            const Result<> done =
                sitting.ledger.cases[index].mark.last ? Result<>() : runCase(recording, index, bench, number);
            if (!done) {
                if (!recording.failed.exchange(true)) {
                    firstFailure = done;
                }
                return;
            }
        }
    };
    {
        std::vector<std::jthread> others;
        for (std::size_t number = 1; number < slotNames.size(); ++number) {
            others.emplace_back(work, number);
        }
        work(0);
    }
    return firstFailure;
}

} // namespace contend
