#pragma once

#include "tests/runner/arena.h"

namespace contend::test {

/// Six cases with every kind of outcome, whose contenders fail unless their state folder is theirs alone.
inline void writeSpreadSuite(Arena& arena, int sleepMilliseconds) {
    arena.environment.insert("TOKEN", "a-secret-token");
    const std::string common =
        fmt::format("env: [TOKEN], build: {{shell: 'echo >>builds; touch ${{state}}/built'}}, "
                    "setup: {{shell: 'test -e ${{state}}/built && mkdir ${{state}}/set-up'}}, "
                    "prepare: 'mkdir ${{state}}/set-up/busy', cleanup: 'rmdir ${{state}}/set-up/busy', "
                    "shell: '$T sleep {}; echo $TOKEN >&2; ",
                    sleepMilliseconds);
    arena.contenders(fmt::format(
        "a: {{ours: true, {0}echo ${{matrix.n}}'}}\nb: {{{0}echo ${{matrix.n}}; test ${{matrix.n}} != 2'}}\n"
        "c: {{{0}echo 1'}}",
        common));
    arena.suite(R"("repetitions":3,"keepOutputs":"all","cases":[{"id":"c","matrix":{"n":[1,2,3,4,5,6]},)"
                R"("assertions":[{"pointer":"/stdout","agrees":true}]}])");
}

} // namespace contend::test
