"""Times every command on a project and on one ten times its size, and what a cluster's task costs."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from goals import copy_run
from rig import Rig, Row, Took, cases


def time_commands(rig: Rig, case_count: int, runs: int) -> dict[str, Took]:
    def project(count: int) -> Path:
        contenders = {f"c{number}": {"command": [str(rig.bin / "only-exits")]} for number in range(20)}
        return rig.project(contenders, cases=cases(count), repetitions=5, gates=[{"passRate": 1}])

    folder, past = project(case_count), project(10)
    took = {"run": rig.time(rig.contend, "run", folder=folder)}
    file = took["run"].json()["file"]
    for command in ("check", "suites", "cases", "doctor", "show", "standing", "standing --text",
                    f"compare --baseline {file} --candidate {file}", "gate --run latest",
                    "baseline capture --run latest --name b", "report --run latest --format html",
                    "report --run latest --format md", "report --run latest --format csv",
                    "report --run latest --format junit", "regrade --run latest"):
        words = command.split()
        name = " ".join([words[0], *(word for word in words if word in ("--text", "html", "md", "csv", "junit"))])
        took[name] = rig.time(rig.contend, *words, folder=folder)
        took[name].stdout = b""
    copy_run(Path(rig.time(rig.contend, "run", folder=past).json()["file"]), runs)
    for command in ("list", "history"):
        took[command] = rig.time(rig.contend, command, folder=past)
    return took


def growth(rig: Rig) -> Iterator[Row]:
    small, large = time_commands(rig, 1000, 100), time_commands(rig, 10_000, 1000)
    for name, took in large.items():
        factor = took.seconds / small[name].seconds
        yield Row(f"{name}: a million samples or 1,000 runs; a tenth", f"{took.seconds:.3g} s, {took.megabytes:.0f} MB",
                  f"{small[name].seconds:.3g} s, {small[name].megabytes:.0f} MB", f"{factor:.1f}×", "≤ 13×", factor <= 13)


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
