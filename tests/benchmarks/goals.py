"""The speed goals, each measured beside its baseline."""

import json
import math
import shlex
import shutil
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from rig import Rig, Row, cases, interleaved, limit_row, ratio_row


def read_beside_hyperfine(rig: Rig, *words: str) -> list[list[float]]:
    folder = rig.project({"a": {"command": words}}, repetitions=1000, warmup=50)

    def ours() -> list[float]:
        answer = rig.time(rig.contend, "run", folder=folder).json()
        samples = json.loads(Path(answer["file"]).read_text())["samples"]
        return [statistics.median(sample["metrics"][name] for sample in samples) / scale
                for name, scale in (("wallNs", 1e3), ("peakRssBytes", 1e6))]

    def theirs() -> list[float]:
        result = rig.run_hyperfine("-N", "--warmup", 50, "--runs", 1000, shlex.join(words))[1][0]
        return [result["median"] * 1e6, statistics.median(result.get("memory_usage_byte") or [math.nan]) / 1e6]

    return interleaved(9, ours, theirs)


def readings(rig: Rig) -> Iterator[Row]:
    (time, memory), (their_time, their_memory) = read_beside_hyperfine(rig, str(rig.bin / "only-exits"))
    yield ratio_row("Time reported for a program that only exits; hyperfine -N", time, their_time, "µs", 0.5)
    if not math.isnan(their_memory):
        yield ratio_row("Peak memory reported for it; hyperfine", memory, their_memory, "MB", 0.33)
    (time, _), (their_time, _) = read_beside_hyperfine(rig, str(rig.bin / "bare-loop"), "0", "nothing")
    yield Row("Time reported for one that first starts the C library; hyperfine -N", f"{time:.3g} µs",
              f"{their_time:.3g} µs", f"{time / their_time:.2f}×", "", None)


def cost(rig: Rig) -> Iterator[Row]:
    program, count = rig.bin / "only-exits", 10_000
    folder = rig.project({"a": {"command": [str(program)], "stdin": "s.json"}}, repetitions=count)
    (bare,), (ours,), (theirs,) = interleaved(
        7,
        lambda: [rig.time(rig.bin / "bare-loop", count, program).seconds],
        lambda: [rig.time(rig.contend, "run", folder=folder).seconds],
        lambda: [rig.time(rig.hyperfine, "-N", "--output", "pipe", "--input", folder / "s.json", "--runs", count,
                          program).seconds])
    yield ratio_row("Cost per sample over a bare loop; hyperfine -N --output pipe --input",
                    (ours - bare) / count * 1e6, (theirs - bare) / count * 1e6, "µs", 0.5)


def verdict(rig: Rig) -> Iterator[Row]:
    commands = [f"{rig.bin / 'test-contender'} spin {milliseconds}" for milliseconds in (20, 24)]

    def ours() -> list[float]:
        took = rig.time(rig.contend, "quick", *commands)
        return [took.seconds if took.json()["standing"]["cases"][0]["verdict"] == "won" else math.inf]

    (time,), (their_time,) = interleaved(5, ours, lambda: [rig.time(rig.hyperfine, *commands).seconds])
    yield ratio_row("Time to a right verdict, 20 ms against 24 ms; hyperfine", time, their_time, "s", 0.33)


def false_winners(rig: Rig) -> Iterator[Row]:
    command = "awk 'BEGIN { for (i = 0; i < 300000; i++) sum += i }'"
    trials, ours, theirs = 40, 0, 0
    for _ in range(trials):
        standing = rig.time(rig.contend, "quick", command, command).json()["standing"]
        ours += standing["cases"][0]["verdict"] in ("won", "lost")
        a, b = rig.run_hyperfine("-N", "--runs", 50, command, command)[1]
        # hyperfine always names a winner, so this counts those that a t-test on its samples would uphold.
        theirs += abs(a["mean"] - b["mean"]) > 1.98 * math.sqrt((a["stddev"] ** 2 + b["stddev"] ** 2) / 50)
    yield limit_row(f"False winners in {trials} trials; a t-test on hyperfine's samples", 100 * ours / trials, "%", 5,
                    f"{100 * theirs / trials:.3g} %")


def large_run(rig: Rig) -> Iterator[Row]:
    command = [str(rig.bin / "only-exits")]
    for case_count, contenders, rounds in ((250, 4, 100), (10_000, 10, 1), (100, 1000, 1)):
        shape = f"{case_count:,} × {contenders} × {rounds}"
        folder = rig.project({f"c{number}": {"command": command} for number in range(contenders)},
                             cases=cases(case_count), repetitions=rounds)
        recorded = rig.time(rig.contend, "run", folder=folder)
        yield limit_row(f"Peak memory while recording 100,000 samples, {shape}", recorded.megabytes, "MB", 64)
        load = ("-c", "import json, sys; json.load(open(sys.argv[1]))", recorded.json()["file"])
        ours, theirs = interleaved(7, lambda: rig.time(rig.contend, "standing", folder=folder).figures(),
                                   lambda: rig.time(sys.executable, *load).figures())
        yield ratio_row("standing on them, time; Python's json.load", ours[0], theirs[0], "s", 0.33)
        yield ratio_row("standing on them, memory; Python's json.load", ours[1], theirs[1], "MB", 1)


def copy_run(file: Path, count: int) -> None:
    """Makes `count` runs of one, each with an id of its own."""
    text = file.read_text()
    for number in range(1, count):
        name = f"{file.stem[:-8]}{number:08x}"
        file.with_stem(name).write_text(text.replace(file.stem, name))


def listing(rig: Rig) -> Iterator[Row]:
    folders = [rig.project({"a": {"command": [str(rig.bin / "only-exits")]}}, repetitions=n) for n in (1000, 10)]
    for folder in folders:
        copy_run(Path(rig.time(rig.contend, "run", folder=folder).json()["file"]), 1000)
    (many,), (few,) = interleaved(9, lambda: [rig.time(rig.contend, "list", folder=folders[0]).seconds * 1e3],
                                  lambda: [rig.time(rig.contend, "list", folder=folders[1]).seconds * 1e3])
    shutil.rmtree(folders[0])
    yield ratio_row("list over 1,000 runs of 1,000 samples; of 10 samples", many, few, "ms", 1.5)


def jobs(rig: Rig) -> Iterator[Row]:
    folder = rig.project({name: {"command": "sleep 0.05"} for name in "ab"}, cases=cases(8), repetitions=4)
    (two,), (one,) = interleaved(3, lambda: [rig.time(rig.contend, "run", "--jobs", 2, folder=folder).seconds],
                                 lambda: [rig.time(rig.contend, "run", folder=folder).seconds])
    yield Row("--jobs 2 on sleeping cases; --jobs 1", f"{two:.3g} s", f"{one:.3g} s", f"{one / two:.2f}× faster",
              "≥ 1.8×", one / two >= 1.8)


def window(rig: Rig) -> Iterator[Row]:
    groups = {"typing": "a key press in a suite of 1,000 cases", "oneLine": "the same, written on one line",
              "streaming": "100,000 samples stream in", "opening": "a run of 100,000 samples opens",
              "comparing": "two such runs are compared", "history": "the history of 1,000 runs opens"}
    figures = rig.time(rig.bin / "window-bench", *groups).json()
    for name, what in groups.items():
        yield limit_row(f"Window, longest stall: {what}", figures[name]["stallMs"], "ms", 50)
    yield limit_row("Window: from that key press to its diagnostics", figures["typing"]["doneMs"], "ms", 50)


def window_readings(rig: Rig) -> Iterator[Row]:
    """The goal counts as met only where the whole interval of the paired ratios lies within it."""
    figures = rig.time(rig.bin / "window-bench", "readings").json()["readings"]
    if figures["liveUpdatesPerTurn"] < 1:
        raise RuntimeError("the window did not show the runs while they went")
    for workload, metric, what, unit in (("cpu", "wallNs", "time of a fixed amount of work", "ms"),
                                         ("clock", "wallNs", "time of a sleep", "ms"),
                                         ("cpu", "peakRssBytes", "memory", "MB")):
        read = figures[workload][metric]
        yield Row(f"Window: {what}; from a terminal, {figures['pairs']} pairs", f"{read['window'] / 1e6:.4g} {unit}",
                  f"{read['terminal'] / 1e6:.4g} {unit}", f"{read['ratio']:.3f}× ({read['low']:.3f}-{read['high']:.3f})",
                  "within 2%", read["low"] >= 0.98 and read["high"] <= 1.02)


def pages(rig: Rig) -> Iterator[Row]:
    """On 10,000 cases, 20 contenders, 1,000 runs and a million samples; and on 10 cases, 3 contenders and 10 runs."""
    large, small = (rig.time(rig.bin / "window-bench", size).json()[size] for size in ("large", "small"))
    for step in large:
        ours, baseline = ("{doneMs:,.0f} ms, stall {stallMs:.0f} ms, {peakMB:,.0f} MB".format(**figures[step])
                          for figures in (large, small))
        yield Row(f"{step}: large project; small", ours, baseline, "", "stall ≤ 50 ms",
                  max(large[step]["stallMs"], small[step]["stallMs"]) <= 50)
