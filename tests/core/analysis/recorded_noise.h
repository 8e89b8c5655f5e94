#pragma once

#include <random>
#include <vector>

namespace contend::test {

/// Wall times of one unchanged program on a busy machine. Any gap between two contenders cut from it is a false one.
class RecordedNoise {
public:
    explicit RecordedNoise(unsigned seed);

    /// Goes on from a random place.
    void jump();
    /// The milliseconds of two contenders, which ran one after the other in a shuffled order.
    std::pair<double, double> nextRound();
    /// Each contender's times in that many rounds from a random place.
    std::vector<std::vector<double>> pair(std::size_t rounds);

private:
    std::vector<double> m_times;
    std::size_t m_next = 0;
    std::mt19937 m_random;
};

} // namespace contend::test
