#pragma once

#include "core/evidence/run.h"
#include "tests/support/registry.h"

/// Compares a stored enum by its word, so that a failure can be read.
#define COMPARE_NAME(value, word) QCOMPARE(::contend::qt(nameOf(value)), QString(word))

#define VERIFY_NEAR(value, expected, tolerance)                                                                        \
    QVERIFY2(std::abs((value) - (expected)) <= (tolerance), qPrintable(QString::number(value, 'g', 10)))

namespace contend::test {

using Times = std::vector<double>;

/// Gives every sample of a contender one value of a metric.
inline void setMetric(Run& run, std::size_t contender, std::size_t metric, double value) {
    for (Sample& sample : run.samples) {
        if (sample.contender == contender) {
            sample.values[metric] = value;
        }
    }
}

} // namespace contend::test
