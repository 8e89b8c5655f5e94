#include "core/prepare/machine.h"
#include "tests/runner/arena.h"
#include "tests/runner/spread_suite.h"

namespace contend::test {

class JobsTest : public QObject {
    Q_OBJECT

private slots:

    void init() {
        if (describeMachine().cores < 2) {
            QSKIP("two jobs need two cores");
        }
    }

    void twoJobsGiveTheSamplesOfOne() {
        Arena arena;
        writeSpreadSuite(arena, 5);
        const Ran one = arena.runSuite();
        const Ran two = arena.runSuite({"--jobs", "2"});
        VERIFY_AT(one.run, "/summary/a/passed", "15");
        VERIFY_SAME(two.outcomes(), one.outcomes());
        VERIFY_AT(two.run, "/fingerprint/jobs", "2");
        QCOMPARE(arena.read("builds").size(), 6U);
    }

    void eachJobHasCoresOfItsOwn() {
        const Arena arena;
        // Each case waits for the other, so they can only finish at once.
        arena.contenders("a: {ours: true, shell: 'touch ${case.id}; until [ -e c -a -e d ]; do sleep 0.01; done; grep "
                         "Cpus_allowed: /proc/self/status'}");
        arena.suite(R"("assertions":[{"pointer":"/stdout","exists":true}],"cases":[{"id":"c"},{"id":"d"}])");
        const std::vector<Json> samples = arena.runSuite({"--jobs", "2", "--timeout", "100"}).samples("a");
        QCOMPARE(samples.size(), 2U);
        VERIFY_AT(samples[0], "/passed", "true");
        QVERIFY(at(samples[0], "/output/stdout") != at(samples[1], "/output/stdout"));
        VERIFY_CONTAINS(arena.runSuite({"--jobs", "4000"}).detail(), "needs a core for each job");
    }
};

CONTEND_TEST(JobsTest)

} // namespace contend::test

#include "jobs_test.moc"
