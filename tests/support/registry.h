#pragma once

#include <QTest>
#include <functional>
#include <memory>

namespace contend::test {

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make) noexcept;

/// Runs the test that the first argument names. Further arguments go to QtTest.
int runNamedTest();

} // namespace contend::test

/// Registers a QtTest class under the name of its file, less `_test.cpp`.
#define CONTEND_TEST(Class)                                                                                            \
    const bool registered##Class = ::contend::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });

/// The value of a Result; a refusal fails the test with its text.
#define REQUIRE(...)                                                                                                   \
    ({                                                                                                                 \
        auto required = (__VA_ARGS__);                                                                                 \
        QVERIFY2(required.has_value(), required ? "" : required.error().detail().c_str());                             \
        ::contend::unwrap(std::move(required));                                                                        \
    })

/// Fails with the whole text where it lacks the part.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    QVERIFY2(std::string(text).find(part) != std::string::npos, std::string(text).c_str())
