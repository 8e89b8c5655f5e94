#!/usr/bin/env python3
"""Reads one task on stdin and prints one result on stdout. Anything else belongs on stderr."""

# A contender for the suite @SUITE@.
import json
import sys
from typing import Any


# Replace this with the real work. Assertions on what it returns: @POINTERS@.
def solve(case: dict[str, Any]) -> Any:
    given = case["input"]
    if isinstance(given, dict) and all(isinstance(given.get(key), (int, float)) for key in ("a", "b")):
        return {"sum": given["a"] + given["b"]}
    raise NotImplementedError(f"no answer yet: put the real work into solve() in {__file__}")


def main() -> None:
    task = json.load(sys.stdin.buffer)
    # A result may also carry "steps", "tokens" and "costUsd".
    result: dict[str, Any] = {"schema": "ai.wisent.probierz.benchmark.result.v1"}
    try:
        result.update(status="completed", output=solve(task["case"]))
    except Exception as error:
        result.update(status="failed", error=repr(error))
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    main()
