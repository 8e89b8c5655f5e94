#include "tests/support/registry.h"
#include "ui/charts/ruler.h"

#include <rapidcheck.h>

namespace contend::test {

class RulerTest : public QObject {
    Q_OBJECT

    static QString labels(const ui::Axis& axis, const std::vector<double>& values) {
        QStringList texts;
        for (const ui::Ruler::Tick& tick : ui::Ruler(axis, values, false).ticks(6)) {
            texts << tick.label;
        }
        return texts.join(", ");
    }

private slots:

    void ticksAreRoundInTheUnitThatIsShown() {
        using enum ui::Axis::Kind;
        QCOMPARE(labels({Amount, {}, "ns"}, {148e6}), "0 ms, 50 ms, 100 ms, 150 ms");
        QCOMPARE(labels({Amount, {}, "bytes"}, {7.5 * 0x1p20}), "0 MiB, 2 MiB, 4 MiB, 6 MiB");
        QCOMPARE(labels({Ratio}, {0.5, 4}), "0.5×, 1×, 2×, 4×");
        QCOMPARE(labels({Spread, {}, "ns"}, {1e5, 1e9}), "100 µs, 1 ms, 10 ms, 100 ms, 1 s");
    }

    void anyValuesLieOnTheAxisAndGetDistinctLabels() {
        QVERIFY(rc::check([] {
            using enum ui::Axis::Kind;
            ui::Axis axis{*rc::gen::element(Amount, Spread, Ratio)};
            axis.unit = axis.kind == Ratio ? "" : *rc::gen::element<std::string>("", "ns", "bytes");
            const auto anyInRange = [](int low, int high) {
                return *rc::gen::resize(100, rc::gen::inRange(low, high));
            };
            const double magnitude = std::pow(10, anyInRange(-6, 13));
            std::vector<double> values(static_cast<std::size_t>(anyInRange(0, 5)));
            for (double& value : values) {
                value = magnitude * anyInRange(-50, 1000);
            }
            const ui::Ruler ruler(axis, values, false);
            RC_ASSERT(ruler.low() < ruler.high());
            for (const double value : values) {
                RC_ASSERT(ruler.low() <= ruler.position(value) && ruler.position(value) <= ruler.high());
            }
            QStringList texts;
            for (const ui::Ruler::Tick& tick : ruler.ticks(anyInRange(1, 12))) {
                texts << tick.label;
            }
            RC_ASSERT(!texts.isEmpty());
            RC_ASSERT(texts.removeDuplicates() == 0);
        }));
    }
};

CONTEND_TEST(RulerTest)

} // namespace contend::test

#include "ruler_test.moc"
