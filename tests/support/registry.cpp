#include "tests/support/registry.h"

#include <QFileInfo>
#include <map>

namespace contend::test {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& registeredTests() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make) noexcept {
    return registeredTests().emplace(QFileInfo(file).baseName().chopped(5), std::move(make)).second;
}

int runNamedTest() {
    qputenv("RC_PARAMS", qEnvironmentVariable("RC_PARAMS", "seed=1").toUtf8());
    qunsetenv("PROBIERZ_HARNESS_DIR");
    QStringList arguments = QCoreApplication::arguments();
    const auto found = registeredTests().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (found == registeredTests().end()) {
        for (const auto& test : registeredTests()) {
            qInfo("%s", qPrintable(test.first));
        }
        return 2;
    }
    return QTest::qExec(found->second().get(), arguments);
}

} // namespace contend::test
