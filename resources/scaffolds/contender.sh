#!/bin/sh
# A contender for the suite @SUITE@. It reads one task on stdin and prints one result on stdout.
# Anything else that it has to say belongs on stderr.
set -eu
task=$(cat)

# Enough for whole numbers. With jq installed, `jq .case.input.a` reads any value.
number() {
    printf '%s' "$task" | sed -n "s/.*\"$1\":\\(-\\{0,1\\}[0-9]\\{1,\\}\\).*/\\1/p"
}

# Replace this with the real work. The suite's assertions point into "output".
a=$(number a)
b=$(number b)
printf '{"schema":"ai.wisent.probierz.benchmark.result.v1","status":"completed","output":{"sum":%d}}\n' \
    "$((${a:-0} + ${b:-0}))"
