#include "tests/core/analysis/recorded_noise.h"

#include "tests/support/sandbox.h"

#include <fstream>

namespace contend::test {

RecordedNoise::RecordedNoise(unsigned seed) : m_random(seed) {
    std::ifstream file(sourcePath("tests/data/noise/busy-machine-us.txt"));
    for (double microseconds = 0; file >> microseconds;) {
        m_times.push_back(microseconds / 1000);
    }
    if (m_times.empty()) {
        throw std::runtime_error("the recorded noise is missing");
    }
}

void RecordedNoise::jump() {
    m_next = m_random();
}

std::pair<double, double> RecordedNoise::nextRound() {
    const double first = m_times[m_next++ % m_times.size()];
    const double second = m_times[m_next++ % m_times.size()];
    return m_random() % 2 == 0 ? std::pair(first, second) : std::pair(second, first);
}

std::vector<std::vector<double>> RecordedNoise::pair(std::size_t rounds) {
    jump();
    std::vector<std::vector<double>> times(2);
    while (times[0].size() < rounds) {
        const auto [a, b] = nextRound();
        times[0].push_back(a);
        times[1].push_back(b);
    }
    return times;
}

} // namespace contend::test
