#!/bin/sh
# A contender for the suite @SUITE@. It reads one task on stdin and prints one result on stdout.
# Anything else that it has to say belongs on stderr.
set -eu
task=$(cat)

# Enough for whole numbers. With jq installed, `jq .case.input.a` reads any value.
number() {
    printf '%s' "$task" | sed -n "s/.*[{,]\"$1\":\\(-\\{0,1\\}[0-9]\\{1,18\\}\\)[,}].*/\\1/p"
}

result() {
    printf '{"schema":"ai.wisent.probierz.benchmark.result.v1",%s}\n' "$1"
}

# Replace this with the real work. Assertions on "output": @POINTERS@.
a=$(number a)
b=$(number b)
if [ -n "$a" ] && [ -n "$b" ]; then
    result '"status":"completed","output":{"sum":'"$((a + b))"'}'
else
    result '"status":"failed","error":"no answer yet: put the real work into the script of this contender"'
fi
