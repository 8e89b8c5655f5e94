#!/bin/sh
# Makes up four files, the same on every machine. `contend init` runs this once.
set -eu
mkdir data
LC_ALL=C awk '
function pick(n) { seed = seed * 48271 % 2147483647; return seed % n }
function word() { return words[1 + pick(1 + pick(count))] }
BEGIN {
    seed = 1
    count = split("the of and to a in is that for with on as by each from when round case suite sample time memory " \
        "file answer program machine result order value first last small large slow fast measure compare", words)
    for (i = 0; i < 3500; i++)
        printf "10.0.%d.%d [%02d:%02d:%02d] \"GET /%s/%s?id=%d\" %d %d\n", pick(4), pick(250), i / 3600, i / 60 % 60,
            i % 60, word(), word(), pick(9000), pick(20) ? 200 : 404, pick(60000) > "data/access.log"
    for (i = 0; i < 3000; i++)
        printf "{\"id\":%d,\"kind\":\"%s\",\"tags\":[\"%s\",\"%s\"],\"price\":%d.%02d,\"paid\":%s}\n", i, word(),
            word(), word(), pick(500), pick(100), pick(5) ? "true" : "false" > "data/orders.jsonl"
    for (i = 0; i < 8000; i++)
        printf "%d,%d,%.2f,%.1f\n", 1700000000 + 15 * i, pick(12), 18 + pick(600) / 100,
            990 + pick(400) / 10 > "data/sensors.csv"
    for (i = 0; i < 40000; i++)
        printf "%s%s", word(), pick(12) ? " " : ".\n" > "data/words.txt"
}'
