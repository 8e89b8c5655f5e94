#!/bin/sh
# Makes up a git repository of logs, the same on every machine. `contend init` runs this once.
set -eu
mkdir corpus
cd corpus
LC_ALL=C awk '
function pick(n) { seed = seed * 48271 % 2147483647; return seed % n }
function write(file, lines,    i) {
    for (i = 0; i < lines; i++)
        printf "%02d:%02d:%02d %s request %d from 10.0.%d.%d %s took %d ms\n", i / 3600 % 24, i / 60 % 60, i % 60,
            pick(15) ? "INFO" : "ERROR", pick(1000000), pick(4), pick(250), events[1 + pick(1 + pick(count))],
            pick(1000) > file
}
BEGIN {
    seed = 1
    count = split("served cached queued redirected retried refused expired denied timeout", events)
    write("web.log", 60000)
    write("mail.log", 10000)
    write("jobs.log", 10000)
}'

# Neither the settings of the user nor those of an enclosing repository may reach the commit.
git() {
    env -i PATH="$PATH" GIT_CONFIG_NOSYSTEM=1 GIT_AUTHOR_DATE='1700000000 +0000' GIT_COMMITTER_DATE='1700000000 +0000' \
        git -c user.name=Contend -c user.email=example@example.invalid -c init.defaultBranch=main "$@"
}
git init -q
git add .
git commit -q -m 'Add made-up logs'
