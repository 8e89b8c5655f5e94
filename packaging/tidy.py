#!/usr/bin/env python3
"""Runs clang-tidy on each unit of a finished build whose content has not passed before.

Usage: tidy.py BUILD_DIR [PART_OF_A_UNIT_NAME...]
"""

import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "contend" / "tidy"


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def content_key(build: Path, command: str) -> str:
    """Covers every file that the unit reads, and is the same in any checkout."""
    target = command.split(" -o ")[-1].split(" -c ")[0]
    listing = output_of("ninja", "-C", str(build), "-t", "deps", target).splitlines()[1:]
    inputs = {(build / line.strip()).resolve() for line in listing if line.strip()}
    if not inputs:
        sys.exit(f"{target} has not been built")
    digest = hashlib.sha256(output_of(TIDY, "--version").encode())
    for path in sorted(inputs | {ROOT / ".clang-tidy"}, key=lambda path: str(path).removeprefix(str(ROOT))):
        if not path.is_relative_to(build):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def passes(build: Path, unit: dict[str, str]) -> bool:
    mark = PASSED / content_key(build, unit["command"])
    if mark.exists():
        return True
    result = subprocess.run(
        [TIDY, "-p", str(build), "--quiet", f"--config-file={ROOT}/.clang-tidy",
         f"--header-filter=^{ROOT}/(app|core|ui|tests)/", "--extra-arg=-w", unit["file"]],
        capture_output=True, text=True, check=False)
    if result.returncode == 0:
        mark.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = sys.argv[2:] or [""]
    PASSED.mkdir(parents=True, exist_ok=True)
    units = [unit for unit in json.loads((build / "compile_commands.json").read_text())
             if ("/Unity/" in unit["file"] or not Path(unit["file"]).is_relative_to(build))
             and any(part in unit["file"] for part in wanted)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(build, unit), units))
    print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
