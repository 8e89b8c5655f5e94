#include "tests/fuzz/readers.h"

#include <QTemporaryDir>
#include <map>

namespace contend::fuzz {

void require(bool holds, const char* promise) {
    if (!holds) {
        qFatal("Broken: %s", promise);
    }
}

Path scratchFolder() {
    static const QTemporaryDir folder;
    return folder.path().toStdString();
}

} // namespace contend::fuzz

/// CONTEND_READER names the reader to fuzz.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace contend::fuzz;
    static const std::map<QByteArray, void (*)(std::string_view)> readers{
        {"suite", suite}, {"manifest", manifest}, {"placeholders", placeholders},
        {"edits", edits}, {"result", result},     {"journal", journal},
        {"run", run},     {"import", imported}};
    static const auto reader = readers.at(qgetenv("CONTEND_READER"));
    reader({reinterpret_cast<const char*>(data), size});
    return 0;
}
