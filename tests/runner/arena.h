#pragma once

#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

namespace contend::test {

/// A finished `contend run`, with its run file.
struct Ran : Answer {
    Json run;

    /// Of one contender, and of one case if that is named.
    [[nodiscard]] std::vector<Json> samples(const std::string& contender, const std::string& caseId = {}) const;
    /// Its first sample; an empty object where it has none.
    [[nodiscard]] Json sample(const std::string& contender) const;
    /// `case/contender/round:status:passed` of each sample, sorted.
    [[nodiscard]] Strings outcomes() const;
    /// `case:verdict` of each case.
    [[nodiscard]] Strings verdicts() const;
};

/// A sandbox with a project of one suite, `s`.
class Arena : public Sandbox {
public:
    Arena();

    /// Lines of YAML below `contenders:`. `$T` stands for the test contender; `more` goes below `benchmark:`.
    void contenders(const std::string& yaml, const std::string& more = {}) const;
    /// The members of the suite beside its schema, id and version. A case gets an instruction if it has none.
    void suite(const std::string& members) const;
    /// One case, `c`, that wants a sum of 5.
    void sumSuite(const std::string& members = {}) const;

    Ran runSuite(const Strings& arguments = {}) const;
    [[nodiscard]] Ran readAnswer(Answer answer) const;
    [[nodiscard]] std::unique_ptr<QProcess> startRun(const Strings& arguments = {}) const;

    [[nodiscard]] Path results() const { return path("test-results/.benchmark/app"); }

    /// Of the newest run.
    [[nodiscard]] Path journal() const;
    [[nodiscard]] std::size_t journalledSamples() const;
    /// The content of every file below the results and the temporary folder.
    [[nodiscard]] std::string everythingStored() const;
    /// Whether the process whose number a file holds still lives.
    [[nodiscard]] bool isAlive(const std::string& pidFile) const;
};

/// A text at a JSON pointer, for comparing: a string as it is, other values as JSON, and `missing` where there is none.
std::string at(const Json& value, const std::string& pointer);
double numberAt(const Json& value, const std::string& pointer);
bool eventually(const std::function<bool()>& condition);

} // namespace contend::test

#define VERIFY_EXIT(answer, code) QVERIFY2((answer).exitCode == (code), ((answer).err + (answer).out).c_str())
#define VERIFY_AT(value, pointer, expected)                                                                            \
    QCOMPARE(::contend::qt(::contend::test::at(value, pointer)), ::contend::qt(expected))
#define VERIFY_SAME(actual, expected)                                                                                  \
    QCOMPARE(::contend::qt(::contend::join(actual, " ")), ::contend::qt(::contend::join(expected, " ")))
