#!/usr/bin/env python3
"""Measures the speed goals and prints them as a Markdown table. A goal that is missed is marked, and fails nothing.

Usage: bench.py BIN_DIR [GROUP...]
HYPERFINE names another hyperfine; memory is compared from its version 1.19 on.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import goals
import growth
from rig import Rig

USUAL = [goals.readings, goals.cost, goals.verdict, goals.false_winners, goals.large_run, goals.listing, goals.jobs,
         goals.window, goals.window_readings]
ON_REQUEST = [growth.growth, goals.pages, growth.cluster]


def main() -> int:
    groups = {group.__name__: group for group in USUAL + ON_REQUEST}
    asked = sys.argv[2:] or [group.__name__ for group in USUAL]
    if not set(asked) <= set(groups):
        sys.exit("The groups are: " + ", ".join(groups))
    hyperfine = os.environ.get("HYPERFINE", "hyperfine")
    version = subprocess.run([hyperfine, "--version"], check=True, capture_output=True, text=True).stdout.strip()
    print(f"{version}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}\n")
    print("| What; its baseline | Contend | Baseline | Ratio | Goal | |\n|---|--:|--:|--:|---|---|")
    for name in asked:
        with tempfile.TemporaryDirectory(prefix="contend-bench-") as scratch:
            for row in groups[name](Rig(Path(sys.argv[1]).resolve(), Path(scratch), hyperfine)):
                mark = {True: "met", False: "**missed**", None: ""}[row.met]
                print(f"| {row.what} | {row.ours} | {row.baseline} | {row.ratio} | {row.goal} | {mark} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
