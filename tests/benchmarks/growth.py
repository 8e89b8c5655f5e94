"""Times every command on a project and on one ten times its size, and what a cluster's task costs."""

import os
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from goals import copy_run
from rig import Rig, Row, cases, interleaved


ON_A_RUN = ("check", "suites", "cases", "doctor", "show", "standing", "standing --text",
            "compare --baseline latest --candidate latest", "gate --run latest", "baseline capture --run latest --name b",
            "report --run latest --format html", "report --run latest --format md", "report --run latest --format csv",
            "report --run latest --format junit", "regrade --run latest")


def growth(rig: Rig) -> Iterator[Row]:
    def project(count: int) -> Path:
        contenders = {f"c{number}": {"command": [str(rig.bin / "only-exits")]} for number in range(20)}
        return rig.project(contenders, cases=cases(count), repetitions=5, gates=[{"passRate": 1}])

    def measure(command: str, folder: Path) -> Callable[[], list[float]]:
        return lambda: rig.time(rig.contend, *command.split(), folder=folder).figures()

    def row(name: str, small: list[float], large: list[float]) -> Row:
        factor = large[0] / small[0]
        return Row(f"{name}: a million samples or 1,000 runs; a tenth", f"{large[0]:.3g} s, {large[1]:.0f} MB",
                   f"{small[0]:.3g} s, {small[1]:.0f} MB", f"{factor:.1f}×", "≤ 13×", factor <= 13)

    small, large = project(1000), project(10_000)
    # The large run takes minutes, so it is made once, between two small ones.
    before, once, after = (measure("run", folder)() for folder in (small, large, small))
    yield row("run", [statistics.mean(pair) for pair in zip(before, after)], once)
    for command in ON_A_RUN:
        words = command.split()
        name = " ".join([words[0], *(word for word in words if word in ("--text", "html", "md", "csv", "junit"))])
        yield row(name, *interleaved(3, measure(command, small), measure(command, large)))
    few, many = project(10), project(10)
    for folder, runs in ((few, 100), (many, 1000)):
        copy_run(Path(rig.time(rig.contend, "run", folder=folder).json()["file"]), runs)
    for command in ("list", "history"):
        yield row(command, *interleaved(3, measure(command, few), measure(command, many)))


def cluster(rig: Rig) -> Iterator[Row]:
    """On the two-node Slurm of the tests, so it needs root and Debian's Slurm."""
    files = tempfile.mkdtemp(dir=rig.scratch)
    script = Path(__file__).parent.parent / "runner" / "cluster.sh"
    with subprocess.Popen(["unshare", "--net", script, files], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as slurm:
        if slurm.stdout is None or slurm.stdout.readline() != b"ready\n":
            raise RuntimeError("Slurm did not start")
        inside = ("nsenter", f"--net=/proc/{slurm.pid}/ns/net", "env", f"SLURM_CONF={files}/slurm.conf")
        for count in (4, 10_000, 100_000):
            folder = rig.project({name: {"command": [str(rig.bin / "only-exits")]} for name in "ab"}, cases=cases(count))
            took = rig.time(*inside, rig.contend, "run", "--executor", "slurm", folder=folder)
            local = rig.time(rig.contend, "run", folder=folder)
            yield Row(f"Slurm, {count:,} cases of two empty samples in 4 tasks on {os.cpu_count()} cores; locally",
                      f"{took.seconds:.3g} s, {took.megabytes:.0f} MB", f"{local.seconds:.3g} s", "", "", None)
        took = rig.time(rig.contend, "cases", "--limit", 1, folder=folder)
        yield Row("Reading a suite of 100,000 cases, as each task does", f"{took.seconds:.3g} s, {took.megabytes:.0f} MB",
                  "", "", "", None)
