"""What every benchmark needs: the programs, a scratch folder, small projects and a stopwatch."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Word = str | int | Path


@dataclass
class Row:
    what: str
    ours: str
    baseline: str
    ratio: str
    goal: str
    met: bool | None  # None for a figure that has no goal.


@dataclass
class Took:
    seconds: float
    megabytes: float
    stdout: bytes

    def json(self) -> Any:
        return json.loads(self.stdout)

    def figures(self) -> list[float]:
        return [self.seconds, self.megabytes]


@dataclass
class Rig:
    bin: Path
    scratch: Path
    hyperfine: str

    @property
    def contend(self) -> Path:
        return self.bin / "contend"

    def project(self, contenders: dict[str, dict[str, Any]], **suite: Any) -> Path:
        """The first contender is ours. By default there is one case, which wants exit code 0."""
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        next(iter(contenders.values()))["ours"] = True
        (folder / "contend.yaml").write_text(
            json.dumps({"appId": "app", "benchmark": {"suites": {"s": "s.json"}, "contenders": contenders}}))
        usual = {"schema": "ai.wisent.probierz.benchmark.suite.v1", "id": "s", "version": "1", "cases": cases(1)}
        (folder / "s.json").write_text(json.dumps(usual | suite))
        return folder

    def time(self, *words: Word, folder: Path | None = None) -> Took:
        """GNU time reads the memory, since a child of Python would start at Python's own peak."""
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            start = time.perf_counter()
            done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, words)], cwd=folder or self.scratch,
                                  stdout=out, stderr=err, check=False)
            seconds = time.perf_counter() - start
            err.seek(max(0, os.fstat(err.fileno()).st_size - 2000))
            said = err.read().decode(errors="replace")
            if done.returncode != 0:
                raise RuntimeError(f"{words} exited {done.returncode}: {said}")
            out.seek(0)
            return Took(seconds, int(said.split()[-1]) * 1024 / 1e6, out.read())

    def run_hyperfine(self, *words: Word) -> tuple[Took, list[dict[str, Any]]]:
        export = self.scratch / "hyperfine.json"
        took = self.time(self.hyperfine, "--export-json", export, *words)
        results: list[dict[str, Any]] = json.loads(export.read_text())["results"]
        return took, results


def cases(count: int) -> list[dict[str, Any]]:
    return [{"id": f"case-{number}", "instruction": "Run.", "labels": {"group": str(number % 10)},
             "assertions": [{"pointer": "/exitCode", "equals": 0}]} for number in range(count)]


def interleaved(turns: int, *measures: Callable[[], Sequence[float]]) -> list[list[float]]:
    """Takes each measure in turn, and gives the median of each of its figures."""
    taken = [[measure() for measure in measures] for _ in range(turns)]
    return [[statistics.median(figure) for figure in zip(*one)] for one in zip(*taken)]


def ratio_row(what: str, ours: float, baseline: float, unit: str, at_most: float) -> Row:
    return Row(what, f"{ours:.3g} {unit}", f"{baseline:.3g} {unit}", f"{ours / baseline:.2f}×", f"≤ {at_most}×",
               ours / baseline <= at_most)


def limit_row(what: str, ours: float, unit: str, at_most: float, baseline: str = "") -> Row:
    return Row(what, f"{ours:.3g} {unit}", baseline, "", f"≤ {at_most} {unit}", ours <= at_most)
