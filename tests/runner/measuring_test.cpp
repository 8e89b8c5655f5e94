#include "core/judge/secrets.h"
#include "core/prepare/machine.h"
#include "core/record/journal.h"
#include "core/record/kept_outputs.h"
#include "core/session/run_session.h"
#include "core/session/trial.h"
#include "tests/runner/arena.h"

#include <future>
#include <rapidcheck.h>

namespace contend::test {

class MeasuringTest : public QObject {
    Q_OBJECT

    static RunRequest requestIn(const Arena& arena) {
        return {.project = {arena.path(), "app", arena.path("contend.yaml")}, .workingDirectory = arena.path()};
    }

private slots:

    void noCutOrPieceBoundaryLetsASecretThrough() {
        const Secrets secrets(
            StringMap{{"A", "SECRETONE"}, {"B", "ONEANDTWO"}, {"HOME", "/home/somebody"}, {"SHORT", "x"}});
        QCOMPARE(secrets.redact("/home/somebody x SECRETONEANDTWO"), "/home/somebody x ${A}${B}");
        QVERIFY(rc::check([&] {
            std::string text(*rc::gen::element<std::size_t>(0, 96 * limits::kibibyte - 20), '.');
            for (const std::string& part :
                 *rc::gen::container<Strings>(rc::gen::element<std::string>(".", "..", "SECRETONE", "ONEANDTWO"))) {
                text += part;
            }
            const Stream stream(text);
            std::string copied;
            RC_ASSERT(secrets
                          .copy(stream, text.size(),
                                [&](std::string_view piece) {
                                    copied += piece;
                                    return Result<>();
                                })
                          .has_value());
            RC_ASSERT(copied == secrets.redact(text));
            const std::string tail = secrets.tail(stream, *rc::gen::inRange<std::size_t>(0, 60)).value();
            RC_ASSERT(replaceAll(replaceAll(tail, "${A}", ""), "${B}", "").find_first_not_of('.') == std::string::npos);
        }));
    }

    void eachContenderIsFirstAboutEquallyOften() {
        std::array<int, 3> first{};
        for (std::uint32_t round = 1; round <= 3000; ++round) {
            std::vector order{ContenderIndex(0), ContenderIndex(1), ContenderIndex(2)};
            shuffleRound(order, 7, "case", round, false);
            ++first.at(order.front());
        }
        QVERIFY(std::ranges::all_of(first, [](int count) { return count > 900 && count < 1100; }));
    }

    void eachSourceOfNoiseIsFoundWithAdvice() {
        const Sandbox root;
        root.write("proc/loadavg", "0.10 0 0");
        QVERIFY(findNoise(root.path()).empty());
        root.write("proc/loadavg", "9999.5 0 0");
        root.write("proc/meminfo", "MemTotal: 8000000 kB\nMemAvailable:   1024 kB\n");
        root.write("sys/class/power_supply/BAT0/status", "Discharging\n");
        for (int cpu = 0; cpu < 1024; ++cpu) {
            root.write(fmt::format("sys/devices/system/cpu/cpu{}/cpufreq/scaling_governor", cpu), "powersave\n");
        }
        const std::vector<NoiseSource> noise = findNoise(root.path());
        for (const char* part : {"9999.5", "powersave", "battery", "1.00 MiB"}) {
            VERIFY_CONTAINS(compactJson(encode(noise)), part);
        }
        QVERIFY(std::ranges::none_of(noise, &std::string::empty, &NoiseSource::advice));
    }

    void onceTheRunFileIsFullEvenASmallOutputIsStoredByHash() {
        const Arena arena;
        KeptOutputs outputs(arena.path(), limits::mebibyte, limits::inlineOutputTotalBytes - 1002);
        std::array<SampleDetail, 2> details;
        for (SampleDetail& detail : details) {
            detail.output = std::string(1000, 'x');
            QVERIFY(outputs.storeLargeOutput(detail, [] { return "one"; }));
        }
        QVERIFY(details[0].output.is_string() && !details[0].outputRef);
        QVERIFY(details[1].output.is_null() && details[1].outputRef);
        QCOMPARE(arena.read(details[1].kept.at("output")), compactJson(details[0].output));
    }

    void aCommandsStreamIsEndedJustPastItsLimit() {
        Meter meter;
        const auto end = [&](const char* bytes) {
            const std::string program = builtProgram("test-contender");
            const Invocation invocation{.program = program,
                                        .arguments = {program, "stdout", bytes},
                                        .folder = "/",
                                        .stdoutLimit = limits::mebibyte};
            return meter.run(invocation, {}).value_or(Measurement()).ended;
        };
        QCOMPARE(end("1048577"), "passed the limit of 1 MiB on stdout");
        QCOMPARE(end("1048576"), "exited 0");
    }

    void aSkippedSampleCountsForNothingAndAFollowerSeesEveryRow() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: echo 1}\nb: {command: echo 1}\nc: {command: echo 2}\nd: {command: "
                         "[$T, pid, d.pid, hang]}");
        arena.suite(R"("cases":[{"id":"c","assertions":[{"pointer":"/stdout","agrees":true}]}])");
        RunRequest request = requestIn(arena);
        request.fixedOrder = true;
        RunSession session(request);
        auto future = std::async(std::launch::async, [&] { return session.run(); });
        eventually([&] { return !arena.read("d.pid").empty(); });
        JournalFollower follower(session.progress().journal);
        const auto early = follower.poll();
        session.skip();
        const FinishedRun finished = REQUIRE(future.get());
        QVERIFY(early && early->running && early->head && early->added.size() == 3);
        const JournalFollower::News late = REQUIRE(follower.poll());
        QVERIFY(!late.running && late.casesDone == 1 && late.added.size() == 1 && late.added[0].skipped);
        QVERIFY(late.amended.size() == 3 && late.amended[0].second.passed && !late.amended[2].second.passed);
        QVERIFY(finished.run.partial && !arena.isAlive("d.pid"));
    }

    void aTrialGivesTheWholeAnswerAndRecordsNothing() {
        const Arena arena;
        arena.contenders("a: {ours: true, command: [echo, 'n: 5'], parse: fields}");
        arena.suite(R"("cases":[{"id":"c"},{"id":"d","assertions":[{"pointer":"/fields/n","equals":6}]}])");
        const std::atomic<bool> stop = false;
        VERIFY_AT(REQUIRE(tryCase(requestIn(arena), "c", stop)).at(0).detail.output, "/fields/n", "5");
        const TrialCheck check = REQUIRE(tryCase(requestIn(arena), "d", stop)).at(0).checks.at(0);
        QVERIFY(!check.held && check.found == Json(5));
        QVERIFY(!isFolder(arena.path("test-results")));
    }
};

CONTEND_TEST(MeasuringTest)

} // namespace contend::test

#include "measuring_test.moc"
