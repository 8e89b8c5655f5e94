#include "core/base/limits.h"
#include "core/schema/shape.h"

namespace contend {
namespace {

using namespace shapes;

constexpr double longestTimeout = 365 * 24 * 3600;

// Zero passes here because it has a refusal of its own.
Shape repetitionsShape(double minimum) {
    return either({integer(minimum, limits::samples), choice({"auto"})});
}

Shape assertionShape() {
    return record(
        "assertion",
        {
            required("pointer", text(),
                     QT_TRANSLATE_NOOP("Fields",
                                       "A JSON Pointer into the answer, such as /sum. Empty means the whole answer.")),
            optional(
                "equals", any(),
                QT_TRANSLATE_NOOP("Fields", "The value must equal this. Key order is ignored, and 100 equals 100.0.")),
            optional("exists", boolean(), QT_TRANSLATE_NOOP("Fields", "Whether there must be a value at the pointer.")),
            optional(
                "includes", any(),
                QT_TRANSLATE_NOOP("Fields", "A string must contain this text, or an array must have this element.")),
            optional("matches", text(),
                     QT_TRANSLATE_NOOP("Fields", "A string must match this regular expression somewhere.")),
            optional("atLeast", number(), QT_TRANSLATE_NOOP("Fields", "A number must not be below this.")),
            optional("atMost", number(), QT_TRANSLATE_NOOP("Fields", "A number must not be above this.")),
            optional("near",
                     record("tolerance",
                            {required("value", number(), QT_TRANSLATE_NOOP("Fields", "The expected number.")),
                             required("tolerance", number(0),
                                      QT_TRANSLATE_NOOP("Fields", "The largest distance from it that passes."))}),
                     QT_TRANSLATE_NOOP("Fields", "A number must be within a tolerance of a value.")),
            optional(
                "agrees", boolean(),
                QT_TRANSLATE_NOOP("Fields", "The value must be the one that most contenders give, and at least two.")),
            optional("contenders", listOf(text()),
                     QT_TRANSLATE_NOOP("Fields", "The contenders that this check applies to; by default all.")),
        });
}

Shape caseShape() {
    return record(
        "case",
        {
            required("id", text(), QT_TRANSLATE_NOOP("Fields", "The name of the case, unique in the suite.")),
            required("instruction", text(),
                     QT_TRANSLATE_NOOP("Fields", "What the contender is asked to do, in words.")),
            optional("input", any(),
                     QT_TRANSLATE_NOOP("Fields", "Any JSON. A command reads its keys as ${input.<key>}."), {},
                     Field::Hashed::Always),
            optional("assertions", listOf(assertionShape()),
                     QT_TRANSLATE_NOOP("Fields", "The checks that an answer must pass."), Json::array(),
                     Field::Hashed::Always),
            optional("timeoutSeconds", positive(longestTimeout),
                     QT_TRANSLATE_NOOP("Fields", "The time limit of one sample of this case.")),
            optional("labels", mapOf(text()),
                     QT_TRANSLATE_NOOP("Fields", "Names and values for filters, grouping and gates.")),
            optional("files", listOf(text()),
                     QT_TRANSLATE_NOOP("Fields", "Input files, whose content is hashed into the fingerprint.")),
            optional(
                "matrix", matrix(),
                QT_TRANSLATE_NOOP("Fields", "One case per combination of these values, each read as ${matrix.<key>}.")),
            optional(
                "glob", text(),
                QT_TRANSLATE_NOOP("Fields", "One case per matching file, read as ${input.file}. ** crosses folders.")),
            optional("commands", mapOf(hook()),
                     QT_TRANSLATE_NOOP("Fields", "Per contender, a command that replaces its own for this case.")),
            optional("unsupported", either({text(), mapOf(text())}),
                     QT_TRANSLATE_NOOP("Fields", "Why the case is not run: one reason for all, or one per contender.")),
        });
}

Shape metricShape() {
    return record(
        "metric",
        {
            required("pointer", text(), QT_TRANSLATE_NOOP("Fields", "Where the number stands in the answer.")),
            optional("unit", text(),
                     QT_TRANSLATE_NOOP("Fields", "Its unit. ns, us, ms, s and bytes are scaled when shown.")),
            optional("better", choice({"lower", "higher"}), QT_TRANSLATE_NOOP("Fields", "Which direction wins."),
                     "lower"),
            optional("exact", boolean(),
                     QT_TRANSLATE_NOOP("Fields", "The number has no noise, so any difference counts."), false),
        });
}

Shape presetShape() {
    return record("preset",
                  {
                      optional("cases", listOf(text()), QT_TRANSLATE_NOOP("Fields", "The cases to run.")),
                      optional("labels", mapOf(text()), QT_TRANSLATE_NOOP("Fields", "Only cases with these labels.")),
                      optional("contenders", listOf(text()), QT_TRANSLATE_NOOP("Fields", "The contenders to run.")),
                      optional("repetitions", repetitionsShape(1),
                               QT_TRANSLATE_NOOP("Fields", "Replaces the suite's repetitions.")),
                      optional("warmup", integer(0, limits::samples),
                               QT_TRANSLATE_NOOP("Fields", "Replaces the suite's warm-up rounds.")),
                  });
}

Shape gateShape() {
    return record(
        "gate",
        {
            optional("passRate", positive(1),
                     QT_TRANSLATE_NOOP("Fields", "The lowest share of samples that must pass in each case.")),
            optional("speedup", positive(),
                     QT_TRANSLATE_NOOP("Fields", "How many times better than the rival each case must be.")),
            optional("geomeanSpeedup", positive(),
                     QT_TRANSLATE_NOOP("Fields", "How many times better than the rival the geometric mean must be.")),
            optional("against", text(), QT_TRANSLATE_NOOP("Fields", "The rival of a speed-up.")),
            optional("by", text(),
                     QT_TRANSLATE_NOOP("Fields", "A label: one geometric mean is taken for each of its values.")),
            optional("metric", text(), QT_TRANSLATE_NOOP("Fields", "The metric of a budget or a speed-up.")),
            optional("atMost", number(), QT_TRANSLATE_NOOP("Fields", "No sample may be above this.")),
            optional("atLeast", number(), QT_TRANSLATE_NOOP("Fields", "No sample may be below this.")),
            optional(
                "regression", number(0),
                QT_TRANSLATE_NOOP("Fields", "How much worse than the baseline or revision a case may be; 0.1 is 10%.")),
            optional("metrics", listOf(text()),
                     QT_TRANSLATE_NOOP("Fields", "The metrics that a regression gate watches.")),
            optional("labels", mapOf(text()), QT_TRANSLATE_NOOP("Fields", "Only cases with these labels.")),
            optional("contenders", listOf(text()),
                     QT_TRANSLATE_NOOP("Fields", "The contenders that are judged; by default ours.")),
        });
}

} // namespace

// probierz's keys come first and in its order, so that both tools give a suite the same hash.
const Shape& suiteShape() {
    static const Shape shape = record(
        "suite",
        {
            required("schema", text(), QT_TRANSLATE_NOOP("Fields", "Always ai.wisent.probierz.benchmark.suite.v1.")),
            required("id", text(),
                     QT_TRANSLATE_NOOP("Fields", "The name under which the manifest declares this suite.")),
            required("version", text(),
                     QT_TRANSLATE_NOOP("Fields",
                                       "Raise it when the cases change. Runs are compared only within one version.")),
            optional("repetitions", repetitionsShape(0),
                     QT_TRANSLATE_NOOP("Fields", "Rounds per case, or \"auto\" to go on until the verdict is clear."),
                     1, Field::Hashed::Always),
            optional(
                "variables", mapOf(text()),
                QT_TRANSLATE_NOOP("Fields",
                                  "Placeholders in a case's input, each with the environment variable that fills it.")),
            required("cases", listOf(caseShape()),
                     QT_TRANSLATE_NOOP("Fields", "The tasks that every contender is given.")),
            optional("warmup", integer(0, limits::samples),
                     QT_TRANSLATE_NOOP("Fields", "Uncounted rounds before each case. The first gives the cold figure."),
                     0),
            optional("timeoutSeconds", positive(longestTimeout),
                     QT_TRANSLATE_NOOP("Fields", "The time limit of one sample; by default there is none.")),
            optional("contenders", listOf(text()),
                     QT_TRANSLATE_NOOP("Fields", "The contenders that this suite is for; by default all.")),
            optional("assertions", listOf(assertionShape()),
                     QT_TRANSLATE_NOOP("Fields", "Checks that are added to every case.")),
            optional("metrics", mapOf(metricShape()),
                     QT_TRANSLATE_NOOP("Fields", "Numbers that are read from each answer, by name.")),
            optional(
                "rankBy", text(),
                QT_TRANSLATE_NOOP("Fields", "The metric that decides between contenders that are equally correct."),
                "wallNs"),
            optional("margin", number(0), QT_TRANSLATE_NOOP("Fields", "The smallest gap that counts; 0.02 is 2%."),
                     0.02),
            optional("keepOutputs", choice({"failures", "all", "none"}),
                     QT_TRANSLATE_NOOP("Fields", "Which samples keep their streams and output file."), "failures",
                     Field::Hashed::Never),
            optional("presets", mapOf(presetShape()), QT_TRANSLATE_NOOP("Fields", "Named selections, for --preset."),
                     {}, Field::Hashed::Never),
            optional("gates", listOf(gateShape()),
                     QT_TRANSLATE_NOOP("Fields", "Conditions that decide the exit code of a run."), {},
                     Field::Hashed::Never),
        });
    return shape;
}

} // namespace contend
