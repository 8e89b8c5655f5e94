#pragma once

#include "core/evidence/run.h"

#include <random>

namespace contend::test {

/// Stands among a contender's times for a round in which it gave a wrong answer, at once.
inline constexpr double wrongAnswer = -1;
/// The same for a round in which it crashed.
inline constexpr double crashed = -2;

/// Makes runs without starting a program.
class RunBuilder {
public:
    /// The first contender is ours. `day` sets the start and the id, so that runs sort by it.
    explicit RunBuilder(const Strings& contenders, unsigned day = 0);

    /// `milliseconds` has each contender's time in each round; an empty list means that it did not run.
    RunBuilder& addCase(const std::string& id, const std::vector<std::vector<double>>& milliseconds,
                        const StringMap& labels = {});

    /// `rounds` times that scatter by `spread` (0.02 is 2%) around a median, the same on every machine.
    std::vector<double> noisy(double milliseconds, std::size_t rounds, double spread = 0.02);

    /// Writes `<folder>/<id>.json` as a real run is written, and gives its path.
    Path publish(const Path& folder) const;

    Run run; ///< Free to change. It has no source file, so its samples have no detail.

private:
    std::mt19937 m_random;
};

/// Contender n takes 1 + 0.3 n times as long as ours. Cases have the label `size` and the parameter `n`.
RunBuilder largeRun(std::size_t cases, std::size_t contenders, std::size_t rounds, unsigned day = 0);

} // namespace contend::test
